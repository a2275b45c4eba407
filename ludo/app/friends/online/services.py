"""What play with friends asks of the browser. All that acts goes through `CallService`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, ParamSpec, Protocol

from ludo.app.core.effects import FeatureEffect
from ludo.app.core.messages import Message
from ludo.online.crypto import Crypto
from ludo.online.network.invitation import Invitation
from ludo.online.network.wire import Packet

P = ParamSpec("P")


class CallService(FeatureEffect):
    is_urgent = True  # The other devices are waiting.

    def __init__(self, service: Callable[P, None], *arguments: P.args, **named: P.kwargs) -> None:
        self.call: Callable[[], None] = partial(service, *arguments, **named)


class Listeners(NamedTuple):
    packet: Callable[[bytes, bool], Message]
    """With whether the relay had retained it."""
    connected: Callable[[bool], Message]
    tick: Message
    """Twice a second."""
    page_closes: Message


class RelayServices(Crypto, Protocol):
    def now(self) -> float:
        """In seconds since 1970."""

    def join(self, invitation: Invitation, listeners: Listeners) -> None: ...

    def publish(self, packet: Packet) -> None: ...

    def leave(self) -> None: ...

    def qr_code(self, link: str) -> tuple[int, str]:
        """Its width in modules, and an SVG path."""


class Services(RelayServices, Protocol):
    can_share: bool

    def keep_in_address(self, fragment: str) -> None:
        """So that a reload returns to the table."""

    def share(self, sentence: str, link: str, refused: Message) -> None:
        """A browser refuses in a frame from another site, unless that allows `web-share`."""
