"""Everything that the game keeps between visits, and the care that none of it is lost."""

from collections.abc import Callable
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING, Any, Final

from ludo.app.matches.match import Match
from ludo.app.storage import changes
from ludo.app.storage.history import Entry, History
from ludo.app.storage.journal import Journal
from ludo.app.storage.records import Records, SettledGame
from ludo.app.storage.rooms import unfinished_rooms
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import Backend, SetAside, Slot, Store, Trouble
from ludo.app.storage.studies import Study
from ludo.app.storage.tables import (
    TableCard,
    Tables,
    heads_aside,
    stored_tables,
    table_cards,
    texts_to_add,
)
from ludo.formats.fields import from_text, to_text

if TYPE_CHECKING:
    from ludo.app.storage.progress import Progress

GAME: Final = "game"


class Vault:
    """Reads afresh before each change, because another tab may share the storage.

    A change is made in memory, and `flush` writes it. What cannot be stored stays in memory, and is
    written as soon as it can be. Only `flush`, `replace_all` and `discard_kept_aside` write.
    """

    def __init__(
        self,
        backend: Backend,
        explain: Callable[[SetAside], None],
        first_settings: Settings | None = None,
    ) -> None:
        store = self._store = Store(backend)
        self._changed = self._synced = self._worth_keeping = False
        self._warned = self._asked_to_persist = False
        self._warning: Trouble | None = None
        self._settings = Journal(
            Slot(store, "settings", explain),
            Settings.from_json,
            lambda: first_settings or Settings(),
            changes.to_settings,
        )
        self._records = Journal(
            Slot(store, "records", explain), Records.from_json, Records, changes.to_records
        )
        self._history = Journal(
            Slot(store, "history", explain), History.from_json, History, changes.to_history
        )
        self._journals: list[Journal[Any]] = [self._settings, self._records, self._history]
        self._game = Slot(store, GAME, explain)
        self._progress_slot = Slot(store, "progress", explain)
        self._slots = [self._game, *(each.slot for each in self._journals), self._progress_slot]
        self._way_back = Slot(store, "before-import", explain)
        self._tab = SystemRandom().getrandbits(32)
        self._known_save = self._game.text
        self._own_save: str | None = None
        """The game as this tab last saved it, whether or not it reached the storage."""

    # Settings, records and past games

    def settings(self) -> Settings:
        return self._settings.read()

    def change_settings(self, **values: Any) -> Settings:
        return self.edit_settings(lambda settings: settings._replace(**values))

    def edit_settings(self, edit: Callable[[Settings], Settings]) -> Settings:
        old = self.settings()
        if (new := edit(old)) != old and self._settings.change(changes.difference(old, new)):
            self._changed = True
            if self.settings().rule_sets:
                self._worth_keeping = True
        return self.settings()

    def records(self) -> Records:
        return self._records.read()

    def history(self) -> History:
        return self._history.read()

    def table_cards(self) -> list[TableCard]:
        store = Store(self._store.backend)
        cards = table_cards(store)
        links = {card.link for card in cards}
        return cards + [room for room in unfinished_rooms(store) if room.link not in links]

    def tables(self) -> Tables:
        return stored_tables(Store(self._store.backend))

    def last_loser(self) -> int | None:
        """For `Settings.new_match`. It costs a replay, so it is None unless that wants it."""
        return self.history().last_loser() if self.settings().first_roller == "loser" else None

    def rate_game(self, match_id: str, accuracy: float) -> None:
        self._change_history({"rate": match_id, "accuracy": round(accuracy, 1)})

    def keep_study(self, match_id: str, study: Study) -> None:
        self._change_history({"studied": match_id, "study": study.to_json()})

    def note_drill(self, match_id: str, turn: int, state: str) -> None:
        self._change_history({"drilled": match_id, "turn": turn, "state": state})

    def forget_game(self, match_id: str) -> None:
        self._change_history({"remove": match_id})

    def _change_history(self, change: object) -> None:
        self._changed |= self._history.change(change)

    def count_result(self, match: Match) -> None:
        """Safe to repeat: a game is counted once."""
        outcome, changed = SettledGame.of(match), False
        # The result may be settled long before the last roll, so each is counted on its own.
        for part in (outcome._replace(faces=[]), outcome._replace(table=None)):
            if (alone := Records()).add(part):
                changed |= self._records.change(alone.to_json())
        if match.game.over:
            changed |= self._history.change({"add": Entry.of(match).to_json()})
        if changed:
            self._changed = True
            self._worth_keeping = True

    # The journey, the dailies and trophies

    @cached_property
    def _progress(self) -> "Journal[Progress]":
        from ludo.app.storage.progress import Progress  # Kept out of start-up.

        journal = Journal(self._progress_slot, Progress.from_json, Progress, changes.to_progress)
        self._journals.append(journal)
        return journal

    def progress(self) -> "Progress":
        return self._progress.read()

    def edit_progress(self, edit: "Callable[[Progress], Progress | None]") -> None:
        """`edit` returns None if it has no work."""
        old = self.progress()
        if (new := edit(old)) and self._progress.change(changes.difference(old, new)):
            self._changed = True
            self._worth_keeping = True

    # The current game, which belongs to one tab at a time

    def saved_match(self) -> Match | None:
        self._game.look()
        stored = self._game.open(lambda data: None if data is None else Match.from_json(data))
        if self._own_save is not None and self._own_save != self._known_save:
            held = Match.from_json(from_text(self._own_save))
            if not self.is_stale() or (stored and _carries_on(held, stored)):
                return held
        return stored

    def catch_up(self) -> Match | None:
        """The saved game as it is now, which this tab may then carry on or replace."""
        match = self.saved_match()
        if self.is_stale():
            self._known_save, self._own_save = self._game.text, None
        return match

    def is_stale(self) -> bool:
        """Whether another tab has written the game since this one last read or wrote it."""
        return self._game.look() != self._known_save

    def save_match(self, match: Match) -> bool:
        """False, with nothing written, if this tab is stale."""
        if self.is_stale():
            return False
        # The tab's mark makes even an unchanged game differ, so that other tabs notice a takeover.
        self._own_save = to_text(match.to_json() | {"tab": self._tab})
        self._changed = True
        if match.game.winners:
            self.count_result(match)
        return True

    # Keeping the storage in line with memory

    def sync(self) -> None:
        """For when another tab has written, or this one is hidden or shown."""
        self._game.look()
        self._way_back.look()
        self._synced = True

    @property
    def has_writes(self) -> bool:
        """It asks nothing of the storage."""
        return (
            self._changed
            or self._synced
            or self._warning is not None
            or self._own_save not in (None, self._known_save)
            or any(journal.waiting for journal in self._journals)
            or any(slot.is_untidy for slot in self._slots)
        )

    def flush(self) -> Trouble | None:
        """Writes what is held in memory. It answers only the first time that this fails."""
        for slot in self._slots:
            slot.tidy()
        self._write(revive=self._changed)
        if self._worth_keeping and not self._asked_to_persist:
            self._asked_to_persist = True
            self._store.backend.persist()
        warning, self._warning = self._warning, None
        self._changed = self._synced = False
        return warning

    def _write(self, *, revive: bool) -> None:
        """Only a change made here revives lost data, so an idle tab lets a player clear it."""
        self._progress_slot.look()
        if revive and self._progress_slot.lost:
            self.progress()  # A tab that never opened it must bring it back too.
        for journal in self._journals:
            self._note(journal.write(revive=revive))
        own = self._own_save
        if (
            own
            and not self.is_stale()
            and (own != self._known_save or (revive and self._game.lost))
        ):
            self._note(self._game.put(own))
            self._known_save = self._game.text
        if revive and (way_back := self._way_back.look()) and self._way_back.lost:
            self._way_back.put(way_back)

    def _note(self, written: bool) -> None:
        if not written and not self._warned:
            self._warned = True
            self._warning = self._store.trouble or "full"

    # Imports, and data that could not be read

    def way_back(self) -> str | None:
        """The export of what the last import replaced."""
        return self._way_back.look()

    def replace_all(
        self,
        settings: Settings,
        game: Match | None,
        records: Records,
        past: History,
        progress: "Progress",
        tables: Tables,
        way_back: str,
    ) -> bool:
        """False, with nothing changed, if there is no room. Denied storage is no obstacle."""
        texts = {
            self._way_back: way_back,
            self._settings.slot: self._settings.replacement(settings),
            # No game is stored as null, which other tabs can tell from an emptied storage.
            self._game: to_text(game and game.to_json()),
            self._records.slot: self._records.replacement(records),
            self._history.slot: self._history.replacement(past),
            self._progress_slot: self._progress.replacement(progress),
        }
        by_key = {slot.key: text for slot, text in texts.items()}
        by_key |= texts_to_add(self._store, tables)
        written = all(slot.make_way() for slot in texts) and self._store.write_all(by_key)
        if not written and self._store.trouble == "full":
            return False
        self._note(written)
        for slot, text in texts.items():
            slot.assume(text)
        for journal in self._journals:
            journal.forget_changes()
        self._known_save, self._own_save = self._game.text, None
        self._worth_keeping = self._synced = True
        return True

    def kept_aside(self) -> dict[str, str]:
        kept = {name: text for slot in self._slots for name, text in slot.kept_aside().items()}
        return kept | heads_aside(self._store)

    def discard_kept_aside(self) -> None:
        for slot in self._slots:
            slot.discard_kept_aside()
        for key in heads_aside(self._store):
            self._store.write(key, None)


def _carries_on(later: Match, earlier: Match) -> bool:
    turns = earlier.game.turns
    return later.id == earlier.id and later.game.turns[: len(turns)] == turns
