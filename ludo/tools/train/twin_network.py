"""The whole-number network again, for Numba, and the best reply to a roll by its measure."""

from typing import Final, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ludo.ai.features import ROW_COUNT
from ludo.ai.network import (
    CERTAIN,
    HALVING,
    HIDDEN,
    LAYER_BITS,
    MOST_HALVINGS,
    ROW_BITS,
    SUM_BITS,
    WIDTH,
)
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import (
    Array,
    aligned,
    compiled,
    load,
    positive_bits,
    store,
    where_positive,
)
from ludo.tools.train.twin_features import MOST_ROWS, find_rows

_HALVING: Final = np.array(HALVING, np.int64)
BIAS: Final = WIDTH
OUTPUT: Final = WIDTH + 1
"""The rows of the upper layers' array that follow the hidden weights."""


class Twin(NamedTuple):
    """A network's weights, and room to work in."""

    first_layer: Array
    upper_layers: Array
    rows: Array
    inputs: Array
    hidden: Array
    trial: Array
    trial_chances: Array


def split(weights: Array) -> tuple[Array, Array]:
    """Views of the first layer and of the upper layers."""
    first, upper = np.split(weights, [ROW_COUNT * WIDTH])
    return first.reshape(ROW_COUNT, WIDTH), upper.reshape(WIDTH + 2, HIDDEN)


def twin_of(weights: Array) -> Twin:
    twin = Twin(
        aligned((ROW_COUNT, WIDTH), np.int16),
        aligned((WIDTH + 2, HIDDEN), np.int32),
        aligned((4, MOST_ROWS), np.int32),
        aligned((WIDTH,), np.int16),
        aligned((HIDDEN,), np.int32),
        aligned((e.STATE_SIZE,), np.int8),
        aligned((4,), np.int64),
    )
    twin.first_layer[:], twin.upper_layers[:] = split(weights)
    return twin


@compiled
def _score(twin: Twin, seat: int) -> int:
    first_layer, upper_layers, rows, inputs, hidden, _, _ = twin
    total = load(first_layer, rows[seat, 1], WIDTH)
    for index in range(2, rows[seat, 0] + 1):
        total = total + load(first_layer, rows[seat, index], WIDTH)
    store(inputs, 0, total)
    sums = load(upper_layers, BIAS, HIDDEN) * (1 << ROW_BITS)
    active = positive_bits(total)
    while active:
        unit = trailing_zeros(active)
        active &= active - 1
        sums = sums + load(upper_layers, unit, HIDDEN) * inputs[unit]
    store(hidden, 0, where_positive(sums, sums))
    score = 0
    for unit in range(HIDDEN):
        score += hidden[unit] * upper_layers[OUTPUT, unit]
    return score >> SUM_BITS


@compiled
def evaluate(twin: Twin, state: Array, chances: Array) -> None:
    if state[e.WINNERS]:
        for seat in range(4):
            chances[seat] = CERTAIN * (state[e.WINNERS] >> seat & 1)
        return
    find_rows(state, twin.rows)
    for seat in range(4):
        chances[seat] = _score(twin, seat) if state[e.PLAYING] >> seat & 1 else -CERTAIN
    if state[e.TEAMS]:
        for seat in range(2):
            chances[seat] = chances[seat + 2] = chances[seat] + chances[seat + 2]
    best = max(chances[0], chances[1], chances[2], chances[3])
    total = 0
    for seat in range(4):
        behind = best - chances[seat]
        odds = _HALVING[behind & 1023] >> min(behind >> LAYER_BITS, MOST_HALVINGS)
        chances[seat] = odds * (state[e.PLAYING] >> seat & 1)
        total += chances[seat]
    for seat in range(4):
        chances[seat] = chances[seat] * CERTAIN // (total >> state[e.TEAMS])


@compiled
def best_reply(twin: Twin, state: Array, roll: int, after: Array, chances: Array) -> int:
    """Fills in what follows the mover's best move, and returns how many moves it had.

    With no move it leaves `chances` alone, since the caller may already know them.
    """
    mover = e.mover_of(state)
    trial, trial_chances = twin.trial, twin.trial_chances
    count = 0
    for rank in range(4):
        end = e.end_of(state, rank, roll)
        if end != e.NO_MOVE:
            e.copy(trial, state)
            e.play(trial, roll, rank, end)
            evaluate(twin, trial, trial_chances)
            if not count or trial_chances[mover] > chances[mover]:
                e.copy(after, trial)
                store(chances, 0, load(trial_chances, 0, 4))
            count += 1
    if not count:
        e.copy(after, state)
        e.play(after, roll, count, e.end_of(state, count, roll))
    return count


@compiled
def same(first: Array, second: Array) -> bool:
    differences = 0
    for index in range(e.PAIRS):
        differences |= first[index] ^ second[index]
    return differences == 0
