"""A network's shape, its file format, and the step from scores to chances.

A seat's score is output . relu(bias + hidden . relu(sum of its rows)). Everything is a whole
number, so every device gets the same result.
"""

import json
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Final, NamedTuple

from ludo.ai.inputs import INPUT_VERSION, Inputs, layout_of
from ludo.engine.moves import Engine
from ludo.engine.rules import OPTIONS

HIDDEN: Final = 32

ROW_BITS: Final = 8
"""Binary places of the first layer's weights."""
LAYER_BITS: Final = 10
"""Binary places of the other weights, and of a score: one unit doubles a seat's odds."""
_DOUBLING: Final = 1 << LAYER_BITS
SUM_BITS: Final = ROW_BITS + LAYER_BITS

CERTAIN: Final = 1 << 30
MOST_HALVINGS: Final = 24
"""No undecided game is ever counted as certain, so a win on the spot is always preferred."""
_STEP: Final = 1_073_015_252  # CERTAIN * 2 ** (-1 / 1024)
HALVING: Final = list(
    accumulate(range(1023), lambda power, _: (power * _STEP + CERTAIN // 2) >> 30, initial=CERTAIN)
)
"""CERTAIN * 2 ** (-n / 1024). Libraries round `exp` differently, and that would decide ties."""

OFFSET: Final = 0x8080
"""Added to each stored weight, so that the high byte of nearly all is the same and packs well."""

Chances = tuple[int, ...]
"""Each arm's chance of winning, out of CERTAIN."""


def weight_count(inputs: Inputs) -> int:
    return (layout_of(inputs).row_count + HIDDEN) * inputs.width + 2 * HIDDEN


class Network(NamedTuple):
    inputs: Inputs
    settings: dict[str, Any]
    """How it was trained."""
    stored: bytes
    """Rows, hidden weights, bias and output weights, as little-endian 16-bit numbers + OFFSET."""

    def weights(self, start: int = 0) -> list[int]:
        numbers = struct.unpack_from(
            f"<{weight_count(self.inputs) - start}H", self.stored, 2 * start
        )
        return [number - OFFSET for number in numbers]

    def packed_rows(self) -> list[int]:
        """Each row as one integer with 16 bits a weight: adding two adds them weight by weight."""
        size = 2 * self.inputs.width
        offset = pack([OFFSET] * self.inputs.width, 16)
        return [
            int.from_bytes(self.stored[start : start + size], "little") - offset
            for start in range(0, layout_of(self.inputs).row_count * size, size)
        ]


def pack(numbers: Sequence[int], bits: int) -> int:
    return sum(number << bits * lane for lane, number in enumerate(numbers))


def encode(inputs: Inputs, settings: dict[str, Any], weights: Sequence[int]) -> bytes:
    """One line of JSON, then all low bytes and all high bytes, compressed."""
    stored = struct.pack(f"<{weight_count(inputs)}H", *(weight + OFFSET for weight in weights))
    header = json.dumps({"inputs": inputs.to_json(), **settings}, separators=(",", ":"))
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)  # Few runs repeat.
    return header.encode() + b"\n" + packer.compress(stored[::2] + stored[1::2]) + packer.flush()


def decode(data: bytes) -> Network:
    header, _, body = data.partition(b"\n")
    try:
        settings = json.loads(header)
        named = settings.pop("inputs")
        planes = zlib.decompress(body)
        current = isinstance(named, dict) and named["version"] == INPUT_VERSION
        inputs = Inputs.from_json(named) if current else None
    except (ValueError, TypeError, KeyError, AttributeError, zlib.error):
        raise ValueError("the network's weights are damaged") from None
    if (
        inputs is None
        or any(option not in OPTIONS for option, _ in inputs.options)
        or len(planes) != 2 * weight_count(inputs)
    ):
        raise ValueError("the network's weights were made for another version of the game")
    stored, half = bytearray(len(planes)), len(planes) // 2
    stored[::2], stored[1::2] = planes[:half], planes[half:]
    return Network(inputs, settings, bytes(stored))


def chances_of(scores: Sequence[int], seats: tuple[int, ...], engine: Engine) -> Chances:
    """From the scores of `seats`."""
    by_seat = [0] * engine.board.arms
    for index in range(len(seats)):
        by_seat[seats[index]] = scores[index]
    chances = [0] * engine.board.arms
    fill_chances(chances, by_seat, seats, engine.sides, HALVING)
    return tuple(chances)


def fill_chances(
    chances: list[int],
    scores: Sequence[int],
    seats: Sequence[int],
    sides: Sequence[Sequence[int]],
    halving: Sequence[int],
) -> None:
    """A softmax over the scores of `seats`; partners add theirs and share the result."""
    best, total = 0, 0
    for seat in seats:
        score = 0
        for member in sides[seat]:
            score += scores[member]
        chances[seat] = score
        if seat == seats[0] or score > best:
            best = score
    for seat in seats:
        behind = best - chances[seat]
        chances[seat] = halving[behind % _DOUBLING] >> min(behind // _DOUBLING, MOST_HALVINGS)
        total += chances[seat]
    total //= len(sides[0])  # A side counts once.
    for seat in seats:
        chances[seat] = chances[seat] * CERTAIN // total
