"""A session in one room, its dialogs, and the way that messages reach it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Concatenate, Final, ParamSpec

from ludo.app.core.messages import Message, message
from ludo.app.core.model import Dialog, Model
from ludo.app.friends.online.places import Place, Places
from ludo.app.friends.online.services import CallService, Services
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.storage.settings import Settings
from ludo.app.words.text import later
from ludo.online.room import Room

P = ParamSpec("P")

REACTIONS: Final = (
    later("Hello!"),
    later("Good luck!"),
    later("Well played!"),
    later("Oh no!"),
    later("Sorry!"),
    later("Thank you!"),
)


class RoomSession:
    def __init__(self, model: Model, services: Services, place: Place) -> None:
        self.link = place.invitation.fragment
        self.services, self.relays = services, model.surroundings.relays
        self.address = model.surroundings.link_to(self.link)
        self._qr_code_of = cache(services.qr_code)
        self.places = Places(model.surroundings.storage)
        self.place = place._replace(tab=services.random(6).hex())
        self.room = Room(
            place.invitation, place.seed, services, _Outbox(model, services), services.now
        )
        self.waiting_since = services.now()
        """When the connection last came or went."""
        self.table: SharedTable | None = None
        self.elsewhere: Place | None = None
        """A seat in this room that another tab holds, or else an unfinished game in another."""
        self.rules_before_editing: object = None
        self.thinking_about = ""
        self.saved: object = None
        self.closing = False
        """The page is being left, though more messages may come, and it may even be shown again."""
        self.told: set[object] = set()
        """What has been announced once."""

    @property
    def qr_code(self) -> tuple[int, str]:
        return self._qr_code_of(self.address)

    def is_news(self, *what: object) -> bool:
        fresh = what not in self.told
        self.told.add(what)
        return fresh


class CurrentRoom:
    """A part of the model."""

    session: RoomSession | None = None


class _Outbox:
    """The room's transport, which turns each packet into an effect."""

    def __init__(self, model: Model, services: Services) -> None:
        self._model, self._services = model, services

    def publish(self, packet: bytes, retain: bool) -> None:
        self._model.do(CallService(self._services.publish, packet, retain))


class RoomDialog(Dialog):
    def __init__(self, session: RoomSession, instead: Message | None = None) -> None:
        self.session, self._instead = session, instead

    def instead_of_closing(self, settings: Settings) -> Message | None:
        return self._instead


class Lobby(RoomDialog):
    name = phase = "lobby"


class RoomMenu(RoomDialog):
    name = "room"


class Invite(RoomDialog):
    name = "invite"


class Reactions(RoomDialog):
    name = "reactions"


def message_to_session(
    handler: Callable[Concatenate[Model, RoomSession, P], None],
) -> Callable[P, Message]:
    """It is dropped once the player has left the room."""

    @wraps(handler)
    def deliver(model: Model, /, *arguments: P.args, **named: P.kwargs) -> None:
        if session := model.part(CurrentRoom).session:
            handler(model, session, *arguments, **named)

    return message(deliver)
