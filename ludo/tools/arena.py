"""`ludo arena`: one bot against another, with the same result for the same seed."""

import argparse
import json
import math
import os
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from importlib import import_module
from statistics import NormalDist
from typing import Any, Final, NamedTuple

from ludo.ai.levels import BOTS, PLAYS_AS, RIVALS, bot_for
from ludo.engine.moves import Move
from ludo.engine.rules import PRESETS, Rules, default_seats, preset_for
from ludo.engine.sources import SEED_LIMIT
from ludo.game import Bot, Decision, Game
from ludo.tools.batch import add_jobs_argument, at_least_one, map_in_parallel, needs_extra

Z_95: Final = NormalDist().inv_cdf(0.975)
ENDLESS: Final = 100_000
"""Rolls after which a game is given up."""


class Match(NamedTuple):
    first: str
    second: str
    rules: str | Rules
    seats: int
    seed: int
    compiled: bool = False

    @property
    def fair_share(self) -> float:
        return (2 if preset_for(self.rules).rules.teams else 1) / self.seats


def add_arguments(parser: argparse.ArgumentParser) -> None:
    bots = f"{', '.join(BOTS + RIVALS)}, or your own as module:function"
    parser.add_argument("first", metavar="A", help=f"plays one seat, or one team: {bots}")
    parser.add_argument("second", metavar="B", help="plays all other seats")
    add_table_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--compiled",
        action="store_true",
        help="compile Hard and Master, for the same moves much sooner; needs the train extra",
    )


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        default="classic",
        help=f"{', '.join(PRESETS)}, or a JSON object of option values (default: classic)",
    )
    parser.add_argument("--seats", type=int, metavar="N", help="up to 6 (default: 4; Duel has 2)")
    parser.add_argument(
        "--games", type=at_least_one, default=1000, metavar="N", help="default: 1000"
    )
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


def run(args: argparse.Namespace) -> int:
    match = Match(args.first, args.second, *table_of(args), args.seed, args.compiled)
    result = play_match(match, args.games, args.jobs)
    print(json.dumps(result) if args.json else describe(match, result))
    return 0


def play_match(match: Match, games: int, jobs: int) -> dict[str, Any]:
    # One game here finds most mistakes at once, and forked workers inherit what it has loaded.
    wins = int(first_wins(match, 0))
    wins += sum(map_in_parallel(partial(first_wins, match), range(1, games), jobs))
    low, high = wilson_interval(wins, games)
    return {
        "games": games,
        "wins": wins,
        "win_rate": wins / games,
        "low": low,
        "high": high,
        "fair_share": match.fair_share,
    }


def describe(match: Match, result: dict[str, Any]) -> str:
    return (
        f"{match.first} won {result['wins']:,} of {result['games']:,} games against "
        f"{match.second}: {result['win_rate']:.1%} (95% interval {result['low']:.1%} to "
        f"{result['high']:.1%}; a fair share is {match.fair_share:.1%})"
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return (centre - reach if wins else 0.0), (centre + reach if wins < games else 1.0)


def game_seeds(seed: int, number: int) -> Callable[[], int]:
    """Seeds for one game, which do not depend on the worker that plays it."""
    uniform = random.Random(f"arena {seed} {number}").random
    return lambda: int(uniform() * SEED_LIMIT)


def first_wins(match: Match, number: int) -> bool:
    game, seat = play_game(match, number)
    return seat in game.winners


def play_game(match: Match, number: int) -> tuple[Game, int]:
    """The game up to its first winner, and the seat of the first bot."""
    next_seed = game_seeds(match.seed, number)
    game = Game(match.rules, match.seats, next_seed())
    seat = game.seats[number % match.seats]
    side = game.engine.sides[seat]
    with redirect_stdout(sys.stderr):  # What a bot prints must not end up in the result.
        first = _bot_named(match.first, next_seed(), match.compiled)
        second = _bot_named(match.second, next_seed(), match.compiled)
        while not game.winners:
            if len(game.turns) > ENDLESS:
                raise ValueError(f"game {number + 1} had no winner after {ENDLESS:,} rolls")
            decision = game.roll()
            game.play((first if decision.position.turn in side else second)(decision))
    return game, seat


def _bot_named(name: str, seed: int, compiled: bool) -> Bot:
    if ":" in name:
        bot = _imported(name)
        random.seed(seed)  # So that a bot which uses `random` repeats itself too.
        return partial(_checked_move, name, bot)
    level = PLAYS_AS.get(name.lower(), name.lower())
    if level not in BOTS + RIVALS:
        known = ", ".join(BOTS + RIVALS)
        raise ValueError(f"unknown bot {name!r}; choose from {known}, or module:function")
    if compiled and level in ("hard", "master"):
        with needs_extra("train"):
            from ludo.tools.native.players import compiled_hard, compiled_master
        return compiled_hard if level == "hard" else compiled_master
    return bot_for(level, seed)


@cache
def _imported(name: str) -> Bot:
    module, _, function = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        bot: Bot = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {name}: {type(error).__name__}: {error}") from None
    if not callable(bot):
        raise ValueError(f"the bot {name} is not a function")
    return bot


def _checked_move(name: str, bot: Bot, decision: Decision) -> Move:
    try:
        move = bot(decision._replace(moves=list(decision.moves)))
    except (Exception, SystemExit) as error:
        raise ValueError(f"the bot {name} raised {_with_origin(error)}") from None
    if not isinstance(move, Move) or move not in decision.moves:
        raise ValueError(
            f"the bot {name} returned {move!r:.60}, which is not one of decision.moves"
        )
    return move


def _with_origin(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"{type(error).__name__}: {error} ({os.path.basename(frame.filename)}, line {frame.lineno})"
    )
