"""What a board shows, as data: on the table, in a review and in a puzzle alike."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from ludo.app.layout import Layout
from ludo.app.messages import Message
from ludo.engine.board import YARD
from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules

FREEZE_STEPS: Final = 2
FLIGHT_STEPS: Final = 5
"""After a capture all stands still, and then the victim flies back, for this many hops each."""


class Motion(NamedTuple):
    """A move on its way. A board starts it when it first sees this very object."""

    before: Position
    move: Move
    step_ms: float

    @property
    def travel_ms(self) -> float:
        return self.step_ms * (2 if self.move.start == YARD else len(self.move.path))


class Arrow(NamedTuple):
    seat: int
    stops: Sequence[int]


class Ring(NamedTuple):
    seat: int
    progress: int


class Badges(NamedTuple):
    seat: int
    labels: dict[int, tuple[str, str]]
    """The text and the style beside the token at each progress, the most important first."""
    keep_clear: Sequence[int] = ()


Mark = Arrow | Ring | Badges | Move
"""A move is marked by its route."""


class BoardView(NamedTuple):
    layout: Layout
    rules: Rules
    position: Position
    glow: int | None = None
    """The seat whose yard is lit."""
    motion: Motion | None = None
    glide_ms: float = 0
    """How long tokens take to slide to squares that they reach without a motion."""
    choices: Sequence[Move] = ()
    labels: Sequence[str] = ()
    """With these, one token for each choice is a button."""
    pointed: int | None = None
    """The choice under the pointer or the focus."""
    marks: Sequence[Mark] = ()
    on_tap: Callable[[int, int], Message] | None = None
    """Takes the seat and the progress of a token."""
