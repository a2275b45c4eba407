"""The network in floating point, fitted to targets by Adam on the cross-entropy."""

import math
from typing import Final, NamedTuple

import numpy as np

from ludo.ai import features
from ludo.ai.network import HIDDEN, LAYER_BITS, ROW_BITS, WEIGHT_COUNT, WIDTH
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import Array, aligned, compiled, load, store, where_positive
from ludo.tools.train.twin_features import MOST_ROWS, find_rows
from ludo.tools.train.twin_network import BIAS, OUTPUT, split

BATCH: Final = 512
_MOMENTUM: Final = np.float32(0.9)
_MEMORY: Final = np.float32(0.995)
_FLOOR: Final = np.float32(1e-3)
"""Gradients well below this, summed over a batch, move a weight in proportion to their size."""
_DECAY: Final = np.float32(0.01)


class _Workspace(NamedTuple):
    rows: Array
    inputs: Array
    hidden: Array
    errors: Array
    hidden_errors: Array
    transposed: Array
    touched: Array


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.memory = aligned((3, WEIGHT_COUNT), np.float32)
        """The weights, and Adam's running means of their gradients and squared gradients."""
        first_layer, upper_layers = split(self.memory[0])
        # Only rows that every game uses start at random: the unused stay zero, and cost no bytes.
        common = first_layer[features.TOKEN : features.RANKED_TOKEN]
        progress = np.linspace(-1, 1, len(common))[:, None]
        common[:] = progress * rng.normal(0, 0.15, WIDTH) + rng.normal(0.02, 0.03, WIDTH)
        upper_layers[:BIAS] = rng.normal(0, WIDTH**-0.5, (WIDTH, HIDDEN))
        upper_layers[BIAS] = 0.1
        upper_layers[OUTPUT] = rng.normal(0, HIDDEN**-0.5, HIDDEN)
        self.memory[2] = 0.01

    def quantised(self) -> Array:
        weights: Array = self.memory[0] * (1 << LAYER_BITS)
        first_layer, _ = split(weights)
        first_layer /= 1 << (LAYER_BITS - ROW_BITS)
        return np.rint(weights).astype(np.int32)

    def fit(self, states: Array, targets: Array, order: Array, rate: float) -> float:
        """One step for each batch of `order`. Returns the root mean square error in chance."""
        gradient = aligned((WEIGHT_COUNT,), np.float32)
        work = _Workspace(
            aligned((4, MOST_ROWS), np.int32),
            aligned((4, WIDTH), np.float32),
            aligned((4, HIDDEN), np.float32),
            np.zeros(4),
            aligned((HIDDEN,), np.float32),
            aligned((HIDDEN, WIDTH), np.float32),
            np.zeros(WEIGHT_COUNT // WIDTH, np.bool_),
        )
        layers, gradients = split(self.memory[0]), split(gradient)
        squares = 0.0
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            work.transposed[:] = layers[1][:BIAS].T
            squares += _add_gradients(layers, gradients, work, states[batch], targets[batch])
            work.touched[features.ROW_COUNT :] = True
            _step(self.memory, gradient, work.touched, np.float32(rate))
        return math.sqrt(squares / len(order))


@compiled
def _add_gradients(
    layers: tuple[Array, Array],
    gradients: tuple[Array, Array],
    work: _Workspace,
    states: Array,
    targets: Array,
) -> float:
    errors = work.errors
    squares = 0.0
    for sample in range(len(states)):
        state = states[sample]
        find_rows(state, work.rows)
        for seat in range(4):
            errors[seat] = _forward(layers, work, seat) if work.rows[seat, 0] else -np.inf
        if state[e.TEAMS]:
            for seat in range(2):
                errors[seat] = errors[seat + 2] = errors[seat] + errors[seat + 2]
        best = max(errors[0], errors[1], errors[2], errors[3])
        total = 0.0
        for seat in range(4):
            errors[seat] = math.exp((errors[seat] - best) * math.log(2))
            total += errors[seat] / (1 + state[e.TEAMS])
        for seat in range(4):
            errors[seat] = errors[seat] / total - targets[sample, seat]
            if work.rows[seat, 0]:
                _backward(layers, gradients, work, seat)
        squares += errors[state[e.TURN]] ** 2
    return squares


@compiled
def _forward(layers: tuple[Array, Array], work: _Workspace, seat: int) -> float:
    first_layer, upper_layers = layers
    rows, inputs, hidden = work.rows, work.inputs, work.hidden
    total = load(first_layer, rows[seat, 1], WIDTH)
    for index in range(2, rows[seat, 0] + 1):
        total = total + load(first_layer, rows[seat, index], WIDTH)
    store(inputs, seat, where_positive(total, total))
    sums = load(upper_layers, BIAS, HIDDEN)
    for unit in range(WIDTH):
        sums = sums + load(upper_layers, unit, HIDDEN) * inputs[seat, unit]
    store(hidden, seat, where_positive(sums, sums))
    score = 0.0
    for unit in range(HIDDEN):
        score += hidden[seat, unit] * upper_layers[OUTPUT, unit]
    return score


@compiled
def _backward(
    layers: tuple[Array, Array], gradients: tuple[Array, Array], work: _Workspace, seat: int
) -> None:
    first_gradient, upper_gradient = gradients
    rows, inputs, hidden, errors, hidden_errors, transposed, touched = work
    active = load(hidden, seat, HIDDEN)
    store(upper_gradient, OUTPUT, load(upper_gradient, OUTPUT, HIDDEN) + active * errors[seat])
    blame = where_positive(active, load(layers[1], OUTPUT, HIDDEN) * errors[seat])
    store(upper_gradient, BIAS, load(upper_gradient, BIAS, HIDDEN) + blame)
    for unit in range(WIDTH):
        store(upper_gradient, unit, load(upper_gradient, unit, HIDDEN) + blame * inputs[seat, unit])
    store(hidden_errors, 0, blame)
    below = load(transposed, 0, WIDTH) * hidden_errors[0]
    for unit in range(1, HIDDEN):
        below = below + load(transposed, unit, WIDTH) * hidden_errors[unit]
    below = where_positive(load(inputs, seat, WIDTH), below)
    for index in range(1, rows[seat, 0] + 1):
        row = rows[seat, index]
        store(first_gradient, row, load(first_gradient, row, WIDTH) + below)
        touched[row] = True


@compiled
def _step(memory: Array, gradient: Array, touched: Array, rate: np.float32) -> None:
    """Adam, on the rows that this batch used."""
    one, tiny = np.float32(1), np.float32(1e-12)
    for row in range(len(touched)):
        if not touched[row]:
            continue
        touched[row] = False
        part = slice(row * WIDTH, (row + 1) * WIDTH)
        weights, means, squares = memory[0][part], memory[1][part], memory[2][part]
        slopes = gradient[part]
        for lane in range(len(slopes)):
            # Without `tiny` the means of idle units decay into denormal numbers, which are slow.
            slope = slopes[lane] + tiny
            slopes[lane] = 0
            mean = _MOMENTUM * means[lane] + (one - _MOMENTUM) * slope
            square = _MEMORY * squares[lane] + (one - _MEMORY) * slope * slope
            means[lane], squares[lane] = mean, square
            weights[lane] -= rate * (mean / (np.sqrt(square) + _FLOOR) + _DECAY * weights[lane])
