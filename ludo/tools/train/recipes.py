"""What each network is trained on, and the settings that made the committed weights."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from ludo.ai.inputs import BLOCK
from ludo.engine.board import YARD
from ludo.engine.games import GAMES, PRESETS, board_for
from ludo.engine.games.ludo import LUDO
from ludo.engine.moves import Engine
from ludo.engine.position import Position
from ludo.engine.rules import Rules, options_on

Table = tuple[Rules, tuple[int, ...]]

_SEAT_SHARES: Final = {"german": (2, 3, 4, 6, 2)}
"""Of games with two to six seats, where the usual mix left a leader's chance too high."""


class TrainingSettings(NamedTuple):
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
    width: int = BLOCK
    endings: float = 0
    """The share of games that begin with all but two tokens of each seat home."""


def random_rules(rng: Random, board: str = LUDO.name) -> Rules:
    """A preset with a few options changed or, one time in three, all of them drawn afresh."""
    values = options_on(board)
    options = [option for option in values if option != "two_colours"]
    most = min(5, len(options))
    changed = options if rng.random() < 1 / 3 else rng.sample(options, rng.randint(1, most))
    base = rng.choice([each.rules for each in PRESETS.values() if each.rules.board == board])
    return replace(base, **{option: rng.choice(values[option]) for option in changed})


def random_ending(engine: Engine, opening: Position, rng: Random) -> Position:
    """Two tokens of each seat are anywhere short of home, and no two colours share a square."""
    board = engine.board
    while True:
        hands = tuple(
            hand
            and (*sorted(rng.choices(range(YARD, board.home), k=2)), *[board.home] * len(hand[2:]))
            for hand in opening.tokens
        )
        squares = [
            square
            for seat, hand in enumerate(hands)
            for square in {board.square_of(seat, p) for p in hand if board.on_track(p)}
        ]
        if len(squares) == len(set(squares)):
            return opening._replace(tokens=hands)


def _seats(rng: Random, count: int) -> tuple[int, ...]:
    opposite = count == 2 and rng.random() < 0.85
    return (
        (0, 2) if opposite else tuple(sorted(rng.sample(board_for(LUDO.name, count).seats, count)))
    )


def _for_two(preset: str) -> Callable[[Random, Rules], Table]:
    return lambda rng, _: (PRESETS[preset].rules, _seats(rng, 2))


def _classic_for_more(rng: Random, _: Rules) -> Table:
    # Two seats are what is left at the end of a game for places.
    return PRESETS["classic"].rules, _seats(rng, rng.choices((2, 3, 4), (1, 5, 14))[0])


def _house_for_more(rng: Random, custom: Rules) -> Table:
    preset = rng.choices(("classic", "popular", "quick", "teams", None), (3, 3, 8, 2, 4))[0]
    rules = PRESETS[preset].rules if preset else custom
    return rules, _seats(rng, 6 if rules.teams else rng.choice((5, 6)))


def _house(rng: Random, custom: Rules) -> Table:
    preset = rng.choices(("popular", "quick", "teams", None), (5, 6, 2, 7))[0]
    rules = PRESETS[preset].rules if preset else custom
    return rules, _seats(rng, 4 if rules.teams else rng.choice((2, 2, 3, 4, 4)))


def _any_game(rng: Random, custom: Rules) -> Table:
    usual = PRESETS[next(iter(GAMES[custom.board].presets))]
    rules, counts = usual.rules if rng.random() < 0.7 else custom, usual.seat_counts
    shares = _SEAT_SHARES.get(custom.board, (9, 3, 5, 1, 2))
    return rules, _seats(rng, rng.choices(counts, shares[: len(counts)])[0])


def _parchis_for_more(rng: Random, custom: Rules) -> Table:
    rules = PRESETS["parchis"].rules if rng.random() < 0.7 else custom
    return rules, _seats(rng, rng.choice((5, 6)))


def _two_colours(rng: Random, custom: Rules) -> Table:
    usual = PRESETS["classic" if custom.board == LUDO.name else custom.board].rules
    rules = replace(usual if rng.random() < 0.7 else custom, two_colours=True)
    return rules, board_for(rules.board).seats


class Recipe(NamedTuple):
    draw_table: Callable[[Random, Rules], Table]
    """It is handed a random rule set, which it may use."""
    settings: TrainingSettings
    most_seats: int = 6
    board: str = LUDO.name


def _specialist(rounds: int, *, rate: float, width: int, endings: float = 0) -> TrainingSettings:
    shared = TrainingSettings(
        rounds, seed=3, positions=65_536, passes=3, first_trace=0.7, last_trace=0.4
    )
    return shared._replace(rate=rate, width=width, endings=endings)


_USUAL_SETTINGS: Final = TrainingSettings(
    250, 2, 16_384, rate=0.0015, first_trace=0.9, last_trace=0.6
)
_OWN_SETTINGS: Final = {
    "german": TrainingSettings(50, 5, rate=0.0004, first_trace=0.99, last_trace=0.98, width=128),
    "parchis": TrainingSettings(300, 3, first_trace=0.95, last_trace=0.85),
    "nigerian": TrainingSettings(150, 2, 16_384, rate=0.0015, last_trace=0.4),
    "american": TrainingSettings(110, 2, 16_384, passes=4, first_trace=0.85, last_trace=0.7),
    "pachisi": _USUAL_SETTINGS._replace(rounds=180, first_trace=0.95, last_trace=0.85),
    "horses": _USUAL_SETTINGS._replace(rounds=200, first_trace=0.95, last_trace=0.8),
    "kids": _USUAL_SETTINGS._replace(rounds=60),
    "ludo_two_colours": _USUAL_SETTINGS._replace(rounds=60, first_trace=0.95, last_trace=0.8),
    "nigerian_two_colours": _USUAL_SETTINGS._replace(rounds=50, last_trace=0.7),
}
_FOR_TWO: Final = {
    "german": _specialist(120, rate=0.0006, width=128),
    "danish": _specialist(200, rate=0.0008, width=128),
    "parchis": TrainingSettings(400, 4, 65_536, rate=0.0006, first_trace=0.6, width=192),
    "nigerian": TrainingSettings(
        170, 4, 65_536, rate=0.0004, first_trace=0.4, last_trace=0.2, width=128
    ),
}

RECIPES: Final = {
    "duel": Recipe(_for_two("duel"), _specialist(500, rate=0.0008, width=128), 2),
    "classic2": Recipe(
        _for_two("classic"), _specialist(800, rate=0.0005, width=192, endings=0.3), 2
    ),
    **{
        f"{name}2": Recipe(_for_two(name), settings, 2, name) for name, settings in _FOR_TWO.items()
    },
    "classic4": Recipe(_classic_for_more, _specialist(400, rate=0.0006, width=128), 4),
    "house": Recipe(_house, TrainingSettings(rounds=550), 4),
    "house6": Recipe(
        _house_for_more, TrainingSettings(340, 4, rate=0.0006, first_trace=0.97, last_trace=0.85)
    ),
    "parchis6": Recipe(
        _parchis_for_more,
        TrainingSettings(50, 4, rate=0.0005, first_trace=0.99, last_trace=0.97),
        board="parchis",
    ),
    **{
        name: Recipe(_any_game, _OWN_SETTINGS.get(name, _USUAL_SETTINGS), board=name)
        for name in GAMES
        if name != LUDO.name
    },
    **{
        f"{name}_two_colours": Recipe(
            _two_colours, _OWN_SETTINGS.get(f"{name}_two_colours", _USUAL_SETTINGS), 4, name
        )
        for name, game in GAMES.items()
        if game.with_two_colours
    },
}
