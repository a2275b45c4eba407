"""A game's log: its entries, and the signatures and links that prove them.

Each entry's hash covers all before it, so a player's latest signature, the seal, stands for all
earlier ones. A whole game therefore needs one seal from each player and one link from each chain.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from ludo.formats.fields import field, short_list
from ludo.online.crypto import Identity, Signatures, digest, is_signed
from ludo.online.game.chains import Revealed
from ludo.online.game.entries import COMMIT, MOST_PLAYERS, after, opening
from ludo.online.game.state import GameState

MOST_ENTRIES: Final = 20_000


class Seal(NamedTuple):
    length: int = 0
    signature: str = ""


class Rank(NamedTuple):
    """Of two branches of a game, the higher stands. It depends on the branch alone, so all devices
    choose alike, and no amount of lone play outweighs one entry that two have signed."""

    confirmed_by_first_players: int
    confirmed: int
    length: int
    played: int
    head: str


class GameLog:
    def __init__(self, entries: Iterable[str] = ()) -> None:
        self.entries: list[str] = []
        self.hashes = [""]
        """Of the first 0, 1, 2, ... entries."""
        self.states: list[GameState] = []
        """After each entry."""
        self.seals: dict[str, Seal] = {}
        self.revealed = Revealed()
        for entry in entries:
            self.append(entry)

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def id(self) -> str:
        return self.hashes[1]

    @property
    def state(self) -> GameState:
        return self.states[-1]

    @property
    def head(self) -> str:
        return self.hashes[-1]

    def sealed_by(self, key: str) -> int:
        return self.seals[key].length if key in self.seals else 0

    def confirmed(self, keys: Iterable[str] | None = None) -> int:
        """How many entries two of these players, or of all, have signed."""
        return sorted([0, 0, *map(self.sealed_by, self.seals if keys is None else keys)])[-2]

    @property
    def rank(self) -> Rank:
        first = self.confirmed(self.states[0].players)
        return Rank(first, self.confirmed(), len(self), len(self.state.played), self.head)

    def append(self, entry: str) -> None:
        """Raises ValueError, with nothing changed, if the entry cannot come next."""
        if len(self) >= MOST_ENTRIES:
            raise ValueError(f"a log has at most {MOST_ENTRIES} entries")
        state = after(self.state, entry, self.head, self.revealed) if self else opening(entry)
        self.hashes.append(digest("game entry", self.head + entry))
        self.entries.append(entry)
        self.states.append(state)

    def seal(self, me: Identity) -> None:
        if self.sealed_by(me.key) < len(self):
            self.seals[me.key] = Seal(len(self), me.sign(f"ludo game {self.head}"))

    def shared_with(self, other: "GameLog") -> int:
        """How many entries the two have in common."""
        shared = min(len(self), len(other))
        while self.hashes[shared] != other.hashes[shared]:
            shared -= 1
        return shared

    # Between devices

    def excerpt(self, count: int = MOST_ENTRIES) -> dict[str, Any]:
        """The last `count` entries, with all that proves them to a device that has the rest."""
        start = max(0, len(self) - count)
        return {
            "start": start,
            "after": self.hashes[start],
            "entries": " ".join(self.entries[start:]),
            "seals": [list(self.seals.get(key, Seal())) for key in self.state.players],
            "links": {each: self.revealed.latest(each) for each in self._commitments(start)},
        }

    def read(self, excerpt: object, signatures: Signatures) -> "GameLog | None":
        """The sender's log, checked, with what we can add to its proof. If it is part of ours, the
        result is ours with what it adds. None if the excerpt starts from entries that we lack."""
        start, entries = field(excerpt, "start", int), field(excerpt, "entries", str).split(" ")
        if start < 0 or self.hashes[start : start + 1] != [field(excerpt, "after", str)]:
            return None
        shared = start
        for ours, theirs in zip(self.entries[start:], entries, strict=False):
            if ours != theirs:
                break
            shared += 1
        fresh, links = entries[shared - start :], field(excerpt, "links", dict)
        log = self._cut_to(shared if fresh else len(self))
        for commitment in log._commitments(start):
            log.revealed.learn(commitment, links.get(commitment, commitment))
        for entry in fresh:
            log.append(entry)
            for commitment in _commitments_in([entry]):
                log.revealed.learn(commitment, links.get(commitment, commitment))
        log._add_seals(short_list(excerpt, "seals", MOST_PLAYERS), signatures)
        log._check_seals()
        return log

    def _commitments(self, start: int) -> list[str]:
        """Those in use after `start` entries, and all later ones."""
        then = self.states[start - 1 : start]
        deals = [deal for state in then for deal in (state.deal, state.dealing) if deal]
        old = [commitment for deal in deals for commitment in deal.commitments]
        return old + _commitments_in(self.entries[start:])

    def _cut_to(self, length: int) -> "GameLog":
        log = GameLog()
        log.entries, log.states = self.entries[:length], self.states[:length]
        log.hashes = self.hashes[: length + 1]
        log.seals = {key: seal for key, seal in self.seals.items() if seal.length <= length}
        log.revealed = self.revealed.copy()
        return log

    def _add_seals(self, listed: list[Any], signatures: Signatures) -> None:
        for key, data in zip(self.state.players, listed, strict=False):
            if not isinstance(data, list) or list(map(type, data)) != [int, str]:
                raise ValueError("a seal is a length and a signature")
            if (seal := Seal(*data)).length <= self.sealed_by(key):
                continue
            if seal.length > len(self):
                raise ValueError("a seal is for entries that are not there")
            statement = f"ludo game {self.hashes[seal.length]}"
            if not is_signed(signatures, key, seal.signature, statement):
                raise ValueError("a seal is forged")
            self.seals[key] = seal

    def _check_seals(self) -> None:
        state = self.state
        lengths = list(map(self.sealed_by, state.players))
        if any(has < needs for has, needs in zip(lengths, state.must_sign, strict=True)):
            raise ValueError("an entry lacks the seal of the player who made it")
        if max(lengths) < len(self):
            raise ValueError("the last entry has nobody's seal")
        if self.confirmed() < state.last_roll:
            raise ValueError("a roll lacks the seals of two players")


def _commitments_in(entries: list[str]) -> list[str]:
    return [entry.split(":")[1] for entry in entries if entry[0] == COMMIT]
