"""The browser's storage, which may be full, fail, or be emptied at any moment."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Final, Literal, NamedTuple, Protocol, TypeVar

from ludo.formats.errors import TooNewError
from ludo.formats.fields import from_text

T = TypeVar("T")

PREFIX: Final = "ludo."
"""Portals share one storage between games."""

Trouble = Literal["denied", "full"]


class Backend(Protocol):
    """`get`, `put` and `listed` raise OSError while the storage is denied or broken."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """None removes the key. False means that there was no room."""

    def listed(self) -> list[str]:
        """The keys in use."""

    def persist(self) -> None:
        """Asks the browser not to evict the data."""


class SetAside(NamedTuple):
    """Stored data that could not be read and was moved out of the way."""

    key: str
    too_new: bool
    cause: str
    """In English, for the console."""


class Store:
    """Never raises. `trouble` says why the last call failed, and is None if it did not."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.trouble: Trouble | None = None

    def read(self, key: str) -> str | None:
        self.trouble = "denied"
        with suppress(OSError):
            text = self.backend.get(PREFIX + key)
            self.trouble = None
            return text
        return None

    def names(self) -> list[str]:
        """The game's keys. It leaves `trouble` as it is."""
        with suppress(OSError):
            keys = self.backend.listed()
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
        return []

    def write(self, key: str, text: str | None) -> bool:
        self.trouble = "denied"
        with suppress(OSError):
            self.trouble = None if self.backend.put(PREFIX + key, text) else "full"
        return self.trouble is None

    def write_all(self, texts: dict[str, str]) -> bool:
        """Writes every text, or none."""
        replaced: dict[str, str | None] = {}
        for key, text in texts.items():
            previous = self.read(key)
            if self.trouble or not self.write(key, text):
                trouble = self.trouble
                for written in reversed(replaced):
                    self.write(written, replaced[written])
                self.trouble = trouble
                return False
            replaced[key] = previous
        return True


class Slot:
    """One key. It remembers the latest text, which outlives a storage that fails or is emptied."""

    def __init__(self, store: Store, key: str, explain: Callable[[SetAside], None]) -> None:
        self.key = key
        self.text: str | None = None
        self.lost = False
        """Whether `text` has gone from the storage."""
        self.store = store
        self._explain = explain
        self._last_readable: str | None = None
        self._unreadable: str | None = None
        """What still lies under the key, until there is a copy of it."""
        self._taken_back = False
        self.is_untidy = False
        """Whether `open` has left something for `tidy` to write."""
        self.look()

    def look(self) -> str | None:
        found = self.store.read(self.key)
        if not self.store.trouble:
            if found != self._unreadable:
                self._unreadable = None
            if found is None or found == self._unreadable:
                self.lost = self.text is not None
            else:
                self.text, self.lost = found, False
        return self.text

    def open(self, parse: Callable[[object], T]) -> T | None:
        """Parses `text`. If that fails it is set aside, and the last good text stands in."""
        if self.text is None:
            self._take_back(parse)
        while (text := self.text) is not None:
            try:
                value = parse(from_text(text))
            except ValueError as error:
                self._unreadable = text
                self.text = None if self._last_readable == text else self._last_readable
                self.is_untidy = True
                self._explain(SetAside(self.key, isinstance(error, TooNewError), str(error)))
            else:
                self._last_readable = text
                return value
        return None

    def tidy(self) -> None:
        """Moves aside what `open` could not read, and puts in place what it took back."""
        if self.is_untidy and self.make_way() and self._taken_back and self.lost and self.text:
            self.put(self.text)
        self.is_untidy = self._taken_back = False

    def put(self, text: str) -> bool:
        if not self.make_way() or not self.store.write(self.key, text):
            return False
        if self.lost:
            for name, copy in list(self._copies().items())[-1:]:
                if copy == self.text:  # An older release's tab put it there: see `_take_back`.
                    self.store.write(name, None)
        self.assume(text)
        return True

    def assume(self, text: str) -> None:
        """Takes `text` as the latest that was stored."""
        self.text = self._last_readable = text
        self.lost = False

    def make_way(self) -> bool:
        """Whether the key may be written: never blindly, and never over data that has no copy."""
        self.look()
        if self.store.trouble:
            return False
        if self._unreadable is not None:
            copies = self._copies()
            name = self._copy_name(len(copies) + 1)
            copied = self._unreadable in copies.values()
            if self.store.trouble or not (copied or self.store.write(name, self._unreadable)):
                return False
            self._remove_unreadable()
        return True

    def kept_aside(self) -> dict[str, str]:
        copies = self._copies()
        return copies if self._unreadable is None else copies | {self.key: self._unreadable}

    def discard_kept_aside(self) -> None:
        for name in self._copies():
            self.store.write(name, None)
        self.look()
        if self._unreadable is not None:
            self._remove_unreadable()

    def _take_back(self, parse: Callable[[object], object]) -> None:
        """A tab that still runs an older release sets aside what this one can read."""
        for copy in list(self._copies().values())[-1:]:
            with suppress(ValueError):
                parse(from_text(copy))
                self.text, self._taken_back, self.is_untidy = copy, True, True

    def _remove_unreadable(self) -> None:
        if self.store.write(self.key, None):
            self._unreadable = None

    def _copies(self) -> dict[str, str]:
        copies = {}
        for name in map(self._copy_name, count(1)):
            if (text := self.store.read(name)) is None:
                break
            copies[name] = text
        return copies

    def _copy_name(self, number: int) -> str:
        return f"aside.{self.key}.{number}"
