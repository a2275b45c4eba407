"""One device's part in one game: what it adds to the log, and what it takes from others."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from ludo.online.crypto import Identity, encode
from ludo.online.game import entries
from ludo.online.game.dealing import Dealer
from ludo.online.game.entries import entry
from ludo.online.game.log import MOST_ENTRIES, GameLog
from ludo.online.game.state import GameState
from ludo.online.network.presence import ASLEEP_AFTER, Presence

PATIENCE: Final = 10.0
"""Seconds for a device that is heard, but does not give an answer that takes no thought."""
_PAUSE: Final = 1.0
"""Before a computer plays for a sleeper, so that people can follow."""
_DEAL_AGAIN_AFTER: Final = 30.0


class Waiting(NamedTuple):
    why: Literal["connection", "dice", "turn", "asleep", "computer", "over"]
    members: tuple[str, ...] = ()
    seconds_left: float | None = None
    """On the turn's clock."""


class _Wish(NamedTuple):
    """What a person here asked for. It is written again if the branch that held it loses."""

    entry: str
    is_due: Callable[[GameState], bool]


class Participant:
    def __init__(self, log: GameLog, me: Identity, presence: Presence) -> None:
        self.log, self._me, self._presence = log, me, presence
        self._dealer = Dealer(me)
        self._wishes: dict[str, _Wish] = {}
        self._thoughts: dict[str, int] = {}
        self._doubted: tuple[str, GameState] | None = None
        """Where another player's branch has a computer's move that we have not checked."""
        self._covered: set[str] = set()
        self._head, self._step = "", ("", False, False)
        self._head_since = self._step_since = presence.now
        self._asked_for_deal = -_DEAL_AGAIN_AFTER

    @property
    def state(self) -> GameState:
        return self.log.state

    @property
    def index(self) -> int | None:
        """Its place among the players, while it has a seat."""
        key = self._me.key
        return self.state.players.index(key) if key in self.state.plan.members else None

    @property
    def is_asked(self) -> bool:
        state = self.state
        return state.phase in ("tap", "choose") and state.mover == self.index

    @property
    def to_think(self) -> tuple[str, GameState] | None:
        """A head and its state, if a computer's move there has yet to be worked out for `thought`.
        Every device must find the same move."""
        own = self.state.phase == "think" and self.index is not None
        for each in ((self.log.head, self.state) if own else None, self._doubted):
            if each and each[0] not in self._thoughts:
                return each
        return None

    @property
    def waiting(self) -> Waiting:
        state, mover = self.state, self.state.mover
        if state.phase == "over":
            return Waiting("over")
        if not self._presence.connected:
            return Waiting("connection")
        if state.phase in ("deal", "roll"):
            return Waiting("dice", tuple(state.players[each] for each in self._awaited()))
        if mover is None:
            return Waiting("computer")
        runs = state.plan.clock and self._others()
        left = max(0.0, state.plan.clock - self._waited(self._step_since)) if runs else None
        return Waiting(
            "turn" if mover in self._awake() else "asleep", (state.players[mover],), left
        )

    @property
    def stalled(self) -> float:
        """The seconds since the log last grew."""
        return self._waited(self._head_since)

    # What its people do

    def tap(self) -> None:
        self._wish_now(entries.TAP, "tap")

    def choose(self, place: int) -> None:
        if not 0 <= place < len(self.state.moves):
            raise ValueError(f"there is no move {place}")
        self._wish_now(entry(entries.MOVE, place), "choose")

    def thought(self, head: str, place: int) -> None:
        self._thoughts = dict(list(self._thoughts.items())[-8:]) | {head: place}

    def undo(self) -> None:
        self._wishes.pop("turn", None)
        undos = self.state.undos
        if self.state.can_undo(self.index):
            self._wishes["turn"] = _Wish(
                entries.UNDO, lambda state: state.undos == undos and state.can_undo(self.index)
            )

    def judge(self, accept: bool) -> None:
        """The lone rolls of others that are now in the log, and no later ones."""
        own, length = self.state.index_of(self._me.key), len(self.log)
        self._wishes["judge"] = _Wish(
            entry(entries.ACCEPT if accept else entries.REFUSE, own),
            lambda state: any(each.before.length <= length for each in state.to_judge(own)),
        )

    def give(self, seat: int, key: str, name: str) -> None:
        """A computer's seat, or that of somebody who is away."""
        owner = self.state.plan.seat(seat).member
        if self.index is None or key in self.state.plan.members:
            raise ValueError("a player gives a seat to somebody who has none")
        if owner and self.state.players.index(owner) in self._others():
            raise ValueError("that seat's player is here")
        if key not in self.state.players and len(self.state.players) >= entries.MOST_PLAYERS:
            raise ValueError("the game has had too many players")
        self._wishes[f"give {seat}"] = _Wish(
            entry(entries.GIVE, self.index, seat, key, encode(name.encode())),
            lambda state: (
                state.phase in ("tap", "choose", "think")
                and state.plan.seat(seat).member == owner
                and key not in state.plan.members
                and len({*state.players, key}) <= entries.MOST_PLAYERS
            ),
        )

    def play_for(self, key: str) -> None:
        """Where there is no clock: lets a computer play this sleeper's turns until they wake."""
        self._covered.add(key)

    def _wish_now(self, text: str, phase: str) -> None:
        played, undos = self.state.played, self.state.undos
        self._wishes["turn"] = _Wish(
            text,
            lambda s: (s.played, s.undos, s.phase) == (played, undos, phase) and self.is_asked,
        )

    # What it adds

    def catch_up(self) -> bool:
        """Adds all that is due. Returns whether the others are waiting to hear of it."""
        log, length = self.log, len(self.log)
        self._note_progress()
        if self.index is None or not self._presence.connected:
            return False
        while len(log) < MOST_ENTRIES and (text := self._next_entry()):
            log.append(text)
            self._note_progress()
            if self.index is None:  # It has given its own seat away.
                break
        dealing, sealed = self.state.dealing, log.sealed_by(self._me.key)
        if len(log) > length or not dealing or self._was_told_truly():
            log.seal(self._me)
        needed = self.state.phase in ("roll", "deal", "over")
        return len(log) > length or (needed and sealed < log.sealed_by(self._me.key))

    def _next_entry(self) -> str | None:
        state, phase = self.state, self.state.phase
        wished = next((w.entry for w in self._wishes.values() if w.is_due(state)), None)
        if wished and wished[0] in (entries.ACCEPT, entries.REFUSE):
            return wished
        if phase == "deal":
            return self._deal_entry()
        if phase == "over":
            return None
        if self._wants_new_dice():
            self._asked_for_deal = self._presence.now
            return entry(entries.DEAL, *self._awake())
        if phase == "roll":
            return self._roll_entry()
        if wished:
            return wished
        if phase == "think":
            place = self._thoughts.get(self.log.head)
            return None if place is None else entry(entries.MOVE, place)
        return entries.STAND_IN if self._turn_is_over(1.0) else None

    def _wants_new_dice(self) -> bool:
        state = self.state
        if state.deal.is_usable:
            rested = self._presence.now - self._asked_for_deal >= _DEAL_AGAIN_AFTER
            left_out = self.index not in state.deal.holders
            return left_out and rested and state.phase != "roll" and bool(self._others())
        just_failed = self.log.entries[-1] == entries.DEAL
        return not just_failed and state.phase in ("tap", "roll") and bool(self._others())

    def _deal_entry(self) -> str | None:
        deal, awaited = self.state.dealing, self._awaited()
        assert deal is not None
        if not self._was_told_truly():
            return None  # It withholds its seal, and the others deal without it.
        if awaited == [self.index] and len(deal.commitments) < len(deal.holders):
            return self._dealer.commit_entry(deal, self.state.players)
        if not awaited:
            return entries.DEALT
        if not self._has_given_up_on(awaited):
            return None
        rest = [each for each in self._awake() if each not in awaited]
        return entry(entries.DEAL, *(rest if len(rest) > 1 else ()))

    def _was_told_truly(self) -> bool:
        deal = self.state.dealing
        return deal is None or self._dealer.was_told_truly(deal, self.state.players)

    def _roll_entry(self) -> str | None:
        log, state, deal = self.log, self.state, self.state.deal
        if deal.is_usable:
            for commitment, chain in self._dealer.chains(deal, state.players).items():
                if chain[0] == commitment:
                    log.revealed.learn(commitment, chain[deal.next_link])
            others = (key for key in state.players if key != self._me.key)
            witnessed = any(log.sealed_by(key) == len(log) for key in others)
            if witnessed and all(log.revealed.link(c, deal.next_link) for c in deal.commitments):
                return entries.ROLL
        awake = self._awake()
        roller = state.mover if state.mover in awake else awake[0]
        is_late = self._waited(self._head_since) >= 2 * PATIENCE
        if is_late or (roller == self.index and self._has_given_up_on(self._awaited())):
            draw = int.from_bytes(self._me.crypto.random(8)) % state.engine.dice.draws
            return entry(entries.LONE, self.index, draw)
        return None

    # What it takes

    def agrees_with(self, theirs: GameLog) -> bool:
        """Whether we would sign what only one player has signed of this higher branch."""
        ours, shared = self.log, self.log.shared_with(theirs)
        if self.index is None or shared == len(theirs):
            return True
        if theirs.confirmed(ours.states[shared - 1].players) > shared:
            return True
        fresh = theirs.entries[shared:]
        if any(text[0] == entries.LONE for text in fresh):
            # With a third player in step, the dice need no lone rolls. Otherwise people judge them.
            state = self.state
            makers = {int(text.split(":")[1]) for text in fresh if text[0] == entries.LONE}
            return state.phase == "over" or not (set(self._others()) - makers)
        return all(self._is_founded(theirs, place) for place in range(shared, len(theirs)))

    def _is_founded(self, theirs: GameLog, place: int) -> bool:
        before, (letter, *words) = theirs.states[place - 1], theirs.entries[place].split(":")
        if letter == entries.MOVE and before.mover is None:
            self._doubted = (theirs.hashes[place], before)
            return self._thoughts.get(theirs.hashes[place]) == int(words[0])
        here = {self.state.players[each] for each in self._awake()}
        if self._presence.has_just_woken:  # Then it cannot know who was late.
            return True
        if letter == entries.STAND_IN:
            asleep = before.plan.seat(before.position.turn).member not in here
            return asleep or (before.played == self.state.played and self._turn_is_over(0.75))
        if letter == entries.GIVE:
            owner = before.plan.seat(int(words[1])).member
            return owner not in here or owner == before.players[int(words[0])]
        if letter == entries.DEAL:
            holders = {before.players[int(word)] for word in words}
            late = before.dealing is not None and self._waited(self._head_since) > PATIENCE / 2
            had_dice = {before.players[each] for each in before.deal.holders}
            return late or not (here & had_dice) - holders
        return True

    # Who is waited for

    def _awake(self) -> list[int]:
        state, keys = self.state, self._presence.awake_at(self.log.id)
        return [each for each in state.seated if state.players[each] in keys or each == self.index]

    def _others(self) -> list[int]:
        return [each for each in self._awake() if each != self.index]

    def _awaited(self) -> list[int]:
        log, state, deal = self.log, self.state, self.state.dealing
        if deal and len(deal.commitments) < len(deal.holders):
            return [deal.holders[len(deal.commitments)]]
        if deal:
            late = [each for each in deal.holders if log.sealed_by(state.players[each]) < len(log)]
        else:
            late = list(state.deal.holders) if state.deal.is_usable else state.seated
        return [each for each in late if each != self.index]

    def _has_given_up_on(self, players: list[int]) -> bool:
        if not set(players) & set(self._others()):
            return not players or self._waited(self._presence.game_since) >= ASLEEP_AFTER
        return self._waited(self._head_since) >= PATIENCE

    def _turn_is_over(self, share: float) -> bool:
        state, mover, waited = self.state, self.state.mover, self._waited(self._step_since)
        if mover is None:
            return False
        if mover in self._awake():
            self._covered.discard(state.players[mover])
            return 0 < state.plan.clock * share <= waited and bool(self._others())
        allowed = state.plan.clock > 0 or state.players[mover] in self._covered
        listened = self._waited(self._presence.game_since) >= ASLEEP_AFTER
        return allowed and listened and waited >= _PAUSE

    def _waited(self, since: float) -> float:
        """Time that this device slept, or had no connection, is held against nobody."""
        return self._presence.now - max(since, self._presence.listening_since)

    def _note_progress(self) -> None:
        if self._head != self.log.head:
            state, now = self.state, self._presence.now
            self._head, self._head_since = self.log.head, now
            if self.log.entries[-1][0] == entries.REFUSE:
                self._presence.game_since = now  # At the results, the others spoke seldom.
            if self._step != (step := (state.played, state.tapped, state.stand_in)):
                self._step, self._step_since = step, now
