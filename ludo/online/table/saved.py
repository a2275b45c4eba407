"""A table as it is stored: one head, and a text for each kept game. docs/online.md lists them."""

from collections.abc import Mapping
from typing import Any, Final

from ludo.formats.errors import TooNewError
from ludo.formats.fields import field, from_text, to_text
from ludo.online.crypto import KEY_BYTES, Crypto, Identity, decode, encode
from ludo.online.network.invitation import Invitation, read_invitation
from ludo.online.table.archive import Archive
from ludo.online.table.books import Book
from ludo.online.table.league import short
from ludo.online.table.lobby import lobby_from
from ludo.online.table.members import Roster
from ludo.online.table.news import News

TABLE_VERSION: Final = 1
HEAD: Final = "head"


class Belongings:
    """All that one browser keeps of one table."""

    def __init__(self, invitation: Invitation, seed: bytes, crypto: Crypto) -> None:
        self.invitation, self.me = invitation, Identity(seed, crypto)
        self.roster = Roster(invitation.table, self.me)
        self.archive = Archive(invitation.table, self.me)
        self.current = ""
        """The game that this browser is at, or whose results it shows."""
        self.news: list[News] = []
        self._written: dict[str, object] = {}

    @staticmethod
    def read(parts: Mapping[str, str], crypto: Crypto, seed: bytes | None = None) -> "Belongings":
        """Raises ValueError if the head is damaged. A lost game comes again from the others."""
        head = from_text(parts.get(HEAD, ""))
        if (version := field(head, "version", int)) != TABLE_VERSION:
            error = TooNewError if version > TABLE_VERSION else ValueError
            raise error(f"the table is stored in version {version}")
        invitation = read_invitation(field(head, "invitation", str))
        kept = Belongings(invitation, seed or decode(field(head, "seed", str), KEY_BYTES), crypto)
        for signed in field(head, "members", list):
            kept.roster.take(signed, checked=True)
        for book in field(head, "books", list):
            kept.archive.take_book(Book.from_json(book), checked=True)
        for part, listed in field(head, "games", dict).items():
            if part in parts:
                kept.archive.restore(listed, parts[part])
        kept.current = field(head, "current", str)
        kept.news = list(map(News.from_json, field(head, "news", list)))
        kept._written = dict.fromkeys(parts) | kept._versions()
        return kept

    def changed_parts(self) -> dict[str, str | None]:
        """What to store since this was last asked. None deletes a part."""
        versions, written = self._versions(), self._written
        if versions == written:
            return {}
        self._written = versions
        games = {_part(id): game for id, game in self.archive.games.items()}
        changed: dict[str, str | None] = {
            part: game.stored() for part, game in games.items() if written.get(part) != game.mark
        }
        if versions[HEAD] != written.get(HEAD):
            changed[HEAD] = self._head()
        return changed | dict.fromkeys(written.keys() - versions.keys())

    def mark_changed(self) -> None:
        """For a change of link or member, which no version counts."""
        self._written = dict.fromkeys(self._written)

    def all_parts(self) -> dict[str, str]:
        games = {_part(id): game.stored() for id, game in self.archive.games.items()}
        return games | {HEAD: self._head()}

    def _versions(self) -> dict[str, object]:
        """The head is not written again for each move of the current game, whose log is replayed
        on opening anyway."""
        games = self.archive.games
        others = [game.mark for id, game in games.items() if id != self.current]
        head = (self.roster.changes, self.archive.changes, self.current, list(self.news), others)
        return {HEAD: head, **{_part(id): game.mark for id, game in games.items()}}

    def _head(self) -> str:
        roster, games = self.roster, self.archive.games
        name = lobby_from({key: each.choices for key, each in roster.profiles.items()}).name
        unfinished = self.current in games and games[self.current].summary.verdict == "unfinished"
        faces = [[member.name, member.avatar] for member in roster.members()]
        head: dict[str, Any] = {
            "version": TABLE_VERSION,
            "invitation": self.invitation.fragment,
            "seed": encode(self.me.seed),
            "name": name,
            "faces": faces,
            "unfinished": unfinished,
            "members": list(roster.signed.values()),
            "books": [book._asdict() for book in self.archive.books.values()],
            "games": {
                _part(id): {"summary": game.summary.to_json(), "mark": game.mark}
                for id, game in games.items()
            },
            "current": self.current,
            "news": [each._asdict() for each in self.news],
        }
        return to_text(head)


def _part(game: str) -> str:
    return f"game.{short(game)}"
