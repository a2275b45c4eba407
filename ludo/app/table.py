"""The game on the table: its flow, and what is shown beside the position for the moment."""

from collections.abc import Sequence
from typing import Final

from ludo.app.board_view import Badges, Mark, Motion
from ludo.app.flow import Flow
from ludo.app.match import Match
from ludo.engine.position import Position

_PACES: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Table:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.flow = Flow(match)
        self.motion: Motion | None = None
        self.tumble_ms = 0.0
        self.remark = ""
        """Shown under the status until the game moves on, as the hint is on the board."""
        self.hint: Sequence[Mark] = ()
        self.called_rough = False
        self.dangers: Badges | None = None
        self.assessed: Position | None = None
        self.offer_yard: int | None = None
        """The yard that the offer of a tour covers."""
        self.offered_at = 0
        self.host_knows_paused = False

    def pace(self, speed: str) -> float:
        """What all waits and motions are multiplied by."""
        return 0.0 if self.flow.people_are_done else _PACES[speed]
