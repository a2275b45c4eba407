"""A portal's account, which takes in what was played without it, as when its SDK was blocked."""

from contextlib import suppress
from typing import Final, NamedTuple
from zlib import crc32

from ludo.app.matches.match import Match
from ludo.app.storage.history import History
from ludo.app.storage.journal import NOTE
from ludo.app.storage.progress import Progress, with_names
from ludo.app.storage.records import Records
from ludo.app.storage.rooms import ROOM_KEYS
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import PREFIX, Backend, Store
from ludo.app.storage.tables import key_of, stored_tables, texts_to_add
from ludo.app.storage.vault import GAME
from ludo.formats.fields import from_text, to_text

_RECEIPT: Final = "taken-in"
"""In the account: the checksum of the saves that it took in last."""
_LIST: Final = PREFIX + "table-keys"


class Account:
    """A portal lists no keys, and tables are found by theirs. So those are noted under one more."""

    def __init__(self, portal: Backend) -> None:
        self._portal = portal

    def get(self, key: str) -> str | None:
        return self._portal.get(key)

    def put(self, key: str, text: str | None) -> bool:
        """The list may name a key that holds nothing, but never misses one."""
        if ".table." not in key:
            return self._portal.put(key, text)
        keys = self.listed()
        if text is None:
            others = " ".join(each for each in keys if each != key)
            return self._portal.put(key, None) and self._portal.put(_LIST, others or None)
        is_listed = key in keys or self._portal.put(_LIST, " ".join([*keys, key]))
        return is_listed and self._portal.put(key, text)

    def listed(self) -> list[str]:
        return (self._portal.get(_LIST) or "").split()

    def persist(self) -> None:
        self._portal.persist()


class _Saves(NamedTuple):
    settings: Settings
    records: Records
    history: History
    progress: Progress


def take_in(browser: Store, account: Store, first_settings: Settings) -> None:
    """What is damaged, too new or too large stays where it is, and the next start tries again."""
    with suppress(ValueError):
        _take_saves(browser, account, first_settings)
    with suppress(ValueError):
        _take_game(browser, account)
    _take_rooms(browser, account)
    _take_tables(browser, account)


def _take_saves(browser: Store, account: Store, first_settings: Settings) -> None:
    texts = [browser.read(key) for key in _Saves._fields]
    if not any(texts):
        return
    receipt = str(crc32(to_text(texts).encode()))
    # An SDK uploads some time after a write, so only a later start knows that it arrived.
    if account.read(_RECEIPT) == receipt:
        for key in (*_Saves._fields, *(key for key in browser.names() if key.startswith(NOTE))):
            browser.write(key, None)
        return
    kept, apart = _saves_in(account, first_settings), _saves_in(browser, first_settings)
    summed = kept.records.absorb(apart.records)
    for entry in apart.history.entries:
        if entry.id not in kept.progress.counted and kept.history.add(entry) and not summed:
            kept.records.count(entry.open())
    merged = kept._replace(
        settings=_merged_settings(kept.settings, apart.settings, first_settings),
        progress=_merged_progress(kept.progress, apart.progress),
    )
    documents = {key: to_text(part.to_json()) for key, part in merged._asdict().items()}
    account.write_all(documents | {_RECEIPT: receipt})


def _saves_in(store: Store, first_settings: Settings) -> _Saves:
    empty = _Saves(first_settings, Records(), History(), Progress())
    return _Saves._make(
        part.from_json(from_text(text)) if (text := store.read(key)) else part
        for key, part in empty._asdict().items()
    )


def _merged_settings(kept: Settings, apart: Settings, first: Settings) -> Settings:
    chosen = {
        name: value for name, value in apart._asdict().items() if value != getattr(first, name)
    }
    merged = kept
    for rule_set in apart.rule_sets:
        merged = merged.using(rule_set)
    return kept._replace(**chosen)._replace(rule_sets=merged.rule_sets)


def _merged_progress(kept: Progress, apart: Progress) -> Progress:
    """The rating and the families' scores follow from the history, as after any game."""
    for day, attempt in apart.puzzles.items():
        if day not in kept.puzzles or (attempt.end and not kept.puzzles[day].end):
            kept = kept.with_puzzle(day, attempt)
    return kept.joined(apart)._replace(beaten=with_names(kept.beaten, *apart.beaten))


def _take_game(browser: Store, account: Store) -> None:
    """Of two unfinished games, the older waits in the browser until the newer is over."""
    text, kept_text = browser.read(GAME), account.read(GAME)
    if not text:
        return
    past = account.read("history")
    ended = [entry.id for entry in History.from_json(from_text(past)).entries] if past else []
    apart, kept = _unfinished(text, ended), _unfinished(kept_text, ended)
    both = apart and kept and apart.id != kept.id
    if not kept or (apart and _recency(apart) > _recency(kept)):
        if account.write(GAME, text if apart else None):
            browser.write(GAME, kept_text if both else None)
    elif not both:
        browser.write(GAME, None)


def _unfinished(text: str | None, ended: list[str]) -> Match | None:
    match = Match.from_json(data) if (data := text and from_text(text)) else None
    return match if match and not match.game.over and match.id not in ended else None


def _recency(match: Match) -> tuple[int, int]:
    return match.started, len(match.game.turns)


def _take_rooms(browser: Store, account: Store) -> None:
    for key in ROOM_KEYS:
        if text := browser.read(key):
            free = [each for each in ROOM_KEYS if not account.read(each)]
            if text in map(account.read, ROOM_KEYS) or (free and account.write(free[0], text)):
                browser.write(key, None)


def _take_tables(browser: Store, account: Store) -> None:
    """A table that the account has too stays in the browser, since it may hold another member."""
    for table, parts in stored_tables(browser).items():
        if (texts := texts_to_add(account, {table: parts})) and account.write_all(texts):
            for part in parts:
                browser.write(key_of(table, part), None)
