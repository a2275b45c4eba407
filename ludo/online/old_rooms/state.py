"""The entries of an old room's log, and the state that follows from each.

An entry is a letter and its arguments, joined by colons. Nothing here checks a signature: the state
only notes, for each device, how much of the log that device must have signed.
"""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from ludo.engine.moves import Engine, Move, is_real_choice
from ludo.engine.position import Position
from ludo.formats.fields import from_text
from ludo.online.crypto import DIGEST_BYTES, checked_key, decode
from ludo.online.game import chains
from ludo.online.game.plan import Plan, Seat
from ludo.online.old_rooms.plan import RoomPlan
from ludo.online.texts import tidy

START, COMMIT, TAP, ROLL, MOVE, UNDO, AWAY, BACK, GIVE, AGAIN = "sctrmuabgn"
_CHAIN_LENGTH: Final = 512
NO_VOTE: Final = -1
MOST_DEVICES: Final = 16
MOST_RETURNS: Final = 20
"""To its seats, by one device in one game. Like the next two, it keeps a log from being filled."""
MOST_UNDOS: Final = 100
MOST_GIFTS: Final = 10

RoomPhase = Literal["commit", "tap", "roll", "choose", "vote", "over"]


class RoomDevice(NamedTuple):
    key: str
    present: bool = True
    """False while a computer stands in for its seats."""
    commitment: str = ""
    used: int = 0
    """How many of the commitment's links are spent."""
    must_sign: tuple[int, int] = (0, NO_VOTE)
    """A length of the log and a vote. A signature of a longer log will do too."""
    returns: int = 0
    missed: int = 0
    """This game's rolls that were made without it."""

    @property
    def must_commit(self) -> bool:
        return self.present and not (self.commitment and self.used < _CHAIN_LENGTH)


class RoomChoice(NamedTuple):
    """A person's last move, for as long as it can be undone."""

    device: int
    position: Position
    played: str
    moves: list[Move]
    drawn_since: tuple[tuple[int, int], ...] = ()


class RoomState(NamedTuple):
    plan: Plan
    engine: Engine
    devices: tuple[RoomDevice, ...]
    position: Position
    length: int = 1
    game: int = 0
    played: str = ""
    """A draw, then a move's place among those on offer, and so on. An owed count draws 0."""
    rolls: int = 0
    """The draws in `played` that were thrown, and not owed."""
    moves: list[Move] = []  # noqa: RUF012
    """Those on offer, while a real choice is open."""
    tapped: bool = False
    choice: RoomChoice | None = None
    kept: tuple[tuple[int, int], ...] = ()
    """Seats and draws that an undo took back. They come again, so that it buys no new dice."""
    redrawn: int = 0
    """This game's rolls that were begun, and begun again for a stand-in."""
    lone: int = 0
    """This game's rolls that came from one device alone."""
    undos: int = 0
    gifts: int = 0

    def index_of(self, key: str) -> int | None:
        for index, device in enumerate(self.devices):
            if device.key == key:
                return index
        return None

    @property
    def present(self) -> list[int]:
        return [index for index, device in enumerate(self.devices) if device.present]

    def player_of(self, seat: int) -> int | None:
        """The device that plays a seat now, or None for a computer."""
        index = self.index_of(self.plan.seat(seat).member)
        return index if index is not None and self.devices[index].present else None

    @property
    def mover(self) -> int | None:
        return self.player_of(self.position.turn)

    @property
    def phase(self) -> RoomPhase:
        if self.position.over:
            return "over"
        for device in self.devices:  # Asked many times for each packet, and `any` is slower.
            if device.must_commit:
                return "commit"
        if self.moves:
            return "vote" if self.mover is None else "choose"
        return "roll" if self.tapped or self.mover is None else "tap"


def opening(first: str) -> RoomState:
    letter, _, code = first.partition(":")
    room = RoomPlan.from_json(from_text(decode(code).decode()))
    _require(letter == START and room.seat_count == len(room.seats))
    plan = room.as_plan()
    game = plan.game()
    state = RoomState(plan, game.engine, tuple(map(RoomDevice, plan.members)), game.position)
    return _signed_by(state, plan.members.index(room.host))


def after(before: RoomState, text: str, revealed: chains.Revealed) -> RoomState:
    """Raises ValueError if the entry cannot come next."""
    letter, *words = text.split(":")
    state = before._replace(length=before.length + 1)
    if letter == ROLL and not words:
        return _roll(state, revealed)
    _require(letter in _RULES)
    return _RULES[letter](state, words)


def _commit(state: RoomState, words: list[str]) -> RoomState:
    author, commitment = words
    index = _seated(state, author)
    decode(commitment, DIGEST_BYTES)
    _require(state.phase == "commit" and state.devices[index].must_commit)
    return _signed_by(_changed(state, index, commitment=commitment, used=0), index)


def _tap(state: RoomState, words: list[str]) -> RoomState:
    _require(state.phase == "tap" and not words)
    return _signed_by(state._replace(tapped=True, choice=None), state.mover)


def _roll(state: RoomState, revealed: chains.Revealed) -> RoomState:
    _require(state.phase == "roll")
    links = [revealed.link(d.commitment, d.used + 1) or "" for d in state.devices if d.present]
    _require(all(links))
    seat, kept, choice = state.position.turn, list(state.kept), state.choice
    draw = chains.draw_from(links, state.engine.dice.draws)
    if again := next((each for each in kept if each[0] == seat), None):
        kept.remove(again)
        draw = again[1]
    devices = tuple(
        device._replace(used=device.used + 1, must_sign=(state.length - 1, NO_VOTE))
        if device.present
        else device._replace(missed=device.missed + 1)
        for device in state.devices
    )
    choice = choice and choice._replace(drawn_since=(*choice.drawn_since, (seat, draw)))
    state = state._replace(devices=devices, tapped=False, kept=tuple(kept), choice=choice)
    return _offer(state._replace(rolls=state.rolls + 1, lone=state.lone + (len(links) < 2)), draw)


def _offer(state: RoomState, draw: int) -> RoomState:
    engine, position = state.engine, state.position
    moves = engine.moves(position, engine.throw(position).rolls[draw])
    state = state._replace(played=state.played + chr(draw), moves=moves)
    return state if is_real_choice(moves) else _play(state, 0)


def _play(state: RoomState, place: int) -> RoomState:
    position = state.moves[place].position
    state = state._replace(position=position, played=state.played + chr(place), moves=[])
    return _offer(state, 0) if position.owed and not position.over else state


def _move(state: RoomState, words: list[str]) -> RoomState:
    (word,) = words
    _require(state.phase in ("choose", "vote"))
    place, mover = _number(word, len(state.moves)), state.mover
    if mover is None:
        for index in state.present:
            state = _changed(state, index, must_sign=(state.length - 1, place))
        return _play(state, place)
    choice = RoomChoice(mover, state.position, state.played, state.moves)
    return _play(_signed_by(state, mover)._replace(choice=choice), place)


def can_undo(state: RoomState, index: int | None) -> bool:
    choice = state.choice
    if choice is None or choice.device != index or index not in state.present:
        return False
    still_owes = state.phase == "choose" and not choice.drawn_since
    in_time = still_owes or state.phase in ("tap", "vote")
    return in_time and state.plan.helps and state.undos < MOST_UNDOS


def _undo(state: RoomState, words: list[str]) -> RoomState:
    choice = state.choice
    if words or choice is None or not can_undo(state, choice.device):
        raise ValueError("there is nothing to undo")
    return _signed_by(state, choice.device)._replace(
        position=choice.position,
        played=choice.played,
        rolls=state.rolls - len(choice.drawn_since),
        moves=choice.moves,
        kept=choice.drawn_since + state.kept,
        choice=None,
        undos=state.undos + 1,
    )


def _away(state: RoomState, words: list[str]) -> RoomState:
    first, *rest = words
    author, gone = _seated(state, first), [_seated(state, word) for word in rest]
    _require(bool(gone) and len(set(gone)) == len(gone) and set(gone) <= set(state.present))
    rolling = state.phase == "roll"
    if author in gone:
        _require(len(gone) == 1 and not rolling and len(state.present) > 1)
    elif author not in state.present:
        state = _returned(state, author)
    if rolling:
        # Whoever decides on the stand-in may have seen these links, so fresh ones are needed.
        devices = tuple(device._replace(used=device.used + 1) for device in state.devices)
        state = state._replace(devices=devices, redrawn=state.redrawn + 1)
    for index in gone:
        state = _changed(state, index, present=False, commitment="")
    return _signed_by(state, author)


def _back(state: RoomState, words: list[str]) -> RoomState:
    (author,) = words
    index = _seated(state, author)
    _require(index not in state.present and state.phase not in ("roll", "over"))
    return _signed_by(_returned(state, index), index)


def _returned(state: RoomState, index: int) -> RoomState:
    returns = state.devices[index].returns + 1
    _require(returns <= MOST_RETURNS)
    return _changed(state, index, present=True, returns=returns)


def _give(state: RoomState, words: list[str]) -> RoomState:
    author, number, key, name = words
    index, seat = _seated(state, author), state.plan.seat(_number(number, 10))
    _require(index in state.present and bool(seat.member) and state.gifts < MOST_GIFTS)
    _require(state.player_of(seat.number) is None and key not in state.plan.members)
    if state.index_of(checked_key(key)) is None:
        _require(len(state.devices) < MOST_DEVICES)
        state = state._replace(devices=(*state.devices, RoomDevice(key, present=False)))
    plan = state.plan.with_seat(Seat(seat.number, key, name=tidy(decode(name).decode())))
    return _signed_by(state._replace(plan=plan, gifts=state.gifts + 1), index)


def _again(state: RoomState, words: list[str]) -> RoomState:
    (author,) = words
    index = _seated(state, author)
    _require(state.phase == "over")
    devices = tuple(
        RoomDevice(device.key, device.present or n == index, must_sign=device.must_sign)
        for n, device in enumerate(state.devices)
    )
    position = state.plan.game().position
    fresh = RoomState(state.plan, state.engine, devices, position, state.length, state.game + 1)
    return _signed_by(fresh, index)


_RULES: Final[dict[str, Callable[[RoomState, list[str]], RoomState]]] = {
    COMMIT: _commit,
    TAP: _tap,
    MOVE: _move,
    UNDO: _undo,
    AWAY: _away,
    BACK: _back,
    GIVE: _give,
    AGAIN: _again,
}


def _signed_by(state: RoomState, index: int | None) -> RoomState:
    assert index is not None
    return _changed(state, index, must_sign=(state.length, NO_VOTE))


def _changed(state: RoomState, index: int, **changes: object) -> RoomState:
    devices = list(state.devices)
    devices[index] = devices[index]._replace(**changes)  # type: ignore[arg-type]
    return state._replace(devices=tuple(devices))


def _seated(state: RoomState, word: str) -> int:
    index = _number(word, len(state.devices))
    _require(state.devices[index].key in state.plan.members)
    return index


def _number(word: str, below: int) -> int:
    _require(word in map(str, range(below)))
    return int(word)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the log holds an entry that cannot come there")
