"""The one-off rooms of earlier releases. Each becomes a table when it is opened."""

from contextlib import suppress
from typing import Any, Final

from ludo.app.storage.store import Store
from ludo.app.storage.tables import TableCard
from ludo.formats.fields import field, from_text

ROOM_KEYS: Final = [f"room.{number}" for number in range(1, 7)]


def stored_rooms(store: Store) -> dict[str, dict[str, Any]]:
    """By key, the latest first."""
    rooms = {}
    for key in ROOM_KEYS:
        with suppress(ValueError):
            data = from_text(store.read(key) or "")
            field(data, "seen", int), field(data, "invitation", str)
            if isinstance(data, dict) and field(data, "version", int) == 1:
                rooms[key] = data
    return dict(sorted(rooms.items(), key=lambda room: -room[1]["seen"]))


def unfinished_rooms(store: Store) -> list[TableCard]:
    rooms = (room for room in stored_rooms(store).values() if room.get("unfinished"))
    links = dict.fromkeys(room["invitation"] for room in rooms)
    return [TableCard("", link, "", (), unfinished=True) for link in links]
