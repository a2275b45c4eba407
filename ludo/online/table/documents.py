"""Keeping the other devices and the relay supplied with the table's profiles, books and games.

Each of those is a document that proves itself, so it does not matter who passes it on. The relay
retains one on each shelf, for members who come when nobody is there. It is a convenience only.
"""

from typing import Any, Final

from ludo.formats.fields import to_text
from ludo.online.crypto import digest
from ludo.online.network.presence import Presence
from ludo.online.network.wire import Packet, Wire
from ludo.online.table.archive import GAMES_KEPT, Archive
from ludo.online.table.league import short
from ludo.online.table.members import Roster

_GAP: Final = 1.0
"""Seconds before one version of a document is sent again. They double each time."""
_LONGEST_GAP: Final = 30.0
_SHELVE_PLAY_EVERY: Final = 30.0


class Librarian:
    def __init__(self, roster: Roster, archive: Archive, presence: Presence, wire: Wire) -> None:
        self._roster, self._archive, self._presence, self._wire = roster, archive, presence, wire
        self._on_relay: dict[str, str] = {}
        self._asked: set[str] = set()
        self._sent: dict[str, tuple[str, float, float]] = {}
        """For each document: its mark, when it was sent, and the gap before it goes again."""
        self._lasting: tuple[object, dict[str, str]] = (None, {})

    def marks(self, without: set[str]) -> dict[str, str]:
        """A short text for each document's version, by "KIND NAME", without these games."""
        roster, archive = self._roster, self._archive
        if self._lasting[0] != (changes := (roster.changes, archive.changes)):
            marks = {f"member {key}": each["signature"][:8] for key, each in roster.signed.items()}
            for key, book in archive.books.items():
                marks[f"book {key}"] = book.statement("")[-8:]
            self._lasting = (changes, marks)
        games = {f"game {id}": game.mark for id, game in archive.games.items() if id not in without}
        return self._lasting[1] | games

    def fingerprint(self, without: set[str]) -> str:
        return digest("documents", to_text(sorted(self.marks(without).items())))[:8]

    def compare(self, theirs: dict[str, Any], without: set[str]) -> None:
        self._asked |= {n for n, mark in self.marks(without).items() if theirs.get(n) != mark}

    def ask(self, name: str) -> None:
        self._asked.add(name)

    def welcome(self) -> None:
        """Somebody has come or woken, who has heard none of what was sent."""
        self._sent.clear()

    def saw(self, name: str, mark: str) -> None:
        self._on_relay[name] = mark

    def forget_relay(self) -> None:
        self._on_relay.clear()
        self._sent.clear()

    def due(self, in_play: set[str], *, shelve: bool) -> list[Packet]:
        """What was asked for, and with `shelve` what the relay lacks."""
        if not (shelve or self._asked):
            return []
        marks, now, packets = self.marks(set()), self._presence.now, []
        for name, mark in marks.items():
            is_asked = name in self._asked
            if not is_asked and (not shelve or self._on_relay.get(name) == mark):
                continue
            last, when, gap = self._sent.get(name, ("", -_LONGEST_GAP, _GAP))
            if name.removeprefix("game ") in in_play:
                gap = _GAP if is_asked else _SHELVE_PLAY_EVERY
            elif last != mark:
                gap = 0.0
            if now - when >= gap:
                self._sent[name] = (mark, now, min(max(2 * gap, _GAP), _LONGEST_GAP))
                self._on_relay[name] = mark
                packets.append(self._pack(name, mark))
        self._asked.clear()
        self._sent = {name: each for name, each in self._sent.items() if name in marks}
        self._on_relay = {name: each for name, each in self._on_relay.items() if name in marks}
        return packets

    def _pack(self, name: str, mark: str) -> Packet:
        kind, _, key = name.partition(" ")
        content: object
        shelf = name
        if kind == "game":
            game = self._archive.games[key]
            content, shelf = game.excerpt(), f"game {game.summary.plan.round % GAMES_KEPT}"
        elif kind == "book":
            content = self._archive.books[key]._asdict()
        else:
            content = self._roster.signed[key]
        body = {"name": name, "mark": mark, "content": content}
        # With a name that all tables shared, a wildcard before it would list them.
        shelf = short(digest("shelf", self._wire.topic + shelf))
        return self._wire.pack(body, is_document=True, shelf=shelf)
