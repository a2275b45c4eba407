"""The network as Numba runs it, and with it Hard and Master: the same moves, many times sooner."""

from functools import cache
from typing import Any, Final, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ludo.ai import heuristic, master, search
from ludo.ai.features import all_rows, scene_of
from ludo.ai.inputs import Inputs
from ludo.ai.network import HIDDEN, ROW_BITS, SUM_BITS, WIDTH, Chances, chances_of
from ludo.engine.board import LUDO, Board
from ludo.engine.dice import Throw
from ludo.engine.engines import engine_for
from ludo.engine.moves import Engine, Move, Seats
from ludo.engine.position import Position
from ludo.game import Decision
from ludo.tools.native.heap import first_free, free_from, nth, on_values, size
from ludo.tools.native.lanes import (
    Array,
    aligned,
    array_at,
    load,
    positive_bits,
    store,
    where_positive,
)
from ludo.tools.native.translator import Translator

BIAS: Final = WIDTH
OUTPUT: Final = WIDTH + 1
"""The rows of the upper layers' array that follow the hidden weights."""

_UNITS: Final = aligned((WIDTH,), np.int16), aligned((HIDDEN,), np.int32)
_INPUTS_AT, _HIDDEN_AT = (units.ctypes.data for units in _UNITS)


class Layers(NamedTuple):
    first: Array
    upper: Array


def split(weights: Array) -> Layers:
    """Views of the first layer and of the upper layers."""
    first, upper = np.split(weights, [len(weights) - (WIDTH + 2) * HIDDEN])
    return Layers(first.reshape(-1, WIDTH), upper.reshape(WIDTH + 2, HIDDEN))


def layers_of(weights: Array) -> Layers:
    first, upper = split(weights)
    layers = Layers(aligned(first.shape, np.int16), aligned(upper.shape, np.int32))
    layers.first[:], layers.upper[:] = first, upper
    return layers


class CompiledEvaluator:
    """Gives the same numbers as `Evaluator`, but only in translated code."""

    def __init__(self, inputs: Inputs, layers: Layers, engine: Engine, seats: Seats) -> None:
        self.engine, self.scene = engine, scene_of(inputs, engine, seats)
        self._kept = layers
        self.first_at, self.upper_at = (layer.ctypes.data for layer in layers)

    def __call__(self, position: Position) -> Chances:
        chances = [0] * len(position.tokens)
        scratch = first_free()  # Reusing this memory keeps it in the processor's cache.
        rows, seats = all_rows(self.scene, position), self.scene.seats
        scores = [_score(self.first_at, self.upper_at, rows[seat]) for seat in seats]
        found = chances_of(scores, seats, self.engine)
        for seat in seats:
            chances[seat] = found[seat]
        free_from(scratch)
        return tuple(chances)


@on_values
def _score(first_at: int, upper_at: int, rows: Any) -> int:
    first, upper = array_at(first_at, np.int16), array_at(upper_at, np.int32)
    inputs, hidden = array_at(_INPUTS_AT, np.int16), array_at(_HIDDEN_AT, np.int32)
    total = load(first, nth(rows, 0), WIDTH)
    for index in range(1, size(rows)):
        total = total + load(first, nth(rows, index), WIDTH)
    store(inputs, 0, total)
    sums = load(upper, BIAS, HIDDEN) * (1 << ROW_BITS)
    active = positive_bits(total)
    while active:
        unit = trailing_zeros(active)
        active &= active - 1  # Clears the lowest bit.
        sums = sums + load(upper, unit, HIDDEN) * inputs[unit]
    store(hidden, 0, where_positive(sums, sums))
    score = 0
    for unit in range(HIDDEN):
        score += hidden[unit] * upper[OUTPUT * HIDDEN + unit]
    return score >> SUM_BITS


NATIVE: Final = Translator(
    classes=[Board, Throw, Engine, search.Line],
    callables={"judge": master.NetworkJudge, "evaluate": CompiledEvaluator},
)


def in_numba(name: str, engine: Engine, seats: Seats) -> CompiledEvaluator:
    """A `master.Runner`."""
    return CompiledEvaluator(*_named(name), engine, seats)


@cache
def _named(name: str) -> tuple[Inputs, Layers]:
    network = master.load(name)
    return network.inputs, layers_of(np.array(network.weights()))


def compiled_master(decision: Decision) -> Move:
    rules, position, _, moves = decision
    if len(moves) == 1:
        return moves[0]
    engine, results = engine_for(rules, len(position.tokens)), [move.position for move in moves]
    judge = master.judge_for(engine, position, next_place=True, runner=in_numba)
    return moves[int(NATIVE.run(search.best_of, engine, judge, position, results))]


def compiled_hard(decision: Decision) -> Move:
    rules, position, _, moves = decision
    if rules.board != LUDO.name:
        raise ValueError(f"Hard cannot be compiled for the {rules.board} board yet")
    if len(moves) == 1:
        return moves[0]
    engine, results = engine_for(rules, len(position.tokens)), [move.position for move in moves]
    return moves[int(NATIVE.run(heuristic.best_of, engine, position, results))]
