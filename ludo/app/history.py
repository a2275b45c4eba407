"""The last finished games. They stay as JSON until opened, since replaying them all is slow."""

from typing import Any, Final, NamedTuple

from ludo.app.match import LATEST_START, SAVE_VERSION, Match, Player
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.rules import PRESETS
from ludo.formats.fields import field, one_of, short_list, short_text, versioned

HISTORY_VERSION: Final = 1
MOST_GAMES: Final = 50
_MOST_ROLLS_IN_ALL: Final = 100_000
"""Keeps storage and backups small even under house rules with very long games."""


class Entry(NamedTuple):
    save: dict[str, Any]
    winners: tuple[int, ...]
    accuracy: float | None = None
    """A lone person's accuracy from 0 to 100, once the game has been reviewed."""

    @staticmethod
    def of(match: Match) -> "Entry":
        return Entry(match.to_json(), match.game.winners)

    @property
    def id(self) -> str:
        return str(self.save["id"])

    @property
    def players(self) -> dict[int, Player]:
        players = (Player(player["kind"], player["name"]) for player in self.save["players"])
        return dict(zip(self.save["record"]["seats"], players, strict=True))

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

    def add(self, new: Entry) -> bool:
        if any(entry.id == new.id for entry in self.entries):
            return False
        self.entries = [*self.entries, new][-MOST_GAMES:]
        while self._rolls() > _MOST_ROLLS_IN_ALL:
            del self.entries[0]
        return True

    def rate(self, match_id: str, accuracy: float) -> bool:
        """True if that changed anything."""
        before = self.entries
        self.entries = [
            entry._replace(accuracy=round(accuracy, 1)) if entry.id == match_id else entry
            for entry in before
        ]
        return self.entries != before

    def _rolls(self) -> int:
        return sum(len(entry.save["record"]["rolls"]) for entry in self.entries)

    def to_json(self) -> dict[str, Any]:
        games = [entry._asdict() | {"winners": list(entry.winners)} for entry in self.entries]
        return {"version": HISTORY_VERSION, "games": games}

    @staticmethod
    def from_json(data: object) -> "History":
        given = versioned(data, "the history", HISTORY_VERSION)
        history = History([_entry(row) for row in short_list(given, "games", MOST_GAMES)])
        if history._rolls() > _MOST_ROLLS_IN_ALL:
            raise ValueError(f"the history holds more than {_MOST_ROLLS_IN_ALL} rolls")
        return history


def _entry(row: dict[str, Any]) -> Entry:
    """Checks all that a list of games shows."""
    save = versioned(field(row, "save", dict), "a past game", SAVE_VERSION)
    short_text(save, "id")
    short_text(save, "title")
    one_of(save, "preset", ("", *PRESETS))
    field(save, "assisted", bool)
    whole_number(save.get("started"), "started", 0, LATEST_START)
    record = field(save, "record", dict)
    field(record, "rolls", str)
    seats = whole_numbers(record.get("seats"), "seats", 0, 3, distinct=True)
    players = list(map(Player.from_json, field(save, "players", list)))
    winners = whole_numbers(row.get("winners"), "winners", 0, 3, distinct=True)
    if len(players) != len(seats) or not winners or not set(winners) <= set(seats):
        raise ValueError("the players of a past game do not match its seats")
    accuracy = row.get("accuracy")
    if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 100):
        raise ValueError("accuracy must be from 0 to 100")
    return Entry(save, winners, accuracy)
