"""What can be said, and what is on show for the moment. Nothing of it is stored."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ludo.app.core.effects import FeatureEffect
from ludo.app.core.messages import Message
from ludo.app.words.text import later

STICKERS: Final = {
    "hello": later("Hello!"),
    "laugh": later("Ha ha!"),
    "cheeky": later("Catch me!"),
    "cool": later("Too easy!"),
    "cry": later("Oh no!"),
    "angry": later("Grr!"),
    "shock": later("Wow!"),
    "sorry": later("Sorry!"),
    "luck": later("Good luck!"),
    "sleepy": later("Yawn!"),
    "love": later("Love it!"),
    "bravo": later("Well played!"),
}
THINGS: Final = {
    "tomato": later("Tomato"),
    "egg": later("Egg"),
    "water": later("Water balloon"),
    "rose": later("Rose"),
}
LONGEST_MESSAGE: Final = 60
"""What the smallest card can hold."""


class Equipment:
    """A part of the model: what the browser has. A plain-HTTP page has neither."""

    can_record = can_notify = False


class Showing(NamedTuple):
    number: int
    """A new number starts the motion afresh."""
    kind: str
    text: str
    by: int
    """The sender's seat."""


class Reply(NamedTuple):
    seat: int
    """The other side of a capture."""
    is_revenge: bool


class Chatter:
    """A part of the sitting."""

    def __init__(self) -> None:
        self.page = ""
        """Of the tray: "stickers", "throws", or "" while it is shut."""
        self.target = -1
        self.draft = ""
        self.is_recording = self.can_notify = False
        self.count = 0
        self.showing: dict[tuple[int, bool], Showing] = {}
        """By seat, and by whether it is a bubble or lies on the portrait."""
        self.reply: Reply | None = None
        self.nudged_at = 0.0


class Alert(FeatureEffect):
    def __init__(self, title: str, note: str = "") -> None:
        """`title` goes before the tab's own, and "" ends the alert. A `note` is a notification."""
        self.title, self.note = title, note


class AskToNotify(FeatureEffect):
    def __init__(self, then: Callable[[bool], Message]) -> None:
        self.then = then
