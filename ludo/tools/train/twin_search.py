"""Master's search again, for Numba: the same moves, fast enough for 10,000 games."""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from ludo.ai import master, search
from ludo.ai.network import decode
from ludo.engine.dice import DRAWS
from ludo.engine.moves import Move
from ludo.engine.position import Position, mover_of, seats_of
from ludo.engine.rules import Rules
from ludo.game import Decision
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import Array, aligned, compiled, load, store
from ludo.tools.train.twin_network import Twin, best_reply, evaluate, same, twin_of

_ROOM: Final = 4 * sum(6**depth for depth in range(len(search.MARGINS) + 2))
"""Leaves of four moves at every depth."""
_FIRST, _STOP, _DRAWS, _SPENT, _FORECAST = range(5)


class _Tree(NamedTuple):
    states: Array
    chances: Array
    shares: Array
    lines: Array
    """For each move: the range of its leaves, their total share, and its costs."""
    results: Array


class CompiledMaster:
    """A bot."""

    def __init__(self) -> None:
        self._tree = _Tree(
            aligned((_ROOM, e.STATE_SIZE), np.int8),
            aligned((_ROOM, 4), np.int64),
            np.zeros(_ROOM, np.int64),
            np.zeros((4, 5), np.int64),
            np.zeros((4, 4), np.int64),
        )

    def __call__(self, decision: Decision) -> Move:
        rules, position, roll, moves = decision
        if len(moves) == 1:
            return moves[0]
        return moves[self.weigh(rules, position, roll)[:, mover_of(position)].argmax()]

    def weigh(self, rules: Rules, position: Position, roll: int) -> Array:
        """`master.weigh` for the next place, out of CERTAIN, for a roll that can be played."""
        state = e.state_of(rules, position)
        twin = _twin_for(rules, position)
        count = _search(twin, self._tree, state, roll, search.MARGINS, search.budget_for(position))
        return self._tree.results[:count].copy()

    def estimate(self, rules: Rules, position: Position) -> Array:
        """`master.estimate` for the next place, out of CERTAIN, in a game that is not over."""
        chances = np.zeros(4, np.int64)
        evaluate(_twin_for(rules, position), e.state_of(rules, position), chances)
        return chances


def _twin_for(rules: Rules, position: Position) -> Twin:
    return _twin_named(master.network_name(rules, len(seats_of(position))))


@cache
def _twin_named(name: str) -> Twin:
    return twin_of(np.array(decode(Path(master.weights_path(name)).read_bytes()).weights()))


@compiled
def _search(
    twin: Twin, tree: _Tree, state: Array, roll: int, margins: tuple[int, ...], budget: int
) -> int:
    states, chances, shares, lines, results = tree
    count = 0
    for rank in range(4):
        end = e.end_of(state, rank, roll)
        if end != e.NO_MOVE:
            e.copy(states[count], state)
            e.play(states[count], roll, rank, end)
            evaluate(twin, states[count], chances[count])
            shares[count] = lines[count, _DRAWS] = 1
            lines[count, _FIRST], lines[count, _STOP], lines[count, _SPENT] = count, count + 1, 0
            count += 1
    used = count
    for line in range(count):
        used = _deepen(twin, tree, line, used)
    mover = e.mover_of(state)
    for margin in margins:
        best = close = cost = 0
        for line in range(count):
            best = max(best, results[line, mover])
        for line in range(count):
            is_close = results[line, mover] >= best - margin
            close += is_close
            cost += lines[line, _SPENT] + is_close * lines[line, _FORECAST]
        if close < 2 or cost > budget:
            break
        for line in range(count):
            if results[line, mover] >= best - margin:
                used = _deepen(twin, tree, line, used)
    return count


@compiled
def _deepen(twin: Twin, tree: _Tree, line: int, used: int) -> int:
    """Puts the leaves of one more roll after the `used` ones, and returns the new number."""
    states, chances, shares, lines, results = tree
    first, spent = used, 0
    for leaf in range(lines[line, _FIRST], lines[line, _STOP]):
        state = states[leaf]
        if state[e.WINNERS]:
            e.copy(states[used], state)
            store(chances, used, load(chances, leaf, 4))
            shares[used] = shares[leaf] * DRAWS
            used += 1
            continue
        eldest = used
        for roll in range(1, 7):
            weight = shares[leaf] * e.face_draws(state, roll)
            if not weight:
                continue
            moves = best_reply(twin, state, roll, states[used], chances[used])
            spent += max(moves, 1)
            if (
                used > eldest
                and same(states[used], states[used - 1])
                and not states[used, e.WINNERS]
            ):
                shares[used - 1] += weight
                continue
            if not moves:
                evaluate(twin, states[used], chances[used])
            shares[used] = weight
            used += 1
    lines[line, _FORECAST] = spent * (used - first) // (lines[line, _STOP] - lines[line, _FIRST])
    lines[line, _SPENT] += spent
    lines[line, _FIRST], lines[line, _STOP] = first, used
    lines[line, _DRAWS] *= DRAWS
    for seat in range(4):
        total = 0
        for leaf in range(first, used):
            total += shares[leaf] * chances[leaf, seat]
        results[line, seat] = total // lines[line, _DRAWS]
    return used
