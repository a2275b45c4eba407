"""`ludo bench env`: random play in the environments, beside ludopy and a game of PettingZoo's."""

import argparse
from functools import partial
from random import Random
from typing import Any, Final

from ludo.tools.batch import at_least_one, needs_extra
from ludo.tools.bench.engine_speed import ludopy
from ludo.tools.bench.timing import best_rates

_GAMES: Final = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--repeats", type=at_least_one, default=20, metavar="N", help="default: 20")


def measure(args: argparse.Namespace) -> None:
    with needs_extra("rl,bench"):
        import gymnasium
        from pettingzoo.classic.tictactoe.tictactoe import env as tictactoe

        from ludo.env import env

        jobs = {
            "ludopy": partial(ludopy, _GAMES),
            "PettingZoo's tictactoe_v3": partial(all_seats, tictactoe(), 50),
            "ludo.env, classic": partial(all_seats, env("classic"), _GAMES),
            "ludo.env, classic, by space.sample": partial(all_seats, env(), _GAMES, sample=True),
            "ludo.env, parchis": partial(all_seats, env("parchis"), _GAMES),
            "ludo.env, nigerian": partial(all_seats, env("nigerian"), _GAMES),
            "Ludo-v0, classic, choices": partial(one_side, gymnasium.make("Ludo-v0"), _GAMES),
        }
        rates = best_rates(dict(jobs), args.repeats)
    for name, rate in rates.items():
        print(f"{name}: {rate:,.0f} steps/s, {rate / rates['ludopy']:.1f} times ludopy")


def all_seats(env: Any, games: int, *, sample: bool = False) -> int:
    """PettingZoo's usual loop, which observes at every step. Only steps that act are counted."""
    choice, steps = Random(1).choice, 0
    for seed in range(games):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            mask = seen["action_mask"]
            env.step(env.action_space(agent).sample(mask) if sample else choice(mask.nonzero()[0]))
            steps += 1
    return steps


def one_side(env: Any, games: int) -> int:
    """A step holds all the rolls up to the learner's next real choice."""
    choice, steps = Random(1).choice, 0
    for seed in range(games):
        _, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            _, _, terminated, truncated, info = env.step(choice(info["action_mask"].nonzero()[0]))
            steps += 1
    return steps
