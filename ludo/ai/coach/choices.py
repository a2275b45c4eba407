"""What each way to play a roll is worth, and how a choice between them is graded."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from ludo.ai import master
from ludo.ai.search import EFFORT
from ludo.ai.thinking import Thinking
from ludo.engine.dice import Roll
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, seats_of

Grade = Literal["best", "good", "slip", "mistake", "blunder"]
GRADES: Final[tuple[Grade, ...]] = ("best", "good", "slip", "mistake", "blunder")
ERRORS: Final = GRADES[2:]
TWO_SEAT_THRESHOLDS: Final = (0.001, 0.015, 0.04, 0.08)
"""The chance given away at which each grade after "best" begins; docs/coach.md derives them."""
MORE_SEAT_THRESHOLDS: Final = (0.001, 0.005, 0.0125, 0.025)
"""With more rivals, one move matters less."""
_LEAST_AT_STAKE: Final = 0.02
"""With less than this at stake in a whole game, accuracy would measure the network's noise."""


class Options(NamedTuple):
    """The moves on offer, each with every seat's chance after it."""

    moves: list[Move]
    outcomes: list[tuple[float, ...]]

    @property
    def chances(self) -> list[float]:
        """The mover's own."""
        return [outcome[self.moves[0].seat] for outcome in self.outcomes]

    @property
    def ranking(self) -> list[int]:
        """The moves' places in the list, best first. Of equals, the first is the hint."""
        return sorted(range(len(self.moves)), key=self.chances.__getitem__, reverse=True)

    @property
    def best(self) -> int:
        return self.ranking[0]

    @property
    def stake(self) -> float:
        """What the worst move would give away."""
        return max(self.chances) - min(self.chances)

    def loss(self, index: int) -> float:
        return max(self.chances) - self.chances[index]

    def grade(self, index: int) -> Grade:
        two_seats = len(seats_of(self.moves[0].position)) == 2
        thresholds = TWO_SEAT_THRESHOLDS if two_seats else MORE_SEAT_THRESHOLDS
        return GRADES[bisect_right(thresholds, self.loss(index))]


class GradedChoice(NamedTuple):
    options: Options
    played: int

    @property
    def loss(self) -> float:
        return self.options.loss(self.played)

    @property
    def grade(self) -> Grade:
        return self.options.grade(self.played)


def weigh_options(engine: Engine, position: Position, roll: Roll) -> Thinking[Options]:
    """Once somebody has won and the others play on, the chances are of the next place."""
    outcomes = yield from master.weigh(engine, position, roll, next_place=True, effort=EFFORT)
    return Options(engine.moves(position, roll), outcomes)


def accuracy(choices: Iterable[GradedChoice]) -> float | None:
    """The share of all that was at stake that was kept: 100 for always the best move, 0 for
    always the worst. Unlike a mean loss, it does not flatter a player whose game is hopeless.

    None if next to nothing was at stake, or if one choice outweighs all the others together: the
    figure would then be that choice's, and not the player's.
    """
    lost = at_stake = largest = 0.0
    for choice in choices:
        lost += choice.loss
        at_stake += choice.options.stake
        largest = max(largest, choice.options.stake)
    if at_stake < max(_LEAST_AT_STAKE, 2 * largest):
        return None
    return 100 * (1 - lost / at_stake)
