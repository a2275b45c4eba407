"""Solves all endings of two opposite seats with two tokens left each, by value iteration.

It is for rules whose position is the tokens, the turn and the 6s in a row, as Classic's is.
"""

from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import Final

import numpy as np

from ludo.engine.board import YARD
from ludo.engine.moves import MOST_SIXES, Engine
from ludo.engine.position import Hand, Position
from ludo.tools.native import heap
from ludo.tools.native.heap import nth, size
from ludo.tools.native.lanes import Array, compiled
from ludo.tools.native.players import native

SEATS: Final = (0, 2)
_COUNTS: Final = MOST_SIXES + 1
_WON: Final = -1
_PRECISION: Final = 1e-6


def solved(engine: Engine, nearest: int = YARD) -> Callable[[Position, int], float]:
    """A seat's exact chance. A test may leave out what lies before the progress `nearest`."""
    home = engine.board.home
    # Nearest to home first, so that a sweep mostly reads what it has just worked out.
    pairs = sorted(
        combinations_with_replacement(range(nearest, home + 1), 2), key=sum, reverse=True
    )
    hands = [(*pair, home, home) for pair in pairs[1:]]
    numbers = [[0] * (home + 2) for _ in range(home + 2)]
    for number, hand in enumerate(hands):
        numbers[hand[0]][hand[1]] = number
    count, sides = len(hands), engine.dice.sides
    follows = np.empty((count, count * _COUNTS * sides * 2), np.int32)
    find = native(engine).compiled(_follows)
    for number, hand in enumerate(hands):
        with heap.arguments(engine, hand, hands, numbers) as values:
            _copy(find(*values), follows[number])
    chances = np.full(count * count * _COUNTS, 0.5, np.float32)
    while _sweep(follows.reshape(-1, sides, 2), chances) > _PRECISION:
        pass

    def chance(position: Position, seat: int) -> float:
        if position.over:
            return float(seat in position.finished)
        own = float(chances[_state(position, count, numbers)])
        return own if position.turn == seat else 1 - own

    return chance


def _state(position: Position, count: int, numbers: list[list[int]]) -> int:
    """As the seat that rolls sees it: the board is the same from both sides."""
    own, other = position.tokens[position.turn], position.tokens[SEATS[1] - position.turn]
    pair = numbers[own[0]][own[1]] * count + numbers[other[0]][other[1]]
    return pair * _COUNTS + position.sixes


def _follows(engine: Engine, own: Hand, hands: list[Hand], numbers: list[list[int]]) -> list[int]:
    """For each state and roll, two moves: twice the next state, plus 1 if the turn passes."""
    found = []
    for other in hands:
        for sixes in range(_COUNTS):
            position = Position((own, (), other, ()), 0, sixes)
            for roll in engine.dice.faces:
                results = engine.results(position, roll)
                for after in (results[0], results[-1]):
                    state = _WON if after.over else _state(after, len(hands), numbers)
                    found.append(_WON if after.over else 2 * state + (after.turn != 0))
    return found


@compiled
def _copy(numbers: int, row: Array) -> None:
    for index in range(size(numbers)):
        row[index] = nth(numbers, index)


@compiled
def _sweep(follows: Array, chances: Array) -> float:
    """Returns the largest change."""
    largest = 0.0
    for state in range(len(chances)):
        total = 0.0
        for roll in range(follows.shape[1]):
            best = 0.0
            for move in range(2):
                code = follows[state, roll, move]
                after = chances[code >> 1]
                best = max(best, 1.0 if code == _WON else 1 - after if code & 1 else after)
            total += best
        total /= follows.shape[1]
        largest = max(largest, abs(total - chances[state]))
        chances[state] = total
    return largest
