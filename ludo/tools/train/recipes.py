"""What each network is trained on, and the settings that made the committed weights."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from ludo.engine.board import LUDO
from ludo.engine.rules import PRESETS, Rules, options_on

Table = tuple[Rules, tuple[int, ...]]


class Settings(NamedTuple):
    rounds: int
    seed: int = 1
    positions: int = 32_768
    """Played in each round, and then learned from."""
    passes: int = 2
    rate: float = 0.001
    """At the start; it falls to zero in a straight line."""
    first_trace: float = 0.8
    last_trace: float = 0.3
    explore: float = 0.1


def random_rules(rng: Random) -> Rules:
    """A preset with a few options changed or, one time in three, all of them drawn afresh."""
    values = options_on(LUDO.name)
    options = list(values)
    changed = options if rng.random() < 1 / 3 else rng.sample(options, rng.randint(1, 5))
    base = rng.choice([each.rules for each in PRESETS.values() if each.rules.board == LUDO.name])
    return replace(base, **{option: rng.choice(values[option]) for option in changed})


def _seats(rng: Random, count: int) -> tuple[int, ...]:
    opposite = count == 2 and rng.random() < 0.85
    return (0, 2) if opposite else tuple(sorted(rng.sample(LUDO.seats, count)))


def _duel(rng: Random) -> Table:
    return PRESETS["duel"].rules, _seats(rng, 2)


def _classic_for_two(rng: Random) -> Table:
    return PRESETS["classic"].rules, _seats(rng, 2)


def _classic_for_more(rng: Random) -> Table:
    # Two seats are what is left at the end of a game for places.
    return PRESETS["classic"].rules, _seats(rng, rng.choices((2, 3, 4), (1, 5, 14))[0])


def _house(rng: Random) -> Table:
    preset = rng.choices(("popular", "quick", "teams", None), (5, 6, 2, 7))[0]
    rules = PRESETS[preset].rules if preset else random_rules(rng)
    return rules, _seats(rng, 4 if rules.teams else rng.choice((2, 2, 3, 4, 4)))


class Recipe(NamedTuple):
    draw_table: Callable[[Random], Table]
    settings: Settings


RECIPES: Final = {
    "duel": Recipe(_duel, Settings(rounds=1400)),
    "classic2": Recipe(_classic_for_two, Settings(rounds=700)),
    "classic4": Recipe(_classic_for_more, Settings(rounds=800)),
    "house": Recipe(_house, Settings(rounds=550)),
}
