"""The game on the table: its flow, and what is shown beside the position for the moment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ludo.app.core.board_view import Badges, Mark, Motion
from ludo.app.core.messages import Message
from ludo.app.matches.flow import Flow
from ludo.app.matches.match import Match
from ludo.app.table.pace import HURRIED, SPEED_FACTORS
from ludo.engine.moves import Move
from ludo.engine.position import Position

if TYPE_CHECKING:
    from ludo.app.matches.cast_lines import Moment


class RoomSigns(NamedTuple):
    """What a game between devices adds to the table."""

    connected: dict[int, bool]
    """For each seat that a person plays now."""
    speech: dict[int, str]
    detail: str
    offer: tuple[str, Message] | None
    react: Message | None
    """None for a watcher."""
    headline: str
    """In place of whose turn it is, unless it is empty."""


class Table:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.flow = Flow(match)
        self.motion: Motion | None = None
        self.tumble_ms = 0.0
        self.hurried = self.skipping = False
        self.moods: dict[int, str] = {}
        self.speech: dict[int, tuple[Moment, int]] = {}
        """By seat: the moment that a rival remarks on, and which of its lines."""
        self.remark = ""
        """Shown under the status until the game moves on, as the hint is on the board."""
        self.hint: Sequence[Mark] = ()
        self.chances: dict[Move, str] = {}
        """The hint's figure for each move."""
        self.called_rough = False
        self.dangers: Badges | None = None
        self.assessed: Position | None = None
        self.offer_yard: int | None = None
        """The yard that the offer of a tour covers."""
        self.offered_at = 0
        self.host_knows_paused = False
        self.allows_help = True
        self.room: RoomSigns | None = None

    def pace(self, speed: str) -> float:
        """What all waits and motions are multiplied by."""
        if self.skipping:
            return 0.0
        return SPEED_FACTORS[speed] * (HURRIED if self.hurried else 1)
