"""What the title screen knows of the stored rooms, without loading play with friends."""

from contextlib import suppress
from typing import Final

from ludo.app.storage.store import Store
from ludo.formats.fields import field, from_text

ROOM_VERSION: Final = 1
ROOM_KEYS: Final = [f"room.{number}" for number in range(1, 7)]
_WORTH_OFFERING: Final = 3 * 24 * 3600
"""Seconds. After that the others have surely gone, though the link still works."""


def unfinished_room(store: Store, now: float) -> str:
    """The link of the latest unfinished game in which this browser has a seat, or ""."""
    found = [(0, "")]
    for text in filter(None, map(store.read, ROOM_KEYS)):
        with suppress(ValueError):
            data = from_text(text)
            if field(data, "version", int) == ROOM_VERSION and field(data, "unfinished", bool):
                found.append((field(data, "seen", int), field(data, "invitation", str)))
    seen, link = max(found)
    return link if now - seen < _WORTH_OFFERING else ""
