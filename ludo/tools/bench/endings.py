"""How far the levels are from exact play in two-seat Classic with two tokens left a side."""

import argparse
import math
import statistics
from random import Random

from ludo.ai import master
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.game import Decision
from ludo.tools import arena
from ludo.tools.batch import at_least_one, needs_extra
from ludo.tools.bench.strength import bot_named
from ludo.tools.train.recipes import random_ending


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help="a bot, or a folder with another Master's weights"
    )
    parser.add_argument("--games", type=at_least_one, default=2000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")


def measure(args: argparse.Namespace) -> None:
    """From random endings, a bot plays one seat and exact play the other."""
    with needs_extra("train"):
        from ludo.tools.bench.exact import SEATS, solved
    engine = engine_for(PRESETS["classic"].rules)
    exact = solved(engine)
    for name in args.bots:
        match = arena.ArenaMatch(name, name, "classic", 2, args.seed, compiled=True)
        bot, seat = bot_named(match, name, args.seed), SEATS[0]
        losses, errors = [], []
        for number in range(args.games):
            rng, loss = Random(f"ending {args.seed} {number}"), 0.0
            position = random_ending(engine, engine.opening(SEATS, SEATS[number % 2]), rng)
            errors.append(abs(master.estimate(engine, position)[seat] - exact(position, seat)))
            while not position.over:
                roll = rng.choice(engine.throw(position).rolls)
                moves = engine.moves(position, roll)
                chances = [exact(move.position, position.turn) for move in moves]
                played = chances.index(max(chances))
                if position.turn == seat:
                    played = moves.index(bot(Decision(engine.rules, position, roll, moves)))
                loss += max(chances) - chances[played]
                position = moves[played].position
            losses.append(loss)
        print(f"{name} gives away {_points(losses)} points an ending", flush=True)
    print(f"Master's chances, with no search, are off by {_points(errors)} points")


def _points(chances: list[float]) -> str:
    reach = arena.Z_95 * statistics.pstdev(chances) / math.sqrt(len(chances))
    return f"{100 * statistics.fmean(chances):.3f} ± {100 * reach:.3f}"
