"""A stored document that several tabs may change at once, with no change lost.

Browsers have no lock for localStorage, so a tab can write before it has seen another tab's write.
Each tab therefore keeps its changes as functions, and each write leaves a random mark in the
document. A change that was never written, or whose mark is missing, is made again on whatever is
stored now.
"""

from collections.abc import Callable
from random import SystemRandom
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar

from ludo.app.store import Slot
from ludo.formats.fields import to_text

_MOST_MARKS: Final = 16
_MOST_WRITTEN_CHANGES: Final = 100


class Document(Protocol):
    def to_json(self) -> dict[str, Any]: ...


D = TypeVar("D", bound=Document)


class _Writes(NamedTuple):
    """How often a document has been written, and the marks of its latest writes."""

    total: int = 0
    marks: tuple[int, ...] = ()

    def plus_one(self) -> "_Writes":
        mark = SystemRandom().getrandbits(29)
        return _Writes(self.total + 1, (*self.marks, mark)[-_MOST_MARKS:])

    def lack(self, write: "_Writes") -> bool:
        """False too where the marks cannot tell: the write is long past, or there are none."""
        recent = self.total - write.total < _MOST_MARKS
        return recent and bool(self.marks) and write.marks[-1] not in self.marks

    @staticmethod
    def of(data: object) -> "_Writes":
        match data:
            case {"writes": [int(total), list(marks)]}:
                return _Writes(total, tuple(marks))
        return _Writes()


class Journal(Generic[D]):
    def __init__(self, slot: Slot, parse: Callable[[object], D], empty: Callable[[], D]) -> None:
        self.slot = slot
        self._parse, self._empty = parse, empty
        self._value, self._writes = empty(), _Writes()
        self._parsed: str | Literal[False] | None = False
        """The text that `_value` comes from, or False until the first reading."""
        self._written: list[tuple[Callable[[D], D | None], _Writes]] = []
        self._unwritten: list[Callable[[D], D | None]] = []

    @property
    def waiting(self) -> bool:
        """Whether some change is in memory only."""
        return bool(self._unwritten)

    def read(self) -> D:
        """What is stored, with this tab's changes. Change it only through `change`."""
        if self.slot.look() != self._parsed:
            opened = self.slot.open(lambda data: (self._parse(data), _Writes.of(data)))
            self._value, writes = opened or (self._empty(), _Writes())
            self._parsed, self._writes = self.slot.text, writes
            self._unwritten[:0] = [change for change, at in self._written if writes.lack(at)]
            self._written = [(change, at) for change, at in self._written if not writes.lack(at)]
            for change in self._unwritten:
                self._value = change(self._value) or self._value
        return self._value

    def change(self, change: Callable[[D], D | None]) -> bool:
        """`change` must be safe to repeat. It returns the new value, or None if it has no work."""
        changed = change(self.read())
        if changed is not None:
            self._value = changed
            self._unwritten.append(change)
        return changed is not None

    def write(self, *, revive: bool = False) -> bool:
        """False if something stays in memory. `revive` also restores a document that has gone."""
        self.slot.look()
        wanted = revive and self.slot.lost
        if wanted or self._written or self._unwritten:
            self.read()
        if not self._unwritten and not (wanted and self.slot.text):
            return True
        writes = self._writes.plus_one()
        text = to_text(self._value.to_json() | {"writes": writes})
        if not self.slot.put(text):
            return False
        self._parsed, self._writes = text, writes
        self._written += [(change, writes) for change in self._unwritten]
        del self._written[:-_MOST_WRITTEN_CHANGES]
        self._unwritten = []
        return True

    def replacement(self, value: D) -> str:
        """A text that takes the document's place, and that no tab will take for a lost write."""
        self.read()
        return to_text(value.to_json() | {"writes": self._writes.plus_one()})

    def forget_changes(self) -> None:
        self._written, self._unwritten = [], []
