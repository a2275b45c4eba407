"""The network in floating point, fitted to targets by Adam on the cross-entropy."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np

from ludo.ai.inputs import BLOCK, InputLayout, Inputs, layout_of
from ludo.ai.network import HIDDEN, LAYER_BITS, ROW_BITS, Network, weight_count
from ludo.tools.native.lanes import Array, aligned, compiled, load, store, where_positive
from ludo.tools.native.players import Layers, split
from ludo.tools.train.self_play import Samples

BATCH: Final = 512
_MOMENTUM: Final = np.float32(0.9)
_MEMORY: Final = np.float32(0.995)
_FLOOR: Final = np.float32(1e-3)
"""Gradients well below this, summed over a batch, move a weight in proportion to their size."""
_DECAY: Final = np.float32(0.01)
_COARSENESS: Final = 0.5
_RAREST: Final = 0.0003


class _Workspace(NamedTuple):
    inputs: Array
    hidden: Array
    errors: Array
    hidden_errors: Array
    transposed: Array
    touched: Array


class Learner:
    def __init__(self, inputs: Inputs, rng: np.random.Generator) -> None:
        self._inputs, self._at, width = inputs, layout_of(inputs), inputs.width
        self.memory = aligned((3, weight_count(inputs)), np.float32)
        """The weights, and Adam's running means of their gradients and squared gradients."""
        first_layer, upper_layers = split(self.memory[0], width)
        # Only rows that every game uses start at random: the unused stay zero, and cost no bytes.
        common = first_layer.reshape(-1, width)[self._at.token : self._at.ranked_token]
        progress = np.linspace(-1, 1, len(common))[:, None]
        common[:] = progress * rng.normal(0, 0.15, width) + rng.normal(0.02, 0.03, width)
        upper_layers[:width] = rng.normal(0, width**-0.5, (width, HIDDEN))
        upper_layers[width] = 0.1
        upper_layers[width + 1] = rng.normal(0, HIDDEN**-0.5, HIDDEN)
        self.memory[2] = 0.01
        self.uses = np.zeros(self._at.row_count + 1, np.int64)
        """How often each row was switched on, and last in how many positions."""

    def start_from(self, network: Network, rng: np.random.Generator) -> None:
        """Takes over a network whose board has the same measures. It may have other inputs, and be
        narrower."""
        old, new = network.inputs, self._inputs
        if layout_of(old).places != self._at.places or old.width > new.width:
            raise ValueError(
                "the weights to start from are of another board, or of a wider network"
            )
        first, upper = split(np.array(network.weights()) / (1 << LAYER_BITS), old.width)
        originals = np.arange(new.width) % old.width
        rows = first.reshape(-1, old.width)[:, originals] * (1 << LAYER_BITS - ROW_BITS)
        first_layer, upper_layers = split(self.memory[0], new.width)
        first_layer[:] = 0
        for source, target in _same_rows(old, new):
            first_layer.reshape(-1, new.width)[target] = rows[source]
        # The copies of a unit share its weights unevenly: they add up as before, but drift apart.
        uneven = rng.normal(0, 0.5 * upper[:-2].std(), (new.width, HIDDEN))
        missing = upper[:-2].copy()
        np.subtract.at(missing, originals, uneven)
        upper_layers[:-2] = uneven + (missing / np.bincount(originals)[:, None])[originals]
        upper_layers[-2:] = upper[-2:]

    def quantised(self) -> Array:
        weights: Array = self.memory[0] * (1 << LAYER_BITS)
        first_layer, _ = split(weights, self._inputs.width)
        first_layer /= 1 << (LAYER_BITS - ROW_BITS)
        return np.rint(weights).astype(np.int32)

    def for_a_file(self) -> Array:
        """As `quantised`, but the more rarely a row is used, the more coarsely it is rounded.
        That saves a third of the bytes, and moves a chance by about 0.1 points."""
        weights, share = self.quantised(), self.uses[:-1] / self.uses[-1]
        first_layer, _ = split(weights, self._inputs.width)
        rows = first_layer.reshape(-1, self._inputs.width)
        steps = 2 ** np.floor(np.log2(_COARSENESS / np.sqrt(share + _RAREST))).clip(0)[:, None]
        rows[:] = np.rint(rows / steps) * steps
        return weights

    def fit(self, samples: Samples, order: Array, rate: float) -> float:
        """One step for each batch of `order`. Returns the root mean square error in chance."""
        gradient = aligned(self.memory[0].shape, np.float32)
        arms, width = self._inputs.board.arms, self._inputs.width
        work = _Workspace(
            aligned((arms, width), np.float32),
            aligned((arms, HIDDEN), np.float32),
            np.zeros(arms),
            aligned((HIDDEN,), np.float32),
            aligned((HIDDEN, width), np.float32),
            np.zeros(len(gradient) // BLOCK, np.bool_),
        )
        layers, gradients = split(self.memory[0], width), split(gradient, width)
        squares = 0.0
        for start in range(0, len(order), BATCH):
            work.transposed[:] = layers.upper[:width].T
            squares += _add_gradients(
                layers, gradients, work, samples, order[start : start + BATCH]
            )
            work.touched[len(layers.first) :] = True
            _step(self.memory, gradient, work.touched, np.float32(rate))
        _count_uses(self.uses, samples.rows)
        return math.sqrt(squares / len(order))


def _same_rows(old: Inputs, new: Inputs) -> Iterator[tuple[int, int]]:
    """Each row of the one with its place in the other. A group only grows at its end."""
    for row, option in enumerate(old.options):
        if option in new.options:
            yield row, new.options.index(option)
    first_group = InputLayout._fields.index("turn")
    starts, new_starts = (layout_of(each)[first_group:] for each in (old, new))
    for old_rows, new_rows in zip(pairwise(starts), pairwise(new_starts), strict=True):
        yield from zip(range(*old_rows), range(*new_rows), strict=False)


@compiled
def _count_uses(uses: Array, rows: Array) -> None:
    uses[-1] += len(rows)
    for sample in range(len(rows)):
        for seat in range(rows.shape[1]):
            for index in range(1, rows[sample, seat, 0] + 1):
                uses[rows[sample, seat, index]] += 1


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
    width = inputs.shape[1]
    blocks = width // BLOCK
    for block in range(blocks):
        total = load(first_layer, rows[seat, 1] * blocks + block, BLOCK)
        for index in range(2, rows[seat, 0] + 1):
            total = total + load(first_layer, rows[seat, index] * blocks + block, BLOCK)
        store(inputs, seat * blocks + block, where_positive(total, total))
    sums = load(upper_layers, width, HIDDEN)
    for unit in range(width):
        sums = sums + load(upper_layers, unit, HIDDEN) * inputs[seat, unit]
    store(hidden, seat, where_positive(sums, sums))
    score = 0.0
    for unit in range(HIDDEN):
        score += hidden[seat, unit] * upper_layers[width + 1, unit]
    return score


@compiled
def _backward(layers: Layers, gradients: Layers, work: _Workspace, rows: Array, seat: int) -> None:
    first_gradient, upper_gradient = gradients
    inputs, hidden, errors, hidden_errors, transposed, touched = work
    width = inputs.shape[1]
    blocks, bias, output = width // BLOCK, width, width + 1
    active = load(hidden, seat, HIDDEN)
    store(upper_gradient, output, load(upper_gradient, output, HIDDEN) + active * errors[seat])
    blame = where_positive(active, load(layers.upper, output, HIDDEN) * errors[seat])
    store(upper_gradient, bias, load(upper_gradient, bias, HIDDEN) + blame)
    for unit in range(width):
        store(upper_gradient, unit, load(upper_gradient, unit, HIDDEN) + blame * inputs[seat, unit])
    store(hidden_errors, 0, blame)
    for block in range(blocks):
        below = load(transposed, block, BLOCK) * hidden_errors[0]
        for unit in range(1, HIDDEN):
            below = below + load(transposed, unit * blocks + block, BLOCK) * hidden_errors[unit]
        below = where_positive(load(inputs, seat * blocks + block, BLOCK), below)
        for index in range(1, rows[seat, 0] + 1):
            row = rows[seat, index] * blocks + block
            store(first_gradient, row, load(first_gradient, row, BLOCK) + below)
            touched[row] = True


@compiled
def _step(memory: Array, gradient: Array, touched: Array, rate: np.float32) -> None:
    """Adam, on the rows that this batch used."""
    one, tiny = np.float32(1), np.float32(1e-12)
    for row in range(len(touched)):
        if not touched[row]:
            continue
        touched[row] = False
        part = slice(row * BLOCK, (row + 1) * BLOCK)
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
