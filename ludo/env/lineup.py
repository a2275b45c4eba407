"""Who sits where in each episode of `Ludo-v0`, alone or batched."""

from collections.abc import Sequence
from typing import Any, Final

from numpy.random import Generator

from ludo.ai.levels import BOTS, RIVALS
from ludo.engine.checks import plain
from ludo.engine.sources import SEED_LIMIT
from ludo.env.episodes import Episodes
from ludo.game import Bot

Opponent = str | Bot
Seated = tuple[int, Opponent, int | None]
"""A rival's seat, who plays it, and a level's seed."""

MOST_DEALS: Final = 1000
NO_FIRST_ROLL: Final = f"{MOST_DEALS} games in a row ended before the learner's first roll"


class Lineup:
    def __init__(
        self, episodes: Episodes, opponent: Opponent | Sequence[Opponent], seat: int | None
    ) -> None:
        number, engine, players = plain(seat), episodes.engine, episodes.players
        if number is not None and (type(number) is not int or number not in players):
            raise ValueError(f"seat must be one of {players}, not {seat!r:.40}")
        self.self_play = opponent == "self"
        if self.self_play and number is not None:
            raise ValueError("in self-play the learner has every seat, so leave out `seat`")
        self.first_seat: int = episodes.position.turn if number is None else number
        self._seats = players if number is None and not self.self_play else (self.first_seat,)
        self._rivals = {
            own: [s for s in engine.order[own] if s in players and s in engine.rivals[own]]
            for own in self._seats
        }
        rivals = len(self._rivals[self.first_seat])
        self._opponents = [] if self.self_play else _one_for_each(opponent, rivals)

    def deal(self, rng: Generator, seed: int | None) -> tuple[int, int, list[Seated]]:
        """The seed of the dice, the learner's seat, and its rivals in their order after it."""
        seed = _new_seed(rng) if seed is None else seed
        own = self._seats[rng.integers(len(self._seats))]  # Of one seat, this draws nothing.
        rivals = [
            (seat, opponent, _new_seed(rng) if isinstance(opponent, str) else None)
            for seat, opponent in zip(self._rivals[own], self._opponents, strict=False)
        ]
        return seed, own, rivals


def _new_seed(rng: Generator) -> int:
    return int(rng.integers(SEED_LIMIT))


def _one_for_each(given: Opponent | Sequence[Opponent], seats: int) -> list[Opponent]:
    opponents: list[Any] = list(given) if isinstance(given, list | tuple) else [given] * seats
    if len(opponents) != seats:
        raise ValueError(f"this table needs {seats} opponents, not {len(opponents)}")
    for opponent in opponents:
        if not callable(opponent) and opponent not in BOTS + RIVALS:
            known = f'{", ".join(BOTS + RIVALS)}, a bot\'s function itself, or "self" for all seats'
            raise ValueError(f"unknown level {opponent!r:.40}; choose from {known}")
    return opponents
