"""What is known of play with friends before it has been downloaded."""

from collections.abc import Callable, Sequence

from ludo.app.core.effects import FeatureEffect
from ludo.app.core.messages import Message


class Whereabouts:
    """A part of the model."""

    link = ""
    """That of the room that the player is in."""


class OpenTables:
    """A part of the title screen."""

    links: Sequence[str] = ()
    """The ways back to unfinished games."""


class LoadOnline(FeatureEffect):
    def __init__(
        self, then: Callable[[Callable[[str, int], Message]], Message], failed: Message
    ) -> None:
        """`then` gets the way in, for a link and a number of people."""
        self.then, self.failed = then, failed
