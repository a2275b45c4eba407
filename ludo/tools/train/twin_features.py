"""The network's inputs again, for Numba. Tests hold them to `ludo.ai.features`."""

from typing import Final

import numpy as np

from ludo.ai import features as f
from ludo.ai.reach import OUT_OF_REACH
from ludo.engine.board import HOME, START, YARD
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import Array, compiled

MOST_ROWS: Final = 256
"""More than a seat can ever switch on: at most 192 come from chases and 60 from the rest."""
_BAND_OF: Final = np.array(f.BAND_OF, np.int8)


@compiled
def find_rows(state: Array, rows: Array) -> None:
    """Fills `rows[seat, 1:]` for each seat in play, and puts their number in `rows[seat, 0]`."""
    for seat in range(4):
        rows[seat, 0] = 0
    for seat in range(4):
        if state[e.PLAYING] >> seat & 1:
            _table_and_turn(state, seat, rows)
            _hand(state, seat, rows)
            for rank in range(4):
                target = state[4 * seat + rank]
                if e.on_track(target) and not (rank and state[4 * seat + rank - 1] == target):
                    _chases(state, seat, rank, rows)


@compiled
def _add(rows: Array, seat: int, row: int) -> None:
    count = rows[seat, 0] + 1
    rows[seat, 0] = count
    rows[seat, np.uint64(count)] = row


@compiled
def _table_and_turn(state: Array, seat: int, rows: Array) -> None:
    for index in range(state[e.VARIANT_COUNT]):
        _add(rows, seat, f.VARIANT + state[e.VARIANT_COUNT + 1 + index])
    for seats_on in range(1, 4):
        if not state[e.PLAYING] >> ((seat + seats_on) & 3) & 1:
            _add(rows, seat, f.ABSENT + seats_on)
    wait = (seat - state[e.TURN]) & 3
    _add(rows, seat, f.TURN + wait * 3 + state[e.SIXES])
    if state[e.TRIES]:
        _add(rows, seat, f.TRIES + wait * 3 + state[e.TRIES])
    if state[e.WAITS + seat]:
        _add(rows, seat, f.WAITS + min(state[e.WAITS + seat], 3))


@compiled
def _hand(state: Array, seat: int, rows: Array) -> None:
    """The hand of `seat`, as it and each other seat sees it."""
    shut = state[e.CLOSED] >> seat & 1
    aim = f.SHUT if shut else state[e.GOAL]
    counts, previous = 0, YARD
    for rank in range(4):
        progress = state[4 * seat + rank]
        counts += 5 * (progress == YARD) + (progress == HOME)
        _add(rows, seat, f.TOKEN + progress + 1)
        _add(rows, seat, f.RANKED_TOKEN + (aim * 4 + rank) * f.PLACES + progress + 1)
        if previous != YARD and progress != HOME and progress - previous <= 6:
            gap = progress - previous
            _add(rows, seat, f.SPACING + gap if gap else f.PAIR + progress)
        previous = progress
    _add(rows, seat, f.COUNTS + counts)
    for seats_on in range(1, 4):
        viewer = (seat - seats_on) & 3
        if state[e.PLAYING] >> viewer & 1:
            relation = f.PARTNER if state[e.TEAMS] and seats_on == 2 else seats_on
            for rank in range(4):
                progress = state[4 * seat + rank]
                if progress != YARD and progress != HOME:
                    _add(rows, viewer, f.OTHER_TOKEN + relation * f.PLACES + progress + 1)
            _add(rows, viewer, f.OTHER_COUNTS + relation * 25 + counts)
            if shut:
                _add(rows, viewer, f.OTHER_SHUT + relation)


@compiled
def _target_state(state: Array, seat: int, rank: int) -> int:
    target = state[4 * seat + rank]
    paired = rank < 3 and state[4 * seat + rank + 1] == target
    if paired and state[e.PAIRS] == e.BLOCKS:
        return f.WALL
    if not e.OPEN_SQUARE[state[e.SAFE_SQUARES], target]:
        return f.SHELTERED
    if paired:
        return f.SHELTERED if state[e.PAIRS] == e.SAFE_PAIRS else f.STACK
    return f.CHEAP if state[e.CLOSED] >> seat & 1 or rank < 4 - state[e.GOAL] else f.SINGLE


@compiled
def _chases(state: Array, seat: int, rank: int, rows: Array) -> None:
    """Every rival token that can reach one token of `seat`."""
    target = state[4 * seat + rank]
    kind = _target_state(state, seat, rank)
    for rival in range(4):
        if not e.are_rivals(state, seat, rival):
            continue
        first = (rival - state[e.TURN]) & 3 < (seat - state[e.TURN]) & 3
        steps_from = e.STEPS[(seat - rival) & 3, state[e.CLOSED] >> rival & 1, target]
        previous = HOME
        for token in range(4 * rival, 4 * rival + 4):
            chaser = state[token]
            if chaser == previous:
                continue
            previous = chaser
            if chaser == YARD:
                if steps_from[START] > 6:
                    continue
                steps, band, exact = f.YARD_STEPS, f.FROM_YARD, True
            else:
                steps = steps_from[chaser]
                if steps == OUT_OF_REACH:
                    continue
                band, exact = _BAND_OF[steps], steps <= f.EXACT_STEPS
                if first and band == f.NEAR:
                    band = f.NEAR_AND_FIRST
            _add(rows, rival, f.CHASER + band * f.PLACES + chaser + 1)
            _add(rows, seat, f.TARGET + (band * f.STATES + kind) * f.PLACES + target)
            if exact:
                detail = (steps * 2 + first) * f.STATES + kind
                _add(rows, rival, f.CHASER_STEPS + detail)
                _add(rows, seat, f.TARGET_STEPS + detail)
