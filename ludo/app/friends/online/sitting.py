"""One stay at a table: its circle, what is stored and sent, and how messages reach it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Concatenate, Final, ParamSpec

from ludo.app.core.effects import WriteStorage
from ludo.app.core.hooks import HasParts, Hook
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.friends.online.services import CallService, Services
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.friends.state import table_name
from ludo.app.matches.avatars import AVATARS, FIRST_AVATAR
from ludo.app.storage.store import Store
from ludo.app.storage.tables import HEAD, VISIT, LastVisit, key_of, last_visit
from ludo.app.words.text import tr
from ludo.online.circle import Circle
from ludo.online.network.banter import Remark
from ludo.online.table.session import Output

P = ParamSpec("P")


class Sitting(HasParts):
    def __init__(self, model: Model, services: Services, circle: Circle) -> None:
        self._model, self.services, self.circle = model, services, circle
        self.link = circle.invitation.fragment
        self.address = model.surroundings.link_to(self.link)
        self.store = Store(model.surroundings.storage)
        self.qr_code = cache(services.qr_code)
        self.table: SharedTable | None = None
        self.shown: tuple[str, str] | None = None
        """The name and the avatar that this stay last gave the others."""
        self.was = ""
        """The member whom a newcomer claims to be."""
        self.asks_name = not circle.me
        self.is_new = False
        """Whether the table was founded just now, and its link has not been handed out."""
        self.is_closed = False
        """The page is being left, though more messages may come, and it may even be shown again."""
        self.connection_changed = services.now()
        self.replaces: list[str] = []
        """Keys that go once the table is stored."""
        self._visit = LastVisit(services.random(6).hex(), int(services.now()))
        self._noted = self._is_owner = False
        self._unstored: dict[str, str | None] = {}
        self._told: set[object] = set()

    @property
    def title(self) -> str:
        return table_name(self.circle.lobby.name)

    @property
    def name(self) -> str:
        return self._model.settings.me.name

    @property
    def avatar(self) -> str:
        """Until one is picked, it is one that no member has."""
        if picked := self._model.settings.avatar:
            return picked
        taken, names = {member.avatar for member in self.circle.members}, list(AVATARS)
        first = self.circle.kept.me.seed[0] % len(names)
        liked = [FIRST_AVATAR, *names[first:], *names[:first]]
        return next((each for each in liked if each not in taken), liked[0])

    @property
    def is_taken_over(self) -> bool:
        """Whether another tab has opened this table since."""
        tab = last_visit(self.store, self.circle.invitation.table).tab if self._is_owner else ""
        return tab not in ("", self._visit.tab)

    def is_news(self, *what: object) -> bool:
        fresh = what not in self._told
        self._told.add(what)
        return fresh

    def step(self, packet: bytes | None = None, retained: bool = False) -> None:
        """Stores and publishes whatever has been done in the circle."""
        if not self.is_closed:
            self.circle.set_hidden(self._model.hidden)
            self._carry_out(self.circle.step(self.services.now(), packet, retained))

    def say_goodbye(self) -> None:
        self.is_closed = True
        self._carry_out(self.circle.close())

    def _carry_out(self, output: Output) -> None:
        self._unstored |= output.store
        if self.circle.me:  # Whoever only looks in leaves nothing behind.
            if not self._noted:
                self._noted, self._unstored[VISIT] = True, self._visit.to_text()
            if self._unstored:
                self._model.do(WriteStorage(self._write))
        self._model.do(*(CallService(self.services.publish, each) for each in output.publish))
        for remark in output.remarks:
            REMARK_HEARD.run(self._model, self, remark)

    def _write(self) -> Message | None:
        """What does not fit is tried again after the next step."""
        if self.is_taken_over:
            return None
        table, waiting = self.circle.invitation.table, self._unstored
        if self._is_owner and not self.store.read(key_of(table, VISIT)):  # It has been emptied.
            waiting |= self.circle.kept.all_parts() | {VISIT: self._visit.to_text()}
        # Deletions make room, and the head lists the games, so it comes after them.
        for part in sorted(waiting, key=lambda part: (waiting[part] is not None, part == HEAD)):
            if not self.store.write(key_of(table, part), waiting[part]):
                unsaved = tr("The game cannot save here, so a reload would lose your seat.")
                return toast(unsaved) if self.is_news("unsaved") else None
            self._is_owner |= part == VISIT
            del waiting[part]
        while self.replaces:
            self.store.write(self.replaces.pop(), None)
        if self.is_news("stored"):
            self.store.backend.persist()
        return None


REMARK_HEARD: Final = Hook[[Model, Sitting, Remark], None]()
"""Our own too. To make one, call the circle's `say` in a message to the sitting."""


class CurrentSitting:
    """A part of the model."""

    sitting: Sitting | None = None


def message_to_sitting(
    handler: Callable[Concatenate[Model, Sitting, P], None],
) -> Callable[P, Message]:
    """A step follows it. It is dropped once the player has left the table."""

    @wraps(handler)
    def deliver(model: Model, /, *arguments: P.args, **named: P.kwargs) -> None:
        if sitting := model.part(CurrentSitting).sitting:
            handler(model, sitting, *arguments, **named)
            sitting.step()

    return message(deliver)
