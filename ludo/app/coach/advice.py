"""The coach's state during a game."""

from collections.abc import Sequence

from ludo.app.core.board_view import Badges, Mark
from ludo.engine.moves import Move
from ludo.engine.position import Position


class TableAdvice:
    """What the coach shows on one table."""

    def __init__(self) -> None:
        self.hint: Sequence[Mark] = ()
        self.chances: dict[Move, str] = {}
        """The hint's figure for each move."""
        self.called_rough = False
        self.dangers: Badges | None = None
        self.assessed: Position | None = None
        self.offer_yard: int | None = None
        """The yard that the offer of a tour covers."""
        self.offered_at = 0
