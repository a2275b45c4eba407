"""The network in floating point, fitted to targets by Adam on the cross-entropy."""

import math
from typing import Final, NamedTuple

import numpy as np

from ludo.ai.inputs import Inputs, layout_of
from ludo.ai.network import HIDDEN, LAYER_BITS, ROW_BITS, WIDTH, weight_count
from ludo.tools.native.lanes import Array, aligned, compiled, load, store, where_positive
from ludo.tools.native.players import BIAS, OUTPUT, Layers, split
from ludo.tools.train.self_play import Samples

BATCH: Final = 512
_MOMENTUM: Final = np.float32(0.9)
_MEMORY: Final = np.float32(0.995)
_FLOOR: Final = np.float32(1e-3)
"""Gradients well below this, summed over a batch, move a weight in proportion to their size."""
_DECAY: Final = np.float32(0.01)


class _Workspace(NamedTuple):
    inputs: Array
    hidden: Array
    errors: Array
    hidden_errors: Array
    transposed: Array
    touched: Array


class Learner:
    def __init__(self, inputs: Inputs, rng: np.random.Generator) -> None:
        self._at = layout_of(inputs)
        self.memory = aligned((3, weight_count(inputs)), np.float32)
        """The weights, and Adam's running means of their gradients and squared gradients."""
        first_layer, upper_layers = split(self.memory[0])
        # Only rows that every game uses start at random: the unused stay zero, and cost no bytes.
        common = first_layer[self._at.token : self._at.ranked_token]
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

    def fit(self, samples: Samples, order: Array, rate: float) -> float:
        """One step for each batch of `order`. Returns the root mean square error in chance."""
        gradient = aligned(self.memory[0].shape, np.float32)
        work = _Workspace(
            aligned((self._at.arms, WIDTH), np.float32),
            aligned((self._at.arms, HIDDEN), np.float32),
            np.zeros(self._at.arms),
            aligned((HIDDEN,), np.float32),
            aligned((HIDDEN, WIDTH), np.float32),
            np.zeros(len(gradient) // WIDTH, np.bool_),
        )
        layers, gradients = split(self.memory[0]), split(gradient)
        squares = 0.0
        for start in range(0, len(order), BATCH):
            work.transposed[:] = layers.upper[:BIAS].T
            squares += _add_gradients(
                layers, gradients, work, samples, order[start : start + BATCH]
            )
            work.touched[self._at.row_count :] = True
            _step(self.memory, gradient, work.touched, np.float32(rate))
        return math.sqrt(squares / len(order))


@compiled
def _add_gradients(
    layers: Layers, gradients: Layers, work: _Workspace, samples: Samples, batch: Array
) -> float:
    """Returns the sum, over the batch, of the mean squared error of the seats that play."""
    errors, arms = work.errors, len(work.errors)
    squares = 0.0
    for sample in batch:
        rows, partners = samples.rows[sample], samples.partners[sample]
        for seat in range(arms):
            errors[seat] = _forward(layers, work, rows, seat) if rows[seat, 0] else -np.inf
        best, total = -np.inf, 0.0
        for seat in range(arms):
            if seat < partners[seat]:
                errors[seat] = errors[partners[seat]] = errors[seat] + errors[partners[seat]]
            best = max(best, errors[seat])
        for seat in range(arms):
            errors[seat] = math.exp((errors[seat] - best) * math.log(2))
            total += errors[seat] if seat <= partners[seat] else 0
        square, playing = 0.0, 0
        for seat in range(arms):
            errors[seat] = errors[seat] / total - samples.targets[sample, seat]
            if rows[seat, 0]:
                _backward(layers, gradients, work, rows, seat)
                square, playing = square + errors[seat] ** 2, playing + 1
        squares += square / playing
    return squares


@compiled
def _forward(layers: Layers, work: _Workspace, rows: Array, seat: int) -> float:
    first_layer, upper_layers = layers
    inputs, hidden = work.inputs, work.hidden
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
def _backward(layers: Layers, gradients: Layers, work: _Workspace, rows: Array, seat: int) -> None:
    first_gradient, upper_gradient = gradients
    inputs, hidden, errors, hidden_errors, transposed, touched = work
    active = load(hidden, seat, HIDDEN)
    store(upper_gradient, OUTPUT, load(upper_gradient, OUTPUT, HIDDEN) + active * errors[seat])
    blame = where_positive(active, load(layers.upper, OUTPUT, HIDDEN) * errors[seat])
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
