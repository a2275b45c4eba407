"""The engine again, for Numba, up to the next winner. Tests hold it to the real one.

A state is 64 bytes: the position, and the rules that it is played under.
"""

from functools import lru_cache
from typing import Final

import numpy as np

from ludo.ai.features import VARIANTS
from ludo.ai.reach import STEPS as STEP_LISTS
from ludo.engine.board import HOME, LAP, LAST_TRACK, PROGRESS, START, TRACK_LENGTH, YARD
from ludo.engine.dice import DRAWS, MOST_WAITS
from ludo.engine.moves import TRIES as MOST_TRIES
from ludo.engine.moves import engine_for
from ludo.engine.position import Position
from ludo.engine.rules import OPTION_VALUES, Rules
from ludo.tools.train.lanes import Array, compiled, load, store

STATE_SIZE: Final = 64
# The tokens come first, four a seat. CLOSED, FINISHED, PLAYING and WINNERS hold a bit a seat.
WAITS: Final = 16
TURN, SIXES, TRIES, CLOSED, FINISHED, PLAYING, WINNERS = range(20, 27)
PAIRS, SAFE_SQUARES, LEAVE_ON_ONE, THREE_TRIES, CAPTURE_ROLL, HOME_ROLL = range(27, 33)
UNUSABLE_SIX_ROLL, THREE_SIXES, FINISH, _, _, GOAL, HELPING_HANDS, TEAMS, _ = range(33, 42)
VARIANT_COUNT: Final = 42
"""How many of the network's rule inputs are on; their numbers follow."""

SAFE_PAIRS, BLOCKS = map(OPTION_VALUES["pairs"].index, ("safe", "block"))
EXACT, BOUNCE = map(OPTION_VALUES["finish"].index, ("exact", "bounce"))
NO_MOVE: Final = -2

STEPS: Final = np.array(
    [[STEP_LISTS[seats_on, lapping] for lapping in (False, True)] for seats_on in range(4)], np.int8
)
OPEN_SQUARE: Final = np.array(
    [
        [bool(engine_for(Rules(safe_squares=safe)).capture_table[0][p]) for p in PROGRESS]
        for safe in OPTION_VALUES["safe_squares"]
    ]
)


def state_of(rules: Rules, position: Position) -> Array:
    """Seats that have taken a place are left out, so the next to finish is the winner."""
    gone = () if rules.teams else position.finished
    playing = [seat for seat, hand in enumerate(position.tokens) if hand and seat not in gone]
    numbers = [p for seat in range(4) for p in (position.tokens[seat] or (YARD,) * 4)]
    numbers += (*position.waits, position.turn, min(position.sixes, 2), position.tries)
    for seats in (position.closed, position.finished if rules.teams else (), playing, ()):
        numbers.append(sum(1 << seat for seat in seats))
    return np.array(numbers + _rule_numbers(rules), np.int8)


@lru_cache
def _rule_numbers(rules: Rules) -> list[int]:
    numbers = []
    for option, values in OPTION_VALUES.items():
        value = getattr(rules, option)
        numbers.append(values.index(value) if isinstance(value, str) else value)
    variants = [n for n, (option, value) in enumerate(VARIANTS) if getattr(rules, option) == value]
    numbers += (len(variants), *variants)
    return numbers + [0] * (STATE_SIZE - PAIRS - len(numbers))


@compiled
def mover_of(state: Array) -> int:
    turn = int(state[TURN])
    return turn ^ 2 if state[FINISHED] >> turn & 1 else turn


@compiled
def are_rivals(state: Array, seat: int, other: int) -> bool:
    """Whether `other` plays against `seat`."""
    friend = other == seat or (state[TEAMS] != 0 and other == seat ^ 2)
    return not friend and state[PLAYING] >> other & 1 != 0


@compiled
def count_at(state: Array, seat: int, progress: int) -> int:
    count = 0
    for rank in range(4):
        count += state[4 * seat + rank] == progress
    return count


@compiled
def on_track(progress: int) -> bool:
    return START <= progress <= LAST_TRACK or progress == LAP


@compiled
def _stranded(state: Array, seat: int) -> bool:
    stranded = bool(state[4 * seat] == YARD)
    for rank in range(4):
        stranded &= not on_track(state[4 * seat + rank])
    return stranded


@compiled
def face_draws(state: Array, face: int) -> int:
    """How many of the DRAWS show `face`."""
    return draws_for(state, mover_of(state), face)


@compiled
def draws_for(state: Array, seat: int, face: int) -> int:
    if state[HELPING_HANDS]:
        if state[WAITS + seat] >= MOST_WAITS and _stranded(state, seat):
            return DRAWS if face == 6 else 0
        for rank in range(3, -1, -1):
            progress = state[4 * seat + rank]
            if progress <= LAST_TRACK:
                break
            if progress < HOME:
                return 10 if face == HOME - progress else 4
    return DRAWS // 6


@compiled
def end_of(state: Array, rank: int, roll: int) -> int:
    """Where the mover's token of this rank lands; NO_MOVE also if it repeats the one before."""
    seat = mover_of(state)
    start = int(state[4 * seat + rank])
    if start == HOME or (rank and state[4 * seat + rank - 1] == start):
        return NO_MOVE
    if roll == 6 and state[SIXES] == 2 and state[THREE_SIXES]:
        return NO_MOVE
    if start == YARD:
        return START if roll == 6 or (roll == 1 and state[LEAVE_ON_ONE]) else NO_MOVE
    lapping = state[CLOSED] >> seat & 1
    if state[PAIRS] == BLOCKS:
        for token in range(16):
            if token & 3 and state[token] == state[token - 1]:
                steps = STEPS[((token >> 2) - seat) & 3, lapping, state[token], start]
                if 1 <= steps <= roll and are_rivals(state, seat, token >> 2):
                    return NO_MOVE
    origin = -1 if start == LAP else start
    end = origin + roll
    if lapping and origin <= LAST_TRACK:
        return LAP if end == LAST_TRACK + 1 else end % TRACK_LENGTH
    if end <= HOME:
        return end
    if state[FINISH] == EXACT:
        return NO_MOVE
    return 2 * HOME - end if state[FINISH] == BOUNCE else HOME


@compiled
def copy(target: Array, source: Array) -> None:
    store(target, 0, load(source, 0, STATE_SIZE))


@compiled
def play(state: Array, roll: int, rank: int, end: int) -> None:
    """Plays `roll` in place: the token of this rank goes to `end`, or with NO_MOVE nothing does."""
    seat = mover_of(state)
    if state[HELPING_HANDS]:
        enters = roll == 6 or (roll == 1 and state[LEAVE_ON_ONE] != 0)
        waiting = _stranded(state, seat) and not enters
        state[WAITS + seat] = state[WAITS + seat] + 1 if waiting else 0
    tries = 0
    if end != NO_MOVE:
        again = _move(state, seat, roll, rank, end)
    elif roll == 6 and state[SIXES] == 2 and state[THREE_SIXES]:
        again = False
    else:
        again = roll == 6 and state[UNUSABLE_SIX_ROLL] != 0
        if not again and state[THREE_TRIES] and state[TRIES] + 1 < MOST_TRIES:
            again = _stranded(state, seat)
            tries = state[TRIES] + 1 if again else 0
        elif again:
            tries = state[TRIES]
    counts = again and roll == 6 and (end != NO_MOVE or state[UNUSABLE_SIX_ROLL] != 0)
    state[SIXES] = min(state[SIXES] + 1, 2) if counts else 0
    state[TRIES] = tries
    if not again:
        turn = (state[TURN] + 1) & 3
        while not state[PLAYING] >> turn & 1:
            turn = (turn + 1) & 3
        state[TURN] = turn


@compiled
def _move(state: Array, seat: int, roll: int, rank: int, end: int) -> bool:
    """Moves a token, and says whether that earns another roll."""
    _relocate(state, seat, rank, end)
    again = roll == 6
    if OPEN_SQUARE[state[SAFE_SQUARES], end]:
        for token in range(16):
            rival, spot = token >> 2, state[token]
            if STEPS[(rival - seat) & 3, 1, spot, end] == 0 and are_rivals(state, seat, rival):
                if state[PAIRS] and count_at(state, rival, spot) > 1:
                    continue
                _relocate(state, rival, token & 3, YARD)
                again |= state[CAPTURE_ROLL] != 0
                state[CLOSED] &= ~(1 << seat)
    if end == HOME:
        again |= state[HOME_ROLL] != 0
        home = count_at(state, seat, end)
        if home >= state[GOAL]:
            state[FINISHED] |= 1 << seat
            side = 1 << seat | (1 << (seat ^ 2) if state[TEAMS] else 0)
            if state[FINISHED] & side == side:
                state[WINNERS] = side
            for place in range(4):
                state[4 * seat + place] = YARD if place < 4 - home else HOME
    if state[CLOSED]:
        _open_columns_without_prey(state)
    return again


@compiled
def _relocate(state: Array, seat: int, rank: int, progress: int) -> None:
    """Sets one token, keeping the hand in order."""
    token = 4 * seat + rank
    while token & 3 < 3 and state[token + 1] < progress:
        state[token] = state[token + 1]
        token += 1
    while token & 3 and state[token - 1] > progress:
        state[token] = state[token - 1]
        token -= 1
    state[token] = progress


@compiled
def _open_columns_without_prey(state: Array) -> None:
    for seat in range(4):
        prey = False
        for token in range(16):
            if are_rivals(state, seat, token >> 2) and not state[FINISHED] >> (token >> 2) & 1:
                prey |= state[token] == YARD or on_track(state[token])
        if not prey:
            state[CLOSED] &= ~(1 << seat)
