"""The arena's matches: one bot against another, with the same result for the same seed."""

import argparse
import json
import math
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

from ludo.ai.levels import BOTS, PLAYS_AS, RIVALS, bot_for
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.engine.presets import default_seats, preset_for
from ludo.engine.rules import Rules
from ludo.engine.sources import SEED_LIMIT
from ludo.game import Bot, Game
from ludo.tools import ratings
from ludo.tools.batch import add_jobs_argument, at_least_one, map_in_parallel, needs_extra
from ludo.tools.own_bots import BotError, as_request, host_for

T = TypeVar("T")
Z_95: Final = ratings.Z_95
ENDLESS: Final = 100_000
"""Rolls after which a game is given up."""


class ArenaMatch(NamedTuple):
    first: str
    second: str
    rules: str | Rules
    seats: int
    seed: int
    compiled: bool = False
    timeout: float = 0
    """For each move of a person's own bot. With 0 it runs in this process, without a limit."""
    even: bool = False
    """Whether the two take every other seat, where the first would have one against the rest."""

    @property
    def fair_share(self) -> float:
        engine = engine_for(preset_for(self.rules).rules, self.seats)
        return 0.5 if self.even else len(engine.sides[0]) / self.seats


def add_table_arguments(parser: argparse.ArgumentParser, games_help: str = "default: 1000") -> None:
    parser.add_argument(
        "--rules",
        default="classic",
        help=f"{', '.join(PRESETS)}, or a JSON object of option values (default: classic)",
    )
    parser.add_argument("--seats", type=int, metavar="N", help="up to 6 (default: 4; Duel has 2)")
    parser.add_argument("--games", type=at_least_one, default=1000, metavar="N", help=games_help)
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    add_jobs_argument(parser)


def table_of(args: argparse.Namespace) -> tuple[str | Rules, int]:
    """The checked rules and number of seats."""
    rules: str | Rules = args.rules.lower()
    if args.rules.lstrip().startswith("{"):
        try:
            options = json.loads(args.rules)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"--rules is not valid JSON: {error}") from None
        rules = preset_for(options).rules
    return rules, len(default_seats(preset_for(rules), args.seats))


def play_match(match: ArenaMatch, games: int, jobs: int) -> dict[str, Any]:
    return result_of(match, sum(each_game(partial(first_wins, match), games, jobs)), games)


def each_game(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    # One game here finds most mistakes at once, and forked workers inherit what it has loaded.
    yield play(0)
    yield from map_in_parallel(play, range(1, games), jobs)


def result_of(
    match: ArenaMatch, wins: int, games: int, score: tuple[float, int] | None = None
) -> dict[str, Any]:
    """A `score` has the luck taken out, and then gives the rate and its interval."""
    earned, worth = score or (wins, games)
    low, high = wilson_interval(earned, worth)
    return {
        "games": games,
        "wins": wins,
        "win_rate": earned / worth,
        "low": low,
        "high": high,
        "fair_share": match.fair_share,
        "worth_games": worth,
    }


def describe(match: ArenaMatch, result: dict[str, Any]) -> str:
    counted = result["win_rate"] == result["wins"] / result["games"]
    rate = f"{result['win_rate']:.1%}{'' if counted else ' without the luck of the dice'}"
    return (
        f"{match.first} won {result['wins']:,} of {result['games']:,} games against "
        f"{match.second}: {rate} (95% interval {result['low']:.1%} to "
        f"{result['high']:.1%}; a fair share is {match.fair_share:.1%})"
    )


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return (centre - reach if wins else 0.0), (centre + reach if wins < games else 1.0)


def game_seeds(seed: int, number: int) -> Callable[[], int]:
    """Seeds for one game, which do not depend on the worker that plays it."""
    uniform = random.Random(f"arena {seed} {number}").random
    return lambda: int(uniform() * SEED_LIMIT)


def first_wins(match: ArenaMatch, number: int) -> bool:
    game, _ = play_game(match, number)
    return game.winners[0] in seats_of_first(match, game, number)


def seats_of_first(match: ArenaMatch, game: Game, number: int) -> list[int]:
    """They change from game to game, so that no seat's advantage stays with one bot."""
    if match.even:
        leaders = game.seats[: match.seats // 2] if game.engine.partners else game.seats
        leaders = leaders[number % 2 :: 2]
    else:
        leaders = (game.seats[number % match.seats],)
    return [seat for leader in leaders for seat in game.engine.sides[leader]]


def play_game(match: ArenaMatch, number: int, *, to_the_end: bool = False) -> tuple[Game, int]:
    """The game, usually only up to its first winner, and a seat of the first bot."""
    next_seed = game_seeds(match.seed, number)
    game = Game(match.rules, match.seats, next_seed())
    side = seats_of_first(match, game, number)
    with redirect_stdout(sys.stderr):  # What a bot prints must not end up in the result.
        first = bot_named(match, match.first, next_seed())
        second = bot_named(match, match.second, next_seed())
        while not (game.over if to_the_end else game.winners):
            if len(game.turns) > ENDLESS:
                raise ValueError(f"game {number + 1} had no winner after {ENDLESS:,} rolls")
            decision = game.roll()
            try:
                game.play((first if decision.position.turn in side else second)(decision))
            except BotError as error:
                where = f"in game {number + 1}, at {as_request(decision)}"
                raise BotError(f"{error}, {where}", error.bot) from None
    return game, side[0]


def bot_named(match: ArenaMatch, name: str, seed: int) -> Bot:
    if ":" in name:
        host = host_for(match.timeout)
        host.seed(name, seed)
        return lambda decision: decision.moves[host.choose(name, decision)]
    level = PLAYS_AS.get(name.lower(), name.lower())
    if level not in BOTS + RIVALS:
        known = ", ".join(BOTS + RIVALS)
        raise ValueError(f"unknown bot {name!r}; choose from {known}, or module:function")
    if match.compiled and level in ("hard", "master"):
        with needs_extra("train"):
            from ludo.tools.native.players import compiled_hard, compiled_master
        return compiled_hard if level == "hard" else compiled_master
    return bot_for(level, seed)
