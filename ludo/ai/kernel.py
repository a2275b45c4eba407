"""Runs a network in the page's WebAssembly kernel, which gives the same numbers as `Evaluator`.

This side lays out the kernel's memory: the weights, the scene, and a place for one position.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from struct import Struct, pack
from typing import Any, Final

from ludo.ai.features import scene_of
from ludo.ai.inputs import layout_of
from ludo.ai.network import HALVING, HIDDEN, ROW_BITS, Chances, Network
from ludo.engine.moves import Engine, Seats
from ludo.engine.position import Position

_WORD: Final = 4
_PASS: Final = 8
"""The hidden units that the kernel works on at a time."""
_HEAD: Final = len(Position._fields)
_in_head: Final = attrgetter("turn", "sixes", "tries", "turns", "waits", "closed")
_REMEMBERED: Final = 2048

Kernel = tuple[Callable[[bytes], object], Callable[[], object], Callable[[], bytes]]
"""Its ways to write a position, to evaluate that, and to read the chances."""
StartKernel = Callable[[bytes, dict[str, int], slice, slice], Kernel]
"""Takes the memory, the numbers that the kernel imports, and where a position and chances lie."""


class _Memory(bytearray):
    def block(self, content: bytes) -> int:
        """Its address, which suits a vector."""
        self += bytes(-len(self) % 16) + content
        return len(self) - len(content)

    def place(self, items: Sequence[Any]) -> int:
        """The address of a sequence or a record, with all that it holds."""
        self += _counted([each if isinstance(each, int) else self.place(each) for each in items])
        return len(self) - _WORD * len(items)


def _counted(numbers: Sequence[int], room: int = 0) -> bytes:
    return pack(f"<{len(numbers) + 1}i", len(numbers), *numbers).ljust(_WORD * (room + 1), b"\0")


class KernelNetwork:
    def __init__(self, network: Network, start: StartKernel) -> None:
        self.inputs, self.start = network.inputs, start
        width = network.inputs.width
        count = layout_of(network.inputs).row_count * width
        self.rows, upper = network.stored[: 2 * count], network.weights(count)
        *hidden, bias, output = (upper[n : n + HIDDEN] for n in range(0, len(upper), HIDDEN))
        parts = []
        for first in range(0, HIDDEN, _PASS):
            units = range(first, first + _PASS)
            pairs = [hidden[n + k][u] for n in range(0, width, 2) for u in units for k in (0, 1)]
            numbers = *(bias[u] << ROW_BITS for u in units), *pairs, *(output[u] for u in units)
            parts.append(pack(f"<{_PASS}i{len(pairs)}h{_PASS}i", *numbers))
        self.upper = b"".join(parts)

    def evaluator(self, engine: Engine, seats: Seats) -> Callable[[Position], Chances]:
        """Each of `seats` has its chance of finishing first, among those seats."""
        arms, tokens, row_size = engine.board.arms, engine.board.tokens, 2 * self.inputs.width
        memory = _Memory()
        at = {
            "row_size": row_size,
            "weights": memory.block(self.rows),
            "upper": memory.block(self.upper),
            "sums": memory.place([memory.block(bytes(row_size)) for _ in range(arms)]),
            "scores": memory.place([0] * arms),
            "chances": memory.place([0] * arms),
            "scene": memory.place(scene_of(self.inputs, engine, seats)),
            "seats": memory.place(seats),
            "sides": memory.place(engine.sides),
            "halving": memory.place(HALVING),
        }
        # A position is written in one piece: its fields, its waits, its closed seats, its hands.
        by_seat, hand_size = _WORD * (arms + 1), _WORD * (tokens + 1)
        start = at["position"] = len(memory) + by_seat
        waits_at = start + _WORD * (_HEAD + 1)
        hands_at = waits_at + 2 * by_seat
        tokens_at = memory.place([hands_at + seat * hand_size for seat in range(arms)])
        memory += bytes(hands_at - _WORD + arms * hand_size - start)
        chances = Struct(f"<{arms}i")
        spans = slice(start, len(memory)), slice(at["chances"], at["chances"] + chances.size)
        # The kernel reads whole vectors, and so a little beyond the last hand.
        write, run, read = self.start(bytes(memory + bytes(_WORD * _PASS)), at, *spans)

        @lru_cache(_REMEMBERED)
        def head(
            turn: int, sixes: int, tries: int, turns: int, waits: Seats, closed: Seats
        ) -> bytes:
            numbers = {"turn": turn, "sixes": sixes, "tries": tries, "turns": turns}
            numbers |= {"tokens": tokens_at, "waits": waits_at, "closed": waits_at + by_seat}
            fields = [numbers.get(name, 0) for name in Position._fields]
            return pack(f"<{_HEAD}i", *fields) + _counted(waits, arms) + _counted(closed, arms)

        hand = lru_cache(_REMEMBERED)(lambda hand: _counted(hand, tokens))
        join, unpack = b"".join, chances.unpack

        def evaluate(position: Position) -> Chances:
            write(head(*_in_head(position)) + join(map(hand, position.tokens)))
            run()
            return unpack(read())

        return evaluate
