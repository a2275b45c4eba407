"""Everything that the game keeps between visits, and the care that none of it is lost."""

from collections.abc import Callable, Iterator
from itertools import count
from random import SystemRandom
from typing import Any, Final, NamedTuple, TypeVar

from ludo.app.documents import TooNewError, from_text, to_text
from ludo.app.history import History
from ludo.app.match import Match
from ludo.app.records import Records
from ludo.app.settings import Settings
from ludo.app.store import Store

T = TypeVar("T")

GAME: Final = "game"


class SetAside(NamedTuple):
    """Stored data that could not be read and was moved out of the way."""

    key: str
    too_new: bool
    cause: str


class Vault:
    """Reads afresh before each change, because another tab may share the store."""

    def __init__(self, store: Store, explain: Callable[[SetAside], None]) -> None:
        self.store = store
        self._explain = explain
        self._tab = SystemRandom().getrandbits(32)
        self._known_save = store.read_shared(GAME)
        self._unmovable: set[str] = set()

    def settings(self) -> Settings:
        return self._open("settings", Settings.from_json) or Settings()

    def change_settings(self, **changes: Any) -> Settings:
        settings = self.settings()._replace(**changes)
        self._write("settings", settings.to_json())
        return settings

    def records(self) -> Records:
        return self._open("records", Records.from_json) or Records()

    def history(self) -> History:
        return self._open("history", History.from_json) or History()

    def rate_game(self, match_id: str, accuracy: float) -> None:
        history = self.history()
        history.rate(match_id, accuracy)
        self._write("history", history.to_json())

    def saved_match(self) -> Match | None:
        return self._open(GAME, Match.from_json)

    def catch_up(self) -> Match | None:
        """The saved game as it is now, which this tab may then carry on or replace."""
        if self.is_stale():
            self.store.release(GAME)
        match = self.saved_match()
        self._known_save = self.store.read_shared(GAME)
        return match

    def is_stale(self) -> bool:
        """Whether another tab has written the game since this one last read or wrote it."""
        return self.store.read_shared(GAME) != self._known_save

    def save_match(self, match: Match) -> bool:
        """False, with nothing written, if this tab is stale."""
        if self.is_stale():
            return False
        # The tab's mark makes even an unchanged game differ, so that other tabs notice a takeover.
        self._write(GAME, match.to_json() | {"tab": self._tab})
        self._known_save = self.store.read_shared(GAME)
        if match.game.winners:
            self.count_result(match)
        return True

    def count_result(self, match: Match) -> None:
        """Safe to repeat: a game is counted once."""
        records = self.records()
        if records.count(match):
            self._write("records", records.to_json())
        if match.game.over and (history := self.history()).add(match):
            self._write("history", history.to_json())

    def kept_aside(self) -> dict[str, str]:
        return {key: self.store.read(key) or "" for key in self._aside_keys()}

    def discard_kept_aside(self) -> None:
        for key in list(self._aside_keys()):
            self.store.write(key, None)

    def _aside_keys(self) -> Iterator[str]:
        for part in ("settings", GAME, "records", "history"):
            for number in count(1):
                if self.store.read(key := f"aside.{part}.{number}") is None:
                    break
                yield key

    def _write(self, key: str, data: object) -> None:
        write = self.store.hold if key in self._unmovable else self.store.write
        write(key, to_text(data))

    def _open(self, key: str, parse: Callable[[object], T]) -> T | None:
        text = self.store.read(key)
        if text is None:
            return None
        try:
            return parse(from_text(text))
        except ValueError as error:
            self._set_aside(key, text)
            self._explain(SetAside(key, isinstance(error, TooNewError), str(error)))
            return None

    def _set_aside(self, key: str, text: str) -> None:
        names = (f"aside.{key}.{number}" for number in count(1))
        name = next(name for name in names if self.store.read(name) is None)
        if self.store.try_write(name, text):
            self.store.write(key, None)
        else:
            # With no room for a copy, the original stays where it is and is never written over.
            self._unmovable.add(key)
            self.store.hold(name, text)
            self.store.hold(key, None)
