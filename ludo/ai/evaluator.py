"""Runs a network in plain Python, a whole layer at a time.

A layer's numbers lie side by side in one big integer, so one addition or multiplication does the
work of a loop. Sums that depend on one or two hands are remembered, because most positions of a
search differ in a single hand.
"""

from functools import lru_cache, partial
from itertools import combinations, compress
from operator import mul
from struct import Struct
from typing import Final

from ludo.ai import features
from ludo.ai.network import (
    HIDDEN,
    ROW_BITS,
    SUM_BITS,
    WIDTH,
    Chances,
    Network,
    chances_of,
    pack,
)
from ludo.engine.moves import Engine
from ludo.engine.position import Hand, Position

_REMEMBERED: Final = 2048
_INPUTS: Final = Struct(f"<{WIDTH}H")
_HIDDEN: Final = Struct(f"<{HIDDEN}I")
_HIDDEN_SIGNS: Final = pack([1 << 31] * HIDDEN, 32)


class PackedNetwork:
    def __init__(self, network: Network) -> None:
        self.rows = network.packed_rows()
        upper = network.weights(features.ROW_COUNT * WIDTH)
        *hidden, bias, self.output = (upper[n : n + HIDDEN] for n in range(0, len(upper), HIDDEN))
        self.hidden = [pack(weights, 32) for weights in hidden]
        self.bias = (pack(bias, 32) << ROW_BITS) + _HIDDEN_SIGNS


def _rectified(lanes: int, signs: int, top: int) -> int:
    """Each lane holds a number plus 2 ** top; this leaves the number, or 0 if it is negative."""
    positive = lanes & signs
    return lanes & (positive - (positive >> top))


class Evaluator:
    """Each of `seats` has its chance of finishing first, among those seats."""

    def __init__(self, network: PackedNetwork, engine: Engine, seats: tuple[int, ...]) -> None:
        self.engine = engine
        self.seats = seats
        self._network = network
        self._row = network.rows.__getitem__
        self._shifts = {seat: 16 * WIDTH * index for index, seat in enumerate(seats)}
        self._signs = pack([1 << 15] * WIDTH * len(seats), 16)
        self._size = _INPUTS.size * len(seats)
        self._rivals = [(a, b) for a, b in combinations(seats, 2) if b in engine.rivals[a]]
        self._table = self._signs + sum(
            self._sum(seat, features.table_rows(engine.rules, seats, seat)) for seat in seats
        )
        remember = lru_cache(_REMEMBERED)
        self._targets = remember(partial(features.targets_of, engine))
        self._turn = remember(self._turn_sum)
        self._hand = remember(self._hand_sum)
        self._chases = remember(self._chases_sum)
        self.remembered = remember(self.evaluate)

    def evaluate(self, position: Position) -> Chances:
        tokens, turn, sixes, waits, tries, closed, _, _ = position
        hand, chases = self._hand, self._chases
        total = self._turn(turn, sixes, tries, waits)
        for seat in self.seats:
            total += hand(seat, tokens[seat], seat in closed)
        for a, b in self._rivals:
            total += chases(a, b, tokens[a], tokens[b], not a < turn <= b, closed)

        network = self._network
        layer = _rectified(total, self._signs, 15).to_bytes(self._size, "little")
        scores = []
        for inputs in _INPUTS.iter_unpack(layer):
            products = map(mul, filter(None, inputs), compress(network.hidden, inputs))
            sums = _rectified(sum(products, network.bias), _HIDDEN_SIGNS, 31)
            hidden = _HIDDEN.unpack(sums.to_bytes(_HIDDEN.size, "little"))
            scores.append(sum(map(mul, hidden, network.output)) >> SUM_BITS)
        return chances_of(scores, self.seats, self.engine.rules.teams)

    def _sum(self, seat: int, rows: list[int]) -> int:
        return sum(map(self._row, rows)) << self._shifts[seat]

    def _turn_sum(self, turn: int, sixes: int, tries: int, waits: tuple[int, ...]) -> int:
        return self._table + sum(
            self._sum(seat, features.turn_rows(seat, turn, sixes, tries, waits[seat]))
            for seat in self.seats
        )

    def _hand_sum(self, seat: int, hand: Hand, shut: bool) -> int:
        rules = self.engine.rules
        total = self._sum(seat, features.own_rows(rules, hand, shut))
        for viewer in self.seats:
            if viewer != seat:
                total += self._sum(
                    viewer, features.other_rows(rules, (seat - viewer) & 3, hand, shut)
                )
        return total

    def _chases_sum(
        self, a: int, b: int, a_hand: Hand, b_hand: Hand, a_first: bool, closed: tuple[int, ...]
    ) -> int:
        a_shut, b_shut = a in closed, b in closed
        a_chasing, b_chased = features.chase_rows(
            a_hand, a_shut, a_first, b - a, self._targets(b_hand, b_shut)
        )
        b_chasing, a_chased = features.chase_rows(
            b_hand, b_shut, not a_first, 4 + a - b, self._targets(a_hand, a_shut)
        )
        return self._sum(a, a_chasing + a_chased) + self._sum(b, b_chasing + b_chased)
