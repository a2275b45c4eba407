"""What play with friends asks of the browser. Like the storage, it is called directly."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ludo.app.core.messages import Message
from ludo.online.crypto import Crypto
from ludo.online.room import Transport


class Listeners(NamedTuple):
    packet: Callable[[bytes, bool], Message]
    """With whether the broker had retained it."""
    connected: Callable[[bool], Message]
    second: Message
    page_closes: Message


class Services(Crypto, Transport, Protocol):
    can_share: bool

    def now(self) -> float:
        """In seconds since 1970."""

    def join(self, topic: str, listeners: Listeners) -> None: ...

    def leave(self) -> None: ...

    def keep_in_address(self, fragment: str) -> None:
        """So that a reload returns to the room."""

    def share(self, link: str, refused: Message) -> None:
        """A browser refuses in a frame from another site, unless that allows `web-share`."""

    def qr_code(self, link: str) -> tuple[int, str]:
        """Its width in modules, and an SVG path."""
