"""The stored progress. It is a value: each change gives a new one, or None if it has no work."""

import re
from collections.abc import Collection
from typing import Any, Final, NamedTuple, TypeVar

from ludo.app.matches.cast import CAST
from ludo.app.storage import rating
from ludo.app.storage.family import MOST_FAMILIES, Family
from ludo.engine.checks import whole_number, whole_numbers
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import NAME_LENGTH, field, one_of, short_list, short_text

T = TypeVar("T")

MOST_DAYS: Final = 60
FLAWLESS_PUZZLES: Final = 5
"""So many earn a trophy, and are kept however old they are."""
MOST_COUNTED: Final = 200
"""Well above the history's 50 games, which are the ones that could be counted again."""
_MOST_NAMES: Final = 100
_MOST_MOVES: Final = 26
_LARGEST: Final = 10**9


class DailyResult(NamedTuple):
    rival: str
    won: bool
    assisted: bool
    home: int
    captures: int
    moves: int


class Attempt(NamedTuple):
    """At a daily puzzle."""

    misses: tuple[int, ...] = ()
    """The wrong moves that were tried, by their place among those on offer."""
    end: str = ""
    """"solved", "shown", or "" while it is open."""

    @property
    def flawless(self) -> bool:
        return self.end == "solved" and not self.misses


class Gains(NamedTuple):
    """What one game brought."""

    game: str = ""
    rating: int | None = None
    """The change, if the game was rated."""
    rung: str = ""
    """A rival beaten for the first time."""
    trophies: tuple[str, ...] = ()


class Progress(NamedTuple):
    inherited: bool = False
    """Whether the records from before this document have been taken in."""
    rating: int = rating.START
    beaten: tuple[str, ...] = ()
    trophies: tuple[str, ...] = ()
    daily_games: dict[str, DailyResult] = {}  # noqa: RUF012  # Never changed in place.
    puzzles: dict[str, Attempt] = {}  # noqa: RUF012
    families: tuple[Family, ...] = ()
    counted: tuple[str, ...] = ()
    latest: Gains = Gains()
    recount: tuple[str, ...] = ()
    """Games that version 1 counted, in which it may have missed a feat or misplaced a win."""

    @property
    def daily_wins(self) -> dict[str, str]:
        """For each rival who lost a daily game to the player unaided, the last such day."""
        games = self.daily_games.items()
        return {game.rival: day for day, game in games if game.won and not game.assisted}

    def after_daily(self, day: str, result: DailyResult) -> "Progress":
        days = _with_day(self.daily_games, day, result, self.daily_wins.values())
        return self._replace(daily_games=days)

    def after_try(self, day: str, miss: int | None = None, end: str = "") -> "Progress | None":
        """Nothing changes a puzzle's result once it has ended."""
        old = self.puzzles.get(day, Attempt())
        if old.end or miss in old.misses:
            return None
        misses = old.misses if miss is None else (*old.misses, miss)
        return self.with_puzzle(day, Attempt(misses, end))

    def with_puzzle(self, day: str, attempt: Attempt) -> "Progress":
        flawless = [each for each, old in self.puzzles.items() if old.flawless][-FLAWLESS_PUZZLES:]
        return self._replace(puzzles=_with_day(self.puzzles, day, attempt, flawless))

    def to_json(self) -> dict[str, Any]:
        return write_document("progress", self._spelt_out(), Progress()._spelt_out())

    def _spelt_out(self) -> dict[str, Any]:
        return _plain(self) | {
            "daily_games": [{"day": day, **_plain(each)} for day, each in self.daily_games.items()],
            "puzzles": [{"day": day, **_plain(each)} for day, each in self.puzzles.items()],
            "families": [family.to_json() for family in self.families],
            "latest": _plain(self.latest),
        }

    @staticmethod
    def from_json(data: object) -> "Progress":
        given = read_document("progress", data, Progress()._spelt_out())
        games, puzzles = (short_list(given, key, MOST_DAYS) for key in ("daily_games", "puzzles"))
        return Progress(
            field(given, "inherited", bool),
            whole_number(given["rating"], "rating", rating.LOWEST, rating.HIGHEST),
            _names(given, "beaten"),
            _names(given, "trophies"),
            {_day(row): _daily_result(row) for row in games},
            {_day(row): _attempt(row) for row in puzzles},
            tuple(map(Family.from_json, short_list(given, "families", MOST_FAMILIES))),
            _names(given, "counted", MOST_COUNTED),
            _gains(field(given, "latest", dict)),
            _names(given, "recount", MOST_COUNTED),
        )


def _with_day(days: dict[str, T], day: str, value: T, earning: Collection[str]) -> dict[str, T]:
    """The oldest day makes room, unless it is still `earning` a trophy."""
    days = days | {day: value}
    if len(days) > MOST_DAYS:
        del days[next(each for each in days if each not in earning)]
    return days


def with_names(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*names, *more)))[-_MOST_NAMES:]


def is_day(text: str) -> bool:
    return re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) is not None


def _plain(value: NamedTuple) -> dict[str, Any]:
    return {key: list(v) if isinstance(v, tuple) else v for key, v in value._asdict().items()}


def _names(data: object, key: str, most: int = _MOST_NAMES) -> tuple[str, ...]:
    """Unknown ones are kept, so that a new trophy or rival needs no new version."""
    names = short_list(data, key, most)
    if not all(type(name) is str and len(name) <= NAME_LENGTH for name in names):
        raise ValueError(f"{key} must hold short texts")
    return tuple(names)


def _day(row: object) -> str:
    if not is_day(day := field(row, "day", str)):
        raise ValueError(f"day cannot be {day!r:.40}")
    return day


def _daily_result(row: dict[str, Any]) -> DailyResult:
    counts = (whole_number(row.get(key), key, 0, _LARGEST) for key in ("home", "captures", "moves"))
    won, assisted = field(row, "won", bool), field(row, "assisted", bool)
    return DailyResult(one_of(row, "rival", CAST), won, assisted, *counts)


def _attempt(row: dict[str, Any]) -> Attempt:
    misses = whole_numbers(row.get("misses"), "misses", 0, _MOST_MOVES, distinct=True)
    return Attempt(misses, one_of(row, "end", ("", "solved", "shown")))


def _gains(data: dict[str, Any]) -> Gains:
    change = data.get("rating")
    if change is not None:
        whole_number(change, "rating", -rating.HIGHEST, rating.HIGHEST)
    rung = one_of(data, "rung", ("", *CAST))
    return Gains(short_text(data, "game"), change, rung, _names(data, "trophies"))
