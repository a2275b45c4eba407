"""One device's part in the game: the entries, seals and links that it adds to the log."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from ludo.online import state as rules
from ludo.online.chains import make_chain
from ludo.online.crypto import encode
from ludo.online.log import MOST_ENTRIES, UNSEALED, Log
from ludo.online.state import NO_VOTE, State, entry

_ROOM_FOR_A_SEAT: Final = 1500
"""Entries. A game of four takes about a thousand, and one of six three times as many."""


class Player:
    """It keeps what its people want, and writes that again if the branch that held it loses."""

    def __init__(self, key: str, seed: bytes, sign: Callable[[bytes], bytes]) -> None:
        self.key, self._seed, self._sign = key, seed, sign
        self.log = Log()
        self.game = 0
        """The latest game that this device's people have agreed to play."""
        self._comeback: tuple[int, int] | None = None
        """The game, and the count of returns, at which its people asked for their seats back."""
        self._wanted: tuple[int, bytes, str] | None = None
        self._vote: tuple[str, int] = ("", NO_VOTE)
        self._chain: list[str] = [""]

    @property
    def index(self) -> int | None:
        """Its place among the log's devices, while it has a seat."""
        states = self.log.states
        return (
            states[-1].index_of(self.key) if states and states[-1].plan.seats_on(self.key) else None
        )

    @property
    def is_present(self) -> bool:
        index = self.index
        return index is not None and self.log.state.devices[index].present

    @property
    def must_think(self) -> bool:
        """Whether it has yet to work out a computer's move."""
        return self.is_present and self.log.state.phase == "vote" and self._vote[0] != self.log.head

    @property
    def can_rematch(self) -> bool:
        if self.index is None:
            return False
        return len(self.log) + _ROOM_FOR_A_SEAT * len(self.log.state.plan.seats) <= MOST_ENTRIES

    def waiting_for(self) -> list[int]:
        """The devices that hold the game up."""
        log, state = self.log, self.log.state
        phase, mover = state.phase, state.mover
        if phase == "commit":
            return [index for index in state.present if state.devices[index].must_commit]
        if phase == "roll":
            return [index for index in state.present if not self._has_revealed(index)]
        if phase == "vote":
            seals = {index: log.seal_of(index) for index in state.present}
            own = self._vote[1] if self._vote[0] == log.head else NO_VOTE
            return [
                index
                for index, seal in seals.items()
                if seal.vote == NO_VOTE or not seal.meets((len(log), own))
            ]
        return [] if phase == "over" or mover is None else [mover]

    def _has_revealed(self, index: int) -> bool:
        log, device = self.log, self.log.state.devices[index]
        link = log.revealed.link(device.commitment, device.used + 1)
        return link is not None and log.seal_of(index).length == len(log)

    # What its people do. `catch_up` must follow.

    def tap(self) -> None:
        self._want(rules.TAP)

    def choose(self, place: int) -> None:
        self._want(entry(rules.MOVE, place))

    def vote(self, head: str, place: int) -> None:
        self._vote = (head, place)

    def undo(self) -> None:
        if rules.can_undo(self.log.state, self.index):
            self._wanted = None
            self._write(rules.UNDO)

    def stand_in(self, devices: list[int]) -> None:
        self._write(entry(rules.AWAY, self.index, *devices))

    def come_back(self) -> None:
        state = self.log.state
        self.game = max(self.game, state.game)
        if self.index is not None and not self.is_present:
            self._comeback = (self.game, state.devices[self.index].returns)

    def leave(self) -> None:
        """Not possible in mid-roll, where it would buy a second throw."""
        self._write(entry(rules.AWAY, self.index, self.index))

    def give(self, seat: int, key: str, name: str) -> None:
        self._write(entry(rules.GIVE, self.index, seat, key, encode(name.encode())))

    def _want(self, text: str) -> None:
        self._wanted = (self.log.state.game, self.log.state.played, text)

    def _write(self, text: str) -> bool:
        with suppress(ValueError):
            self.log.append(text)
            return True
        return False

    def catch_up(self) -> bool:
        """Adds all that is due. Returns whether the others are waiting to hear of it."""
        news = False
        while self.log:
            log, index = self.log, self.index
            if index is not None:
                news |= self._answer(log.state, index)
                if (text := self._own_entry(log.state, index)) and self._write(text):
                    continue
            if not ((text := self._agreed_entry(log.state)) and self._write(text)):
                break
        return news

    def _answer(self, state: State, index: int) -> bool:
        """Seals the log as it is. For a roll, that comes with this device's next link."""
        log, device, phase = self.log, state.devices[index], state.phase
        vote = self._vote[1] if self._vote[0] == log.head else NO_VOTE
        old = log.seals.get(self.key, UNSEALED)
        fresh = not old.meets((len(log), vote))
        if fresh:
            log.seal(self.key, vote, self._sign)
        if device.present and phase == "roll" and not self._has_revealed(index):
            log.revealed.learn(device.commitment, self._links(device.commitment)[device.used + 1])
        awaited = device.present and (phase == "roll" or vote != NO_VOTE)
        return fresh and (awaited or not old.meets(device.must_sign))

    def _own_entry(self, state: State, index: int) -> str | None:
        phase, device = state.phase, state.devices[index]
        if phase == "over":
            wanted = self.game > state.game and self.can_rematch
            return entry(rules.AGAIN, index) if wanted else None
        if not device.present:
            wanted = self._comeback == (state.game, device.returns)
            return entry(rules.BACK, index) if wanted else None
        if device.must_commit:
            if self.game < state.game:
                return None
            self._chain = make_chain(self._seed, self.log.head)
            return entry(rules.COMMIT, index, self._chain[0])
        if state.mover == index and self._wanted and self._wanted[:2] == (state.game, state.played):
            return self._wanted[2]
        return None

    def _agreed_entry(self, state: State) -> str | None:
        """The entries that have no author, and that every device adds by itself."""
        phase = state.phase
        if phase not in ("roll", "vote") or self.waiting_for():
            return None
        if phase == "roll":
            return rules.ROLL
        votes = {self.log.seal_of(index).vote for index in state.present}
        return entry(rules.MOVE, *votes) if len(votes) == 1 else None

    def _links(self, commitment: str) -> list[str]:
        """Made again from the seed after a reload, or a change of branch."""
        if self._chain[0] != commitment:
            place = self.log.entries.index(entry(rules.COMMIT, self.index, commitment))
            self._chain = make_chain(self._seed, self.log.hashes[place])
        return self._chain
