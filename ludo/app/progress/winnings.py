"""What the results know of the progress."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ludo.app.storage.progress import Progress


class Winnings:
    def __init__(self) -> None:
        self.counting = False
        """Whether the counting of the game has begun."""
        self.progress: Progress | None = None
        """Once it has ended."""
