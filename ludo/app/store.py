"""Text by key, in the browser's storage while that works and in memory when it does not."""

from collections.abc import Callable
from typing import Final, Literal, Protocol

PREFIX: Final = "ludo."
"""Portals share one storage between games."""

Trouble = Literal["denied", "full"]


class Backend(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """None removes the key. False means that there was no room."""


class Store:
    def __init__(self, backend: Backend | None, warn: Callable[[Trouble], None]) -> None:
        self._backend = backend
        self._warn = warn
        self._warned = False
        self._unsaved: dict[str, str | None] = {}

    def read(self, key: str) -> str | None:
        if key in self._unsaved or self._backend is None:
            return self._unsaved.get(key)
        return self._backend.get(PREFIX + key)

    def read_shared(self, key: str) -> str | None:
        """What other tabs see under this key."""
        return self._backend.get(PREFIX + key) if self._backend is not None else None

    def write(self, key: str, text: str | None) -> None:
        """Never fails: what cannot be stored is kept in memory, with one warning."""
        if self._backend is None or not self.try_write(key, text):
            self.hold(key, text)

    def try_write(self, key: str, text: str | None) -> bool:
        """Changes nothing, and says so, if there is no room."""
        if self._backend is None:
            self._unsaved[key] = text
        elif self._backend.put(PREFIX + key, text):
            self._unsaved.pop(key, None)
        else:
            return False
        return True

    def hold(self, key: str, text: str | None) -> None:
        """Writes to memory only."""
        self._unsaved[key] = text
        if not self._warned:
            self._warned = True
            self._warn("denied" if self._backend is None else "full")

    def release(self, key: str) -> None:
        """Forgets what memory holds in place of the stored text."""
        if self._backend is not None:
            self._unsaved.pop(key, None)
