"""Ratings on Elo's scale, and their intervals, from the scores of a round robin."""

import math
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import Final

Z_95: Final = NormalDist().inv_cdf(0.975)
BASE_RATING: Final = 1000
_RESAMPLES: Final = 200
_FITTING_ROUNDS: Final = 50

Scores = dict[tuple[str, str], tuple[int, int]]
"""For a pair of players: the wins of the first, and the games."""


def ratings(scores: Scores, anchor: str | None = None) -> dict[str, float]:
    """The Bradley-Terry fit, with the anchor or else the mean at BASE_RATING.

    Each pairing gains one drawn game, which keeps a player who won or lost them all finite.
    """
    meetings: dict[str, list[tuple[str, float, float]]] = {}
    for (first, second), (wins, games) in scores.items():
        meetings.setdefault(first, []).append((second, wins + 0.5, games - wins + 0.5))
        meetings.setdefault(second, []).append((first, games - wins + 0.5, wins + 0.5))
    strength = dict.fromkeys(meetings, 1.0)
    for _ in range(_FITTING_ROUNDS):
        # Each win counts by how unlikely it was, and so does each loss. At the fit they balance.
        for player, met in meetings.items():
            own = strength[player]
            gained = sum(won * strength[other] / (own + strength[other]) for other, won, _ in met)
            strength[player] = gained / sum(
                lost / (own + strength[other]) for other, _, lost in met
            )
    points = {player: 400 * math.log10(value) for player, value in strength.items()}
    base = points[anchor] if anchor else fmean(points.values())
    return {player: BASE_RATING + value - base for player, value in points.items()}


def rating_intervals(scores: Scores, rng: Random, anchor: str | None = None) -> dict[str, float]:
    """Half of each 95% interval, from fits to tournaments that are resampled from this one."""

    def resampled(wins: int, games: int) -> tuple[int, int]:
        share = (wins + 0.5) / (games + 1)  # Without the drawn game, a sweep would look certain.
        return sum(rng.random() < share for _ in range(games)), games

    fits = [
        ratings({pairing: resampled(*score) for pairing, score in scores.items()}, anchor)
        for _ in range(_RESAMPLES)
    ]
    return {player: Z_95 * stdev(fit[player] for fit in fits) for player in fits[0]}
