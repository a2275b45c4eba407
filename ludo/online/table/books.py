"""The figures of games that are no longer kept, so that a table's cost does not grow with its age.

There is a book for each member who has started games, since one starter's games have an order even
when groups of members never meet. Two members must sign it, each from games that they checked.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from ludo.formats.fields import field, short_list, to_text
from ludo.online.crypto import Signatures, checked_key, digest, is_signed
from ludo.online.table.league import ALL_TIME, Figures, GameSummary

_MONTHS_KEPT: Final = 2
_SERIALS_KEPT: Final = 30


class Book(NamedTuple):
    starter: str
    through: int = 0
    """No game up to this serial can be added any more."""
    games: int = 0
    figures: dict[str, int] = {}  # noqa: RUF012
    signatures: dict[str, str] = {}  # noqa: RUF012
    serials: tuple[int, ...] = ()
    """Of the later games in it. One that comes late can still be added between them."""

    def holds(self, serial: int) -> bool:
        return 0 < serial <= self.through or serial in self.serials

    def statement(self, table: str) -> str:
        figures = sorted(self.figures.items())
        content = [table, self.starter, self.through, self.serials, self.games, figures]
        return f"ludo book {digest('book', to_text(content))}"

    def outranks(self, other: "Book") -> bool:
        ours, theirs = ((b.games, b.statement("")) for b in (self, other))
        return ours > theirs

    def with_games(self, games: list[GameSummary]) -> "Book":
        figures = total([self], games)
        months = sorted({name.split()[0] for name in figures} - {ALL_TIME})[-_MONTHS_KEPT:]
        kept = {name: n for name, n in figures.items() if name.split()[0] in (ALL_TIME, *months)}
        serials = sorted({*self.serials, *(game.plan.serial for game in games)})
        through, latest = max([self.through, *serials[:-_SERIALS_KEPT]]), serials[-_SERIALS_KEPT:]
        return Book(self.starter, through, self.games + len(games), kept, serials=tuple(latest))

    def check(self, table: str, signatures: Signatures) -> None:
        statement = self.statement(table)
        if len(self.signatures) != 2:
            raise ValueError("a book needs the signatures of two members")
        if not all(is_signed(signatures, *each, statement) for each in self.signatures.items()):
            raise ValueError("a book is forged")

    @staticmethod
    def from_json(data: object) -> "Book":
        figures: dict[str, Any] = field(data, "figures", dict)
        if any(type(n) is not int or n < 0 or len(k.split()) != 3 for k, n in figures.items()):
            raise ValueError("a book holds a figure that is none")
        starter, signatures = field(data, "starter", str), field(data, "signatures", dict)
        through, games = field(data, "through", int), field(data, "games", int)
        serials = tuple(short_list(data, "serials", _SERIALS_KEPT))
        if any(type(serial) is not int for serial in serials):
            raise ValueError("a book holds a serial that is none")
        return Book(checked_key(starter), through, games, figures, signatures, serials)


def total(books: Iterable[Book], games: Iterable[GameSummary]) -> Figures:
    figures: Figures = Counter()
    for part in (*(book.figures for book in books), *(game.figures() for game in games)):
        figures.update(part)
    return figures
