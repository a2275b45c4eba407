"""Whether counts of a die's faces are what chance allows."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, exp, floor, lgamma, log, sqrt
from typing import Final, Literal, NamedTuple

Verdict = Literal["too_few", "usual", "unusual", "rare"]

FEWEST_ROLLS: Final = 18
_LONGEST_EXACT: Final = 3000


class _Strictness(NamedTuple):
    tail: float
    """The chance allowed beyond each of the 12 ends of the six faces' ranges."""
    deviations: float
    """Where the normal distribution has that tail."""


_ONE_IN_20: Final = _Strictness(1 / 20 / 12, 2.6383)
_ONE_IN_1000: Final = _Strictness(1 / 1000 / 12, 3.7648)


def usual_range(rolls: int) -> range:
    """The counts within which all six faces of a fair die stay at least 19 times in 20."""
    return _range(rolls, _ONE_IN_20)


def judge(counts: Sequence[int]) -> Verdict:
    """Goes by the very range that is drawn, so that words and picture always agree."""
    rolls = sum(counts)
    if all(map(usual_range(rolls).__contains__, counts)):
        return "usual" if rolls >= FEWEST_ROLLS else "too_few"
    return "unusual" if all(map(_range(rolls, _ONE_IN_1000).__contains__, counts)) else "rare"


def _range(rolls: int, strictness: _Strictness) -> range:
    if rolls > _LONGEST_EXACT:
        reach = strictness.deviations * sqrt(rolls * 5) / 6 + 0.5
        return range(ceil(rolls / 6 - reach), floor(rolls / 6 + reach) + 1)
    common = lgamma(rolls + 1) - rolls * log(6)
    binomial = [
        exp(common - lgamma(hits + 1) - lgamma(rolls - hits + 1) + (rolls - hits) * log(5))
        for hits in range(rolls + 1)
    ]
    too_low = sum(tail <= strictness.tail for tail in accumulate(binomial))
    too_high = sum(tail <= strictness.tail for tail in accumulate(reversed(binomial)))
    return range(too_low, rolls + 1 - too_high)
