"""Elo ratings, on the scale on which the rivals were measured."""

from collections.abc import Sequence
from math import pow
from typing import Final, NamedTuple

START: Final = 800
LOWEST, HIGHEST = 100, 3000
_STEP: Final = 32
"""Elo's K: the most that one game can change."""
_EVEN_GAMES: Final = 10
"""Imagined games, half of them won, that keep a short record near START."""


class HeadToHead(NamedTuple):
    opponent: int
    wins: int
    losses: int


def expected(rating: int, opponent: int) -> float:
    return 1 / (1 + pow(10, (opponent - rating) / 400))


def after_game(rating: int, opponent: int, *, won: bool) -> int:
    change = round(_STEP * (won - expected(rating, opponent)))
    return min(max(rating + change, LOWEST), HIGHEST)


def performance(tallies: Sequence[HeadToHead]) -> int:
    """The rating at which as many wins are expected as there were, for games of unknown order."""
    tallies = [*tallies, HeadToHead(START, _EVEN_GAMES // 2, _EVEN_GAMES // 2)]
    low, high = LOWEST, HIGHEST
    while low < high:
        middle = (low + high) // 2
        surplus = sum(w - (w + lost) * expected(middle, rival) for rival, w, lost in tallies)
        low, high = (middle + 1, high) if surplus > 0 else (low, middle)
    return low
