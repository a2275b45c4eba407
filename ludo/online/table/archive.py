"""The table's games: the last few as whole logs, and the rest in books."""

from dataclasses import dataclass
from typing import Any, Final

from ludo.formats.fields import field, from_text, to_text
from ludo.online.crypto import Identity, digest, is_signed
from ludo.online.game.log import GameLog
from ludo.online.table.books import Book, total
from ludo.online.table.league import Figures, GameSummary, summary_of

GAMES_KEPT: Final = 10


@dataclass(slots=True)
class KeptGame:
    summary: GameSummary
    mark: str
    """Equal on two devices that have nothing to tell each other about this game."""
    text: str = ""
    """The log as it was stored. It is replayed only when it is needed."""
    log: GameLog | None = None

    def excerpt(self) -> Any:
        return self.log.excerpt() if self.log else from_text(self.text)

    def stored(self) -> str:
        return to_text(self.log.excerpt()) if self.log else self.text


class Archive:
    def __init__(self, table: str, me: Identity) -> None:
        self._table, self._me = table, me
        self.games: dict[str, KeptGame] = {}
        self.books: dict[str, Book] = {}
        self.changes = 0
        """Rises when a game or a book comes or goes, and when a verdict changes."""
        self._listed: set[str] = set()
        self._drafts: tuple[int, dict[str, Book]] = (-1, {})

    def latest_first(self) -> list[GameSummary]:
        summaries = (game.summary for game in self.games.values())
        return sorted(summaries, key=lambda summary: summary.order, reverse=True)

    def has_ended(self, game: str) -> bool:
        return game in self.games and self.games[game].summary.verdict != "unfinished"

    def is_recent(self, game: str) -> bool:
        return any(each.id == game for each in self.latest_first()[:GAMES_KEPT])

    def figures(self) -> Figures:
        return total(self.books.values(), self.latest_first())

    def next_round(self) -> int:
        return 1 + max((game.summary.plan.round for game in self.games.values()), default=0)

    def next_serial(self, now: float) -> int:
        """The clock keeps it rising in a browser that has not heard of its member's last games."""
        key = self._me.key
        own = (game.plan.serial for game in self.latest_first() if game.plan.starter == key)
        return 1 + max(int(now), *self._book(key).serials, *own, 0)

    def log_of(self, game: str) -> GameLog:
        """Empty for a game that is not here, or whose stored log is damaged."""
        kept = self.games.get(game)
        if kept and not kept.log:
            try:
                kept.log = GameLog().read(kept.excerpt(), self._me.crypto)
            except ValueError:
                kept.log = None
            if not kept.log:
                self._remove([game])  # The other members still have it.
        return kept.log if kept and kept.log else GameLog()

    def put(self, log: GameLog) -> None:
        summary, old = summary_of(log), self.games.get(log.id)
        if summary.plan.table != self._table:
            raise ValueError("the game is another table's")
        if not self._is_in_a_book(summary):
            self.games[log.id] = KeptGame(summary, digest("mark", str(log.rank))[:8], log=log)
            settled = summary.verdict != "unfinished" and old and old.summary != summary
            self.changes += bool(not old or old.summary.verdict != summary.verdict or settled)

    def tidy(self, in_use: set[str]) -> list[GameLog]:
        """Old games that count wait for their book, and the others go. Returns those of them that
        were listed here, and had reached a result that nobody accepted."""
        old = self.latest_first()[GAMES_KEPT:] if len(self.games) > GAMES_KEPT else ()
        going = [game for game in old if game.verdict != "counted" and game.id not in in_use]
        missed = [g.id for g in going if g.verdict == "unaccepted" and g.id in self._listed]
        logs = list(filter(None, map(self.log_of, missed)))
        self._remove([game.id for game in going if game.id in self.games])
        self._listed = set(self.games)
        return logs

    # Books

    def take_book(self, book: Book, *, checked: bool = False) -> None:
        if book.outranks(self._book(book.starter)):
            if not checked:
                book.check(self._table, self._me.crypto)
            self.books[book.starter] = book
            self._remove([g.id for g in self.latest_first() if self._is_in_a_book(g)])
            self.changes += 1

    def offers(self) -> dict[str, str]:
        """Our signature for each book that is due, by its statement."""
        return {text: book.signatures[self._me.key] for text, book in self._due_books().items()}

    def take_offers(self, sender: str, offers: dict[str, Any]) -> None:
        for statement, book in self._due_books().items():
            if statement in offers and sender != self._me.key:
                if not is_signed(self._me.crypto, sender, offers[statement], statement):
                    raise ValueError("an offered book is forged")
                signatures = book.signatures | {sender: offers[statement]}
                self.take_book(book._replace(signatures=signatures), checked=True)

    def _due_books(self) -> dict[str, Book]:
        if self._drafts[0] != self.changes:
            games, due = self.latest_first(), {}
            old = [game for game in games[GAMES_KEPT:] if game.verdict == "counted"]
            for starter in sorted({game.plan.starter for game in old}):
                own = [game for game in old if game.plan.starter == starter]
                book = self._book(starter).with_games(own)
                statement = book.statement(self._table)
                due[statement] = book._replace(signatures={self._me.key: self._me.sign(statement)})
            self._drafts = (self.changes, due)
        return self._drafts[1]

    def _book(self, starter: str) -> Book:
        return self.books.get(starter) or Book(starter)

    def _is_in_a_book(self, game: GameSummary) -> bool:
        return self._book(game.plan.starter).holds(game.plan.serial)

    def _remove(self, games: list[str]) -> None:
        for game in games:
            del self.games[game]
            self.changes += 1

    # Storage

    def restore(self, listed: object, text: str) -> None:
        summary = GameSummary.from_json(field(listed, "summary", dict))
        self.games[summary.id] = KeptGame(summary, field(listed, "mark", str), text)
        self._listed.add(summary.id)
