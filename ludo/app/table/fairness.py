"""Whether counts of a die's faces are what chance allows."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, count
from math import ceil, erfc, exp, floor, lgamma, log, sqrt
from operator import contains
from typing import Final, Literal

from ludo.engine.dice import Dice

Verdict = Literal["too_few", "usual", "unusual", "rare"]

FEWEST_ROLLS: Final = 18
_LONGEST_EXACT: Final = 3000


def usual_ranges(dice: Dice, rolls: int, one_in: int = 20) -> list[range]:
    """For each face, the counts within which all faces stay but for one time in so many."""
    weights = list(map(dice.weight_of, dice.faces))
    tail = 1 / one_in / (2 * dice.sides)  # Each face's range has two ends.
    return [_range(rolls, weight / sum(weights), tail) for weight in weights]


def judge(dice: Dice, counts: Sequence[int]) -> Verdict:
    """Goes by the very ranges that are drawn, so that words and picture always agree."""
    rolls = sum(counts)
    if all(map(contains, usual_ranges(dice, rolls), counts)):
        return "usual" if rolls >= FEWEST_ROLLS else "too_few"
    return "unusual" if all(map(contains, usual_ranges(dice, rolls, 1000), counts)) else "rare"


@lru_cache(maxsize=16)
def _range(rolls: int, chance: float, tail: float) -> range:
    if rolls > _LONGEST_EXACT:
        reach = _deviations(tail) * sqrt(rolls * chance * (1 - chance)) + 0.5
        return range(ceil(rolls * chance - reach), floor(rolls * chance + reach) + 1)
    common, odds = lgamma(rolls + 1) + rolls * log(1 - chance), log(chance / (1 - chance))
    binomial = [
        exp(common - lgamma(hits + 1) - lgamma(rolls - hits + 1) + hits * odds)
        for hits in range(rolls + 1)
    ]
    too_low = sum(share <= tail for share in accumulate(binomial))
    too_high = sum(share <= tail for share in accumulate(reversed(binomial)))
    return range(too_low, rolls + 1 - too_high)


@cache
def _deviations(tail: float) -> float:
    """Where the normal distribution has that tail. `statistics` would be a large download."""
    return next(z for z in count(0.0, 0.001) if erfc(z / sqrt(2)) / 2 <= tail)
