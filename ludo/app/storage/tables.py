"""The stored tables, as far as they are known without loading play with friends.

A table is several texts, its parts, which only ludo/online/ reads whole. See docs/storage.md.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from ludo.app.storage.store import Store
from ludo.formats.fields import field, from_text, short_text, to_text

HEAD: Final = "head"
VISIT: Final = "visit"
_ASIDE: Final = "aside."
_KEY: Final = re.compile(r"table\.([0-9a-f]{22})\.(head|visit|game\.[\w-]{12})", re.ASCII)

Tables = dict[str, dict[str, str]]
"""The parts of each table, by its id."""


class LastVisit(NamedTuple):
    tab: str = ""
    """The one tab that may write the table."""
    time: int = 0

    def to_text(self) -> str:
        return to_text(self._asdict())


class TableCard(NamedTuple):
    id: str
    link: str
    name: str
    avatars: tuple[str, ...]
    unfinished: bool
    visit: LastVisit = LastVisit()

    @staticmethod
    def read(table: str, head: str) -> "TableCard":
        data = from_text(head)
        faces = field(data, "faces", list)
        if not all(isinstance(face, list) and [*map(type, face)] == [str, str] for face in faces):
            raise ValueError("a member's face is a name and an avatar")
        link, name = field(data, "invitation", str), short_text(data, "name")
        avatars = tuple(avatar for _, avatar in faces)
        return TableCard(table, link, name, avatars, field(data, "unfinished", bool))


def key_of(table: str, part: str) -> str:
    return f"table.{table}.{part}"


def set_head_aside(store: Store, table: str, head: str) -> None:
    store.write(_ASIDE + key_of(table, HEAD), head)


def heads_aside(store: Store) -> dict[str, str]:
    """Those of damaged tables, by key."""
    keys = (key for key in store.names() if key.startswith(f"{_ASIDE}table."))
    return {key: text for key in keys if (text := store.read(key))}


def _listed(store: Store) -> list[tuple[str, str]]:
    return sorted((found[1], found[2]) for found in map(_KEY.fullmatch, store.names()) if found)


def parts_of(store: Store, table: str) -> dict[str, str]:
    parts = (part for each, part in _listed(store) if each == table)
    return {part: text for part in parts if (text := store.read(key_of(table, part)))}


def last_visit(store: Store, table: str) -> LastVisit:
    with suppress(ValueError):
        data = from_text(store.read(key_of(table, VISIT)) or "")
        return LastVisit(field(data, "tab", str), field(data, "time", int))
    return LastVisit()


def table_cards(store: Store) -> list[TableCard]:
    """The one that was visited last comes first."""
    cards = []
    for table in (table for table, part in _listed(store) if part == HEAD):
        with suppress(ValueError):  # Its link explains the damage.
            card = TableCard.read(table, store.read(key_of(table, HEAD)) or "")
            cards.append(card._replace(visit=last_visit(store, table)))
    return sorted(cards, key=lambda card: -card.visit.time)


def stored_tables(store: Store) -> Tables:
    return {card.id: parts_of(store, card.id) for card in table_cards(store)}


def checked_tables(data: object) -> Tables:
    if not isinstance(data, dict):
        raise ValueError("the tables must be an object")
    for table in data:
        parts = field(data, table, dict)
        TableCard.read(table, field(parts, HEAD, str))
        for part in parts:
            field(parts, part, str)
            if not _KEY.fullmatch(key_of(table, part)):
                raise ValueError(f"a table has no part {part!r:.40}")
    return data


def texts_to_add(store: Store, tables: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """By key, for the tables that are not here. One that is here has its own member and games."""
    absent = [table for table in tables if not store.read(key_of(table, HEAD))]
    return {key_of(table, part): text for table in absent for part, text in tables[table].items()}
