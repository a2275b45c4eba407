"""The seats that this browser holds in rooms. docs/storage.md describes the documents.

Each belongs to one tab at a time, so that two windows of one browser can be two players.
"""

from contextlib import suppress
from enum import IntEnum, auto
from typing import Any, Final, NamedTuple

from ludo.app.storage.rooms import ROOM_KEYS, ROOM_VERSION
from ludo.app.storage.store import Backend, Store
from ludo.formats.fields import field, from_text, short_text, to_text
from ludo.online.crypto import KEY_BYTES, decode, encode
from ludo.online.invitation import Invitation, read_invitation

_LEASE: Final = 8
"""Seconds after its tab last wrote, a place counts as left behind."""


class Place(NamedTuple):
    invitation: Invitation
    seed: bytes
    name: str = ""
    starts_when_full: bool = False
    unfinished: bool = False
    tab: str = ""
    """Empty once its tab has closed."""
    seen: int = 0
    room: dict[str, Any] | None = None

    def is_free(self, now: float) -> bool:
        return not (self.tab and 0 <= now - self.seen < _LEASE)

    def to_json(self) -> dict[str, Any]:
        coded = {"invitation": self.invitation.fragment, "seed": encode(self.seed)}
        return {"version": ROOM_VERSION, **self._asdict(), **coded}

    @staticmethod
    def from_json(data: object) -> "Place":
        if field(data, "version", int) != ROOM_VERSION:
            raise ValueError("the room has another version")
        return Place(
            read_invitation(field(data, "invitation", str)),
            decode(field(data, "seed", str), KEY_BYTES),
            short_text(data, "name"),
            field(data, "starts_when_full", bool),
            field(data, "unfinished", bool),
            short_text(data, "tab"),
            field(data, "seen", int),
            field(data, "room", dict),
        )


class _Holds(IntEnum):
    """What lies under a key. The first of these to be found is written over."""

    THIS_SEAT = auto()
    NOTHING = auto()
    A_FINISHED_GAME = auto()
    AN_UNFINISHED_GAME = auto()
    A_LATER_RELEASE = auto()


class _Worth(NamedTuple):
    holds: _Holds
    seen: int = 0


class Places:
    def __init__(self, backend: Backend) -> None:
        self._store = Store(backend)
        self._keys: dict[bytes, str] = {}

    def latest_first(self) -> list[Place]:
        return sorted(filter(None, map(self._read, ROOM_KEYS)), key=lambda place: -place.seen)

    def stored(self, seed: bytes) -> Place | None:
        key = self._keys.get(seed)
        place = self._read(key) if key else None
        return place if place and place.seed == seed else None

    def save(self, place: Place) -> bool:
        if not self.stored(place.seed):
            self._keys[place.seed] = min(ROOM_KEYS, key=lambda key: self._worth(key, place.seed))
        return self._store.write(self._keys[place.seed], to_text(place.to_json()))

    def _worth(self, key: str, seed: bytes) -> _Worth:
        if (place := self._read(key)) is None:
            return _Worth(_Holds.A_LATER_RELEASE if self._store.read(key) else _Holds.NOTHING)
        other = _Holds.AN_UNFINISHED_GAME if place.unfinished else _Holds.A_FINISHED_GAME
        return _Worth(_Holds.THIS_SEAT if place.seed == seed else other, place.seen)

    def _read(self, key: str) -> Place | None:
        with suppress(ValueError):
            return Place.from_json(from_text(self._store.read(key) or ""))
        return None
