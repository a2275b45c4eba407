"""A room's log: its entries, the signatures and links that prove them, and the choice of a branch.

Each entry's hash covers all before it, so a device's latest signature, its seal, stands for all its
earlier ones. A whole game therefore needs one seal and one link from each device.
"""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ludo.formats.fields import field, short_list
from ludo.online.chains import Revealed
from ludo.online.crypto import SIGNATURE_BYTES, Signatures, decode, digest, encode
from ludo.online.state import (
    COMMIT,
    MOST_DEVICES,
    MOVE,
    NO_VOTE,
    ROLL,
    TAP,
    State,
    after,
    opening,
    stood_in_for,
)

MOST_ENTRIES: Final = 20_000


class Seal(NamedTuple):
    length: int
    vote: int
    """The move that the signer's own engine finds for the computer whose turn it is."""
    signature: str

    def meets(self, need: tuple[int, int]) -> bool:
        length, vote = need
        return self.length > length or (self.length == length and vote in (NO_VOTE, self.vote))


UNSEALED: Final = Seal(0, NO_VOTE, "")


class Log:
    def __init__(self) -> None:
        self.entries: list[str] = []
        self.hashes = [""]
        """Of the first 0, 1, 2, ... entries."""
        self.states: list[State] = []
        """After each entry."""
        self.seals: dict[str, Seal] = {}
        self.revealed = Revealed()

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def head(self) -> str:
        return self.hashes[-1]

    def passed(self, length: int, head: str) -> bool:
        return self.hashes[length : length + 1] == [head]

    def seal_of(self, index: int) -> Seal:
        return self.seals.get(self.state.devices[index].key, UNSEALED)

    def last_state_of(self, game: int) -> State:
        return self.states[bisect_right(self.states, game, key=lambda state: state.game) - 1]

    def opener_of(self, game: int) -> str:
        """The key of the device that asked for this rematch."""
        place = bisect_right(self.states, game - 1, key=lambda state: state.game)
        return self.states[place].devices[int(self.entries[place].partition(":")[2])].key

    def state_once_done(self, game: int, seat: int) -> State:
        """The game's state when this seat had nothing left to play, or else its latest."""

        def stage(state: State) -> tuple[int, bool]:
            finished = seat in state.position.finished and not state.plan.rules.teams
            return state.game, finished or state.position.over

        last = self.last_state_of(game)
        if not stage(last)[1]:
            return last
        return self.states[bisect_right(self.states, (game, False), key=stage)]

    def append(self, entry: str) -> None:
        """Raises ValueError, with nothing changed, if the entry cannot come next."""
        if len(self) >= MOST_ENTRIES:
            raise ValueError(f"a log has at most {MOST_ENTRIES} entries")
        state = after(self.state, entry, self.revealed) if self.entries else opening(entry)
        self.hashes.append(digest("entry", self.head + entry))
        self.entries.append(entry)
        self.states.append(state)

    def seal(self, key: str, vote: int, sign: Callable[[bytes], bytes]) -> None:
        self.seals[key] = Seal(len(self), vote, encode(sign(_statement(self.head, vote))))

    # Between devices

    def excerpt(self, count: int = MOST_ENTRIES) -> dict[str, Any]:
        """The last `count` entries, with all that proves them to a device that has the rest."""
        start = max(0, len(self) - count)
        commitments = self._commitments(start, self.entries[start:])
        return {
            "start": start,
            "after": self.hashes[start],
            "entries": " ".join(self.entries[start:]),
            "seals": [list(self.seal_of(index)) for index in range(len(self.state.devices))],
            "links": {each: self.revealed.latest(each) for each in commitments},
        }

    def _commitments(self, start: int, entries: list[str]) -> list[str]:
        """Those in use after `start` entries, and those that `entries` add."""
        old = [device.commitment for device in self.states[start - 1].devices] if start else []
        new = [entry.rpartition(":")[2] for entry in entries if entry.startswith(COMMIT)]
        return [each for each in old + new if each]

    def read(self, excerpt: object, signatures: Signatures) -> "Log | None":
        """The sender's log, checked, with what we can add to its proof. If it is part of ours, the
        result is ours with what it adds. None if the excerpt starts from entries that we lack."""
        start, entries = field(excerpt, "start", int), field(excerpt, "entries", str).split(" ")
        if start < 0 or not self.passed(start, field(excerpt, "after", str)):
            return None
        shared = start + shared_length(self.entries[start:], entries)
        fresh = entries[shared - start :]
        log = self._cut_to(shared if fresh else len(self))
        links = field(excerpt, "links", dict)
        for commitment in self._commitments(start, entries[: shared - start]):
            log.revealed.learn(commitment, links.get(commitment, commitment))
        for entry in fresh:
            log.append(entry)
            for commitment in log._commitments(0, [entry]):
                log.revealed.learn(commitment, links.get(commitment, commitment))
        log._add_seals(short_list(excerpt, "seals", MOST_DEVICES), signatures)
        return log

    def _cut_to(self, length: int) -> "Log":
        log = Log()
        log.entries, log.states = self.entries[:length], self.states[:length]
        log.hashes = self.hashes[: length + 1]
        log.seals = {key: seal for key, seal in self.seals.items() if seal.length <= length}
        log.revealed = self.revealed.copy()
        return log

    def _add_seals(self, listed: list[Any], signatures: Signatures) -> None:
        for device, data in zip(self.state.devices, listed, strict=False):
            new, old = _seal(data), self.seals.get(device.key, UNSEALED)
            later = (new.length, new.vote != NO_VOTE) > (old.length, old.vote != NO_VOTE)
            if new.meets(device.must_sign) and (later or not old.meets(device.must_sign)):
                if not 0 < new.length <= len(self):
                    raise ValueError("a seal is for entries that are not there")
                statement = _statement(self.hashes[new.length], new.vote)
                signature = decode(new.signature, SIGNATURE_BYTES)
                if not signatures.verify(decode(device.key), signature, statement):
                    raise ValueError("a seal is forged")
                self.seals[device.key] = new
        for index, device in enumerate(self.state.devices):
            if not self.seal_of(index).meets(device.must_sign):
                raise ValueError("an entry lacks the seal of a device that it needs")

    # Branches

    def fork_with(self, other: "Log") -> int:
        """How many entries the two share."""
        shorter = min(len(self), len(other))
        if self.hashes[shorter] == other.hashes[shorter]:
            return shorter
        return shared_length(self.entries, other.entries)

    def gives_way_to(self, other: "Log") -> bool:
        fork = self.fork_with(other)
        if fork == len(self):
            return True
        table = self._table_at(fork)
        return other._standing(table, fork) > self._standing(table, fork)

    def _standing(self, table: list[str], fork: int) -> tuple[object, ...]:
        """How many of the table have signed this branch, then how far all of those have played on
        it. Neither length nor owed counts may count: a device could pad a branch with them, to void
        a roll that it has seen."""
        backing, first = self._backing(table, fork), self.entries[fork]
        state = self.states[min(backing, default=fork + 1) - 1]
        progress = (state.game, state.rolls, not state.moves, state.phase == "roll")
        return len(backing), progress, first.startswith((TAP, ROLL, MOVE)), first

    def lone_stand_ins(self, other: "Log") -> set[str]:
        """The devices that `other` hands to a computer on the word of just one device."""
        fork = self.fork_with(other)
        return {
            other.states[place].devices[index].key
            for place in range(fork, len(other))
            for index in stood_in_for(other.entries[place])
            if len(other._backing(self._table_at(fork), place)) < 2
        }

    def _table_at(self, length: int) -> list[str]:
        return [device.key for device in self.states[max(length, 1) - 1].devices if device.present]

    def _backing(self, table: list[str], beyond: int) -> list[int]:
        lengths = (self.seals.get(key, UNSEALED).length for key in table)
        return sorted(length for length in lengths if length > beyond)


def shared_length(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _statement(head: str, vote: int) -> bytes:
    return f"ludo seal {head} {vote}".encode()


def _seal(data: object) -> Seal:
    if not isinstance(data, list) or list(map(type, data)) != [int, int, str]:
        raise ValueError("a seal is a length, a vote and a signature")
    if not NO_VOTE <= data[1] < 100:
        raise ValueError("a vote is the place of a move")
    return Seal(*data)
