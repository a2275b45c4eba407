"""The game on the table: its flow, and what is shown beside the position for the moment."""

from typing import Final

from ludo.app.core.board_view import Motion
from ludo.app.core.hooks import HasParts
from ludo.app.core.messages import Message
from ludo.app.matches.flow import Flow
from ludo.app.matches.match import Match

SPEED_FACTORS: Final = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "instant": 0.0}
HURRIED: Final = 0.3


class Table(HasParts):
    def __init__(self, match: Match, flow: Flow | None = None) -> None:
        """A game that is decided somewhere else brings a flow of its own."""
        self.match = match
        self.flow = flow or Flow(match)
        self.is_local = flow is None
        self.at_rest = False
        """Whether it has been paused since it was put on the table, and still is."""
        self.motion: Motion | None = None
        self.tumble_ms = 0.0
        self.hurried = self.skipping = False
        self.remark = ""
        """Shown under the status until the game moves on."""
        self.allows_help = True
        """Whether the buttons for help are shown."""
        self.without_help = ""
        """If help is against the table's rules, what whoever asks for it is told."""
        self.overrides: dict[str, Message] = {}
        """By a message's name, the message that this table takes in its place."""

    def pace(self, speed: str) -> float:
        """What all waits and motions are multiplied by."""
        if self.skipping:
            return 0.0
        return SPEED_FACTORS[speed] * (HURRIED if self.hurried else 1)
