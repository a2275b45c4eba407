"""A stored document that several tabs may change at once, with no change lost.

Browsers have no lock for localStorage, so a tab can write before it has seen another tab's write.
Each change therefore leaves a random mark in the document, and a note of itself under a key of its
own, which no other write can overwrite. Any tab that finds a note without its mark makes that
change again on whatever is stored now, so the tab that made it need not be open.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import dropwhile
from math import inf
from random import SystemRandom
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar

from ludo.app.storage.store import Slot
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import from_text, to_text

NOTE: Final = "change"
"""What the key of a note starts with."""
_MOST_MARKS: Final = 100
_MOST_NOTES: Final = 16


class Document(Protocol):
    def to_json(self) -> dict[str, Any]: ...


D = TypeVar("D", bound=Document)


class _Stamp(NamedTuple):
    number: int
    """The change's place among all of the document's changes, or 0 until it is first written."""
    mark: int


class _Writes(NamedTuple):
    """How often a document has been changed, and the marks of its latest changes."""

    total: int = 0
    marks: tuple[int, ...] = ()

    def plus(self, stamp: _Stamp) -> "_Writes":
        """The total never lags behind a stamp, so a mark stays for as long as it is asked for."""
        return _Writes(max(self.total + 1, stamp.number), (*self.marks, stamp.mark)[-_MOST_MARKS:])

    def can_tell(self, stamp: _Stamp) -> bool:
        """Not if the change is long past, or the document was written without marks."""
        return bool(self.marks) and self.total - stamp.number < _MOST_MARKS

    def lack(self, stamp: _Stamp) -> bool:
        return self.can_tell(stamp) and stamp.mark not in self.marks

    @staticmethod
    def of(data: object) -> "_Writes":
        match data:
            # Not the list of the earlier versions, which forgets marks after 16 writes.
            case {"writes": {"total": int(total), "marks": list(marks)}}:
                return _Writes(total, tuple(marks))
        return _Writes()


class Journal(Generic[D]):
    def __init__(
        self,
        slot: Slot,
        parse: Callable[[object], D],
        empty: Callable[[], D],
        apply: Callable[[D, object], D | None],
    ) -> None:
        """`apply` makes a change, which is JSON data. It must be safe to repeat, and returns the
        new value, or None if it has no work."""
        self.slot = slot
        self._store, self._parse, self._empty, self._apply = slot.store, parse, empty, apply
        self._value, self._writes = empty(), _Writes()
        self._parsed: str | Literal[False] | None = False
        """The text that `_value` comes from, or False until the first reading."""
        self._written: dict[_Stamp, object] = {}
        """This tab's latest changes, whose notes a full or emptied storage may lack."""
        self._unwritten: dict[_Stamp, object] = {}

    @property
    def waiting(self) -> bool:
        """Whether some change is in memory only."""
        return bool(self._unwritten)

    def read(self) -> D:
        """What is stored, with the changes that it lacks. Change it only through `change`."""
        if self.slot.look() == self._parsed and self._lost().keys() <= self._unwritten.keys():
            return self._value
        opened = self.slot.open(lambda data: (self._parse(data), _Writes.of(data)))
        self._value, self._writes = opened or (self._empty(), _Writes())
        self._parsed = self.slot.text
        held = {s: c for s, c in self._unwritten.items() if s.mark not in self._writes.marks}
        due, self._unwritten = self._lost() | held, {}
        for stamp in sorted(due, key=lambda stamp: stamp.number or inf):
            with suppress(ValueError):  # A damaged note must not cost the document.
                self._value = self._apply(self._value, due[stamp]) or self._value
            self._unwritten[stamp] = due[stamp]
        return self._value

    def change(self, change: object) -> bool:
        changed = self._apply(self.read(), change)
        if changed is not None:
            self._value = changed
            self._unwritten[_new_stamp()] = change
        return changed is not None

    def write(self, *, revive: bool = False) -> bool:
        """False if something stays in memory. `revive` also restores a document that has gone."""
        self.slot.look()
        wanted = revive and self.slot.lost
        if wanted or self._written or self._unwritten:
            self.read()
        if not self._unwritten and not (wanted and self.slot.text):
            return True
        writes, fresh = self._writes, {}
        for stamp, change in self._unwritten.items():
            writes = writes.plus(stamp)
            if not stamp.number:
                fresh[stamp._replace(number=writes.total)] = change
        text = to_text(self._value.to_json() | {"writes": writes._asdict()})
        if not self.slot.put(text):
            return False
        if not self._writes.marks:  # The numbers start afresh.
            self.forget_changes()
        self._parsed, self._writes, self._unwritten = text, writes, {}
        self._keep_notes(fresh)
        return True

    def replacement(self, value: D) -> str:
        """A text that takes the document's place, and for which every change is long past."""
        self.read()
        past = _Stamp(self._writes.total + len(self._unwritten) + _MOST_MARKS, _new_stamp().mark)
        return to_text(value.to_json() | {"writes": self._writes.plus(past)._asdict()})

    def forget_changes(self) -> None:
        self._written, self._unwritten = {}, {}
        for key in self._notes().values():
            self._store.write(key, None)

    def _lost(self) -> dict[_Stamp, object]:
        """The changes that a stale write has overwritten."""
        # Ours go in their order from the first that is lost, even if a later one had a note.
        own = dropwhile(lambda stamp: not self._writes.lack(stamp), self._written)
        lost = {stamp: self._written[stamp] for stamp in own}
        for stamp, key in self._notes().items():
            if self._writes.lack(stamp) and stamp not in lost:
                with suppress(ValueError):
                    note = read_document("change", from_text(self._store.read(key) or ""), {})
                    lost[stamp] = note.get("change")
        return lost

    def _keep_notes(self, fresh: dict[_Stamp, object]) -> None:
        oldest = self._writes.total - _MOST_NOTES
        for stamp, key in self._notes().items():
            if stamp.number <= oldest:
                self._store.write(key, None)
        self._written = {
            s: change for s, change in (self._written | fresh).items() if self._writes.can_tell(s)
        }
        # A portal's storage lists no keys, so a note there could never be found or removed.
        if self.slot.key in self._store.names():
            for stamp in list(fresh)[-_MOST_NOTES:]:
                key = f"{NOTE}.{self.slot.key}.{stamp.number}.{stamp.mark}"
                self._store.write(
                    key, to_text(write_document("change", {"change": fresh[stamp]}, {}))
                )

    def _notes(self) -> dict[_Stamp, str]:
        pattern = re.compile(rf"{NOTE}\.{self.slot.key}\.([0-9]{{1,18}})\.([0-9]{{1,9}})")
        found = filter(None, map(pattern.fullmatch, self._store.names()))
        return {_Stamp(int(each[1]), int(each[2])): each[0] for each in found}


def _new_stamp() -> _Stamp:
    return _Stamp(0, SystemRandom().getrandbits(29))
