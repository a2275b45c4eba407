"""The last finished games. They stay as JSON until opened, since replaying them all is slow."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, NamedTuple

from ludo.app.matches.match import LATEST_START, SAVE_DEFAULTS, Match, holders
from ludo.app.matches.player import Player, players_from_json
from ludo.app.storage.studies import Study
from ludo.engine.board import MOST_SEATS
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.games import PRESETS
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import field, one_of, short_list, short_text, without_defaults
from ludo.formats.record import Holdings, checked_holdings

MOST_GAMES: Final = 50
_LARGEST: Final = 200_000
"""Characters in all the games' records, two for a roll. House rules can make very long games."""


class Entry(NamedTuple):
    save: dict[str, Any]
    """As `Match.to_json` gives it, with the defaults filled in."""
    winners: tuple[int, ...]
    accuracy: float | None = None
    """A lone person's accuracy from 0 to 100, once the game has been reviewed."""
    study: Study | None = None

    @staticmethod
    def of(match: Match) -> "Entry":
        return Entry(SAVE_DEFAULTS | match.to_json(), match.game.winners)

    @property
    def id(self) -> str:
        return str(self.save["id"])

    @property
    def holdings(self) -> Holdings:
        record = self.save["record"]
        return checked_holdings(record.get("holdings"), tuple(record["seats"]))

    @property
    def players(self) -> dict[int, Player]:
        return players_from_json(self.save, self.holdings)

    @property
    def people(self) -> list[int]:
        return [number for number, player in self.players.items() if player.is_person]

    @property
    def winning_players(self) -> list[int]:
        return holders(self.holdings, self.winners)

    @property
    def is_ordinary(self) -> bool:
        """As `Match.is_ordinary`."""
        return self.save["dice"] == "random" and "position" not in self.save["record"]

    def to_json(self) -> dict[str, Any]:
        row = {"save": without_defaults(self.save, SAVE_DEFAULTS), "winners": list(self.winners)}
        found = {"accuracy": self.accuracy, "study": self.study and self.study.to_json()}
        return row | {key: value for key, value in found.items() if value is not None}

    def open(self) -> Match:
        """Raises ValueError if the moves are damaged."""
        match = Match.from_json(self.save)
        if not match.game.over or match.game.winners != self.winners:
            raise ValueError("the moves do not lead to the stated result")
        return match


class History:
    """Oldest first."""

    def __init__(self, entries: list[Entry] | None = None) -> None:
        self.entries = entries or []

    def find(self, match_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == match_id), None)

    def remove(self, match_id: str) -> bool:
        if found := self.find(match_id):
            self.entries = [entry for entry in self.entries if entry is not found]
        return found is not None

    def add(self, new: Entry) -> bool:
        if self.find(new.id):
            return False
        self.entries = [*self.entries, new][-MOST_GAMES:]
        while self._size() > _LARGEST:
            del self.entries[0]
        return True

    def amend(self, match_id: str, edit: Callable[[Entry], Entry]) -> bool:
        """True if that changed anything."""
        before = self.entries
        self.entries = [edit(entry) if entry.id == match_id else entry for entry in before]
        return self.entries != before

    def rate(self, match_id: str, accuracy: float) -> bool:
        return self.amend(match_id, lambda entry: entry._replace(accuracy=round(accuracy, 1)))

    def last_loser(self) -> int | None:
        with suppress(IndexError, ValueError):
            return self.entries[-1].open().loser
        return None

    def _size(self) -> int:
        """No one game counts for more than half, so even the longest has room."""
        records = (entry.save["record"].values() for entry in self.entries)
        sizes = (sum(len(part) for part in parts if isinstance(part, str)) for parts in records)
        return sum(min(size, _LARGEST // 2) for size in sizes)

    def to_json(self) -> dict[str, Any]:
        return write_document("history", {"games": [each.to_json() for each in self.entries]}, {})

    @staticmethod
    def from_json(data: object) -> "History":
        games = short_list(read_document("history", data, {}), "games", MOST_GAMES)
        history = History(list(map(entry_from_json, games)))
        if history._size() > _LARGEST:
            raise ValueError(f"the history's records hold more than {_LARGEST} characters")
        return history


def entry_from_json(row: dict[str, Any]) -> Entry:
    """Checks all that a list of games shows."""
    save = read_document("game", field(row, "save", dict), SAVE_DEFAULTS)
    short_text(save, "id")
    short_text(save, "title")
    one_of(save, "preset", ("", *PRESETS))
    field(save, "assisted", bool)
    whole_number(save.get("started"), "started", 0, LATEST_START)
    record = field(save, "record", dict)
    seats = whole_numbers(record.get("seats"), "seats", 0, MOST_SEATS - 1, distinct=True)
    players_from_json(save, checked_holdings(record.get("holdings"), seats))
    winners = whole_numbers(row.get("winners"), "winners", 0, MOST_SEATS - 1, distinct=True)
    if not winners or not set(winners) <= set(seats):
        raise ValueError("the winners of a past game do not match its seats")
    accuracy = row.get("accuracy")
    if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 100):
        raise ValueError("accuracy must be from 0 to 100")
    study = Study.from_json(row["study"]) if "study" in row else None
    return Entry(save, winners, accuracy, study)
