"""What a throw can show, and how likely each roll is.

A source draws one of `Dice.draws` equally likely numbers, and a `Throw` lists the roll for each.
Rolling and searching read that one list, so the odds are the true ones.
"""

from itertools import product
from math import prod
from typing import Final, NamedTuple

Roll = int | tuple[int, ...]
"""The face of one die, the faces of several, or an owed count in place of a throw."""

HELPED_ONE_IN: Final = 5
"""How often a helping hand into the centre sets the roll."""


def faces_of(roll: Roll) -> tuple[int, ...]:
    return roll if isinstance(roll, tuple) else (roll,)


def counts_of(roll: Roll) -> list[int]:
    """The distinct counts that one move can spend, ascending: a die, or the total."""
    faces = faces_of(roll)
    return sorted(set((*faces, sum(faces))))  # noqa: C405 (training compiles no set display)


class Outcome(NamedTuple):
    roll: Roll
    weight: int
    """How many of the draws give this roll."""


class Throw:
    def __init__(self, rolls: list[Roll], helped: int = 0) -> None:
        self.rolls = tuple(rolls)
        """The roll for each draw."""
        self.helped = helped
        """The draws below this have their roll from a helping hand."""
        self.outcomes = tuple(Outcome(roll, rolls.count(roll)) for roll in sorted(set(rolls)))
        alike = [tuple(sorted(roll)) if isinstance(roll, tuple) else roll for roll in rolls]
        self.unordered = tuple(Outcome(roll, alike.count(roll)) for roll in sorted(set(alike)))
        """The outcomes, with 2-5 and 5-2 as one: they allow the same moves."""
        self._counts = [count for roll, n in self.outcomes for count in counts_of(roll) * n]

    def weight_of(self, roll: Roll) -> int:
        return self.rolls.count(roll)

    def weight_to(self, steps: int) -> int:
        """How many of the draws can move a token exactly so far."""
        return self._counts.count(steps)

    def chance(self, roll: Roll) -> float:
        return self.weight_of(roll) / len(self.rolls)


class Dice(NamedTuple):
    """A handful of cowries is one die too, with uneven faces."""

    faces: tuple[int, ...]
    """What one die can show, ascending."""
    again: tuple[Roll, ...]
    """The rolls that earn another. The engine calls each a "six", whatever it shows."""
    number: int = 1
    weights: tuple[int, ...] = ()
    """How often each face comes, if they are not all alike."""

    @property
    def sides(self) -> int:
        return len(self.faces)

    @property
    def highest(self) -> int:
        return self.faces[-1]

    @property
    def rolls(self) -> list[Roll]:
        """Each one that can come."""
        return [*self.faces] if self.number == 1 else [*product(self.faces, repeat=self.number)]

    @property
    def reach(self) -> int:
        """The most steps that one roll gives."""
        return self.highest * self.number

    @property
    def draws(self) -> int:
        """The weights of any throw add up to this."""
        return int((sum(self.weights) or self.sides) ** self.number) * HELPED_ONE_IN

    def weight_of(self, face: int) -> int:
        return self.weights[self.faces.index(face)] if self.weights else 1

    def _by_odds(self) -> list[Roll]:
        return [r for r in self.rolls for _ in range(prod(map(self.weight_of, faces_of(r))))]

    def fair(self) -> Throw:
        return Throw(self._by_odds() * HELPED_ONE_IN)

    def favouring(self, roll: Roll) -> Throw:
        fair = self._by_odds()
        return Throw([roll] * len(fair) + fair * (HELPED_ONE_IN - 1), len(fair))

    def certain(self, roll: Roll, *, helped: bool = False) -> Throw:
        return Throw([roll] * self.draws, self.draws if helped else 0)


ONE_DIE: Final = Dice((1, 2, 3, 4, 5, 6), again=(6,))
TWO_DICE: Final = Dice(ONE_DIE.faces, again=((6, 6),), number=2)
