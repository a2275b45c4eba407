"""What a throw can show, and how likely each roll is.

A source draws one of `Dice.draws` equally likely numbers, and a `Throw` lists the roll for each.
Rolling and searching read that one list, so the odds are the true ones.
"""

from typing import Final, NamedTuple

Roll = int
"""What a throw shows, or the count that is played in its place."""

HELPED_ONE_IN: Final = 5
"""How often a helping hand into the centre sets the roll."""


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

    def weight_of(self, roll: Roll) -> int:
        return self.rolls.count(roll)

    def chance(self, roll: Roll) -> float:
        return self.weight_of(roll) / len(self.rolls)


class Dice(NamedTuple):
    sides: int

    @property
    def rolls(self) -> range:
        """Equally likely, unless a helping hand steps in."""
        return range(1, self.sides + 1)

    @property
    def six(self) -> Roll:
        """The roll that leaves the yard and earns another."""
        return self.sides

    @property
    def reach(self) -> int:
        """The most steps that one roll gives."""
        return self.sides

    @property
    def draws(self) -> int:
        """The weights of any throw add up to this."""
        return len(self.rolls) * HELPED_ONE_IN

    def fair(self) -> Throw:
        return Throw([*self.rolls] * HELPED_ONE_IN)

    def favouring(self, roll: Roll) -> Throw:
        helped = len(self.rolls)
        return Throw([roll] * helped + [*self.rolls] * (HELPED_ONE_IN - 1), helped)

    def certain(self, roll: Roll, *, helped: bool = False) -> Throw:
        return Throw([roll] * self.draws, self.draws if helped else 0)


ONE_DIE: Final = Dice(sides=6)
