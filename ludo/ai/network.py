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

from ludo.ai.features import INPUT_VERSION, ROW_COUNT

WIDTH: Final = 64
HIDDEN: Final = 32
WEIGHT_COUNT: Final = ROW_COUNT * WIDTH + WIDTH * HIDDEN + 2 * HIDDEN

ROW_BITS: Final = 8
"""Binary places of the first layer's weights."""
LAYER_BITS: Final = 10
"""Binary places of the other weights, and of a score: one unit doubles a seat's odds."""
SUM_BITS: Final = ROW_BITS + LAYER_BITS

CERTAIN: Final = 1 << 30
MOST_HALVINGS: Final = 24
"""No undecided game is ever counted as certain, so a win on the spot is always preferred."""
_STEP: Final = 1_073_015_252  # CERTAIN * 2 ** (-1 / 1024)
HALVING: Final = list(
    accumulate(range(1023), lambda power, _: (power * _STEP + CERTAIN // 2) >> 30, initial=CERTAIN)
)
"""CERTAIN * 2 ** (-n / 1024). Libraries round `exp` differently, and that would decide ties."""

_OFFSET: Final = 0x8080
"""Added to each stored weight, so that the high byte of nearly all is the same and packs well."""

Chances = tuple[int, ...]
"""Each of the four seats' chance of winning, out of CERTAIN."""


class Network(NamedTuple):
    settings: dict[str, Any]
    """How it was trained."""
    stored: bytes
    """Rows, hidden weights, bias and output weights, as little-endian 16-bit numbers + _OFFSET."""

    def weights(self, start: int = 0, stop: int = WEIGHT_COUNT) -> list[int]:
        numbers = struct.unpack_from(f"<{stop - start}H", self.stored, 2 * start)
        return [number - _OFFSET for number in numbers]

    def packed_rows(self) -> list[int]:
        """Each row as one integer with 16 bits a weight: adding two adds them weight by weight."""
        size = 2 * WIDTH
        offset = pack([_OFFSET] * WIDTH, 16)
        return [
            int.from_bytes(self.stored[start : start + size], "little") - offset
            for start in range(0, ROW_COUNT * size, size)
        ]


def pack(numbers: Sequence[int], bits: int) -> int:
    return sum(number << bits * lane for lane, number in enumerate(numbers))


def encode(settings: dict[str, Any], weights: Sequence[int]) -> bytes:
    """One line of JSON, then all low bytes and all high bytes, compressed."""
    stored = struct.pack(f"<{WEIGHT_COUNT}H", *(weight + _OFFSET for weight in weights))
    header = json.dumps({"inputs": INPUT_VERSION, **settings})
    return header.encode() + b"\n" + zlib.compress(stored[::2] + stored[1::2], 9)


def decode(data: bytes) -> Network:
    header, _, body = data.partition(b"\n")
    try:
        settings = json.loads(header)
        version = settings["inputs"]
        planes = zlib.decompress(body)
    except (ValueError, TypeError, KeyError, zlib.error):
        raise ValueError("the network's weights are damaged") from None
    if version != INPUT_VERSION or len(planes) != 2 * WEIGHT_COUNT:
        raise ValueError("the network's weights were made for another version of the game")
    stored = bytearray(len(planes))
    stored[::2], stored[1::2] = planes[:WEIGHT_COUNT], planes[WEIGHT_COUNT:]
    return Network(settings, bytes(stored))


def chances_of(scores: list[int], seats: tuple[int, ...], teams: bool) -> Chances:
    """A softmax over the scores of `seats`; partners add theirs and share the result."""
    if teams:
        scores = [scores[0] + scores[2], scores[1] + scores[3]] * 2
    best = max(scores)
    odds = [
        HALVING[(best - score) & 1023] >> min((best - score) >> LAYER_BITS, MOST_HALVINGS)
        for score in scores
    ]
    total = sum(odds) >> teams
    chances = [0, 0, 0, 0]
    for index, seat in enumerate(seats):
        chances[seat] = odds[index] * CERTAIN // total
    return tuple(chances)
