"""What a throw can show, and how likely each roll is.

A source draws one of `Dice.draws` equally likely numbers, and a `Throw` lists the roll for each.
Rolling and searching read that one list, so the odds are the true ones.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any, Final, NamedTuple, TypeAlias

Roll: TypeAlias = int | Any
"""The face of one die, a tuple with the faces of two, or an owed count in place of a throw.

The tuple is typed as Any, so that code written for one die, users' bots too, needs no checks.
"""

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
    sides: int
    number: int = 1

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @property
    def rolls(self) -> Sequence[Roll]:
        """Equally likely, unless a helping hand steps in."""
        return self.faces if self.number == 1 else list(product(self.faces, repeat=self.number))

    @property
    def six(self) -> Roll:
        """The roll that earns another."""
        return self.rolls[-1]

    @property
    def reach(self) -> int:
        """The most steps that one roll gives."""
        return self.sides * self.number

    @property
    def draws(self) -> int:
        """The weights of any throw add up to this."""
        return int(self.sides**self.number) * HELPED_ONE_IN

    def fair(self) -> Throw:
        return Throw([*self.rolls] * HELPED_ONE_IN)

    def favouring(self, roll: Roll) -> Throw:
        helped = len(self.rolls)
        return Throw([roll] * helped + [*self.rolls] * (HELPED_ONE_IN - 1), helped)

    def certain(self, roll: Roll, *, helped: bool = False) -> Throw:
        return Throw([roll] * self.draws, self.draws if helped else 0)


ONE_DIE: Final = Dice(sides=6)
TWO_DICE: Final = Dice(sides=6, number=2)
