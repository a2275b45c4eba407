"""`ludo train`: makes Master's weights by self-play."""

import argparse
from contextlib import suppress

from ludo.ai.network import decode
from ludo.tools.batch import at_least_one, needs_extra, progress_bar, user_path
from ludo.tools.train.recipes import RECIPES, TrainingSettings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Settings default to those of the committed weights. Run it again to resume."
    parser.add_argument(
        "networks", nargs="*", metavar="NETWORK", help=f"{', '.join(RECIPES)} (default: all)"
    )
    parser.add_argument(
        "--out", type=user_path, required=True, metavar="DIR", help="for weights and checkpoints"
    )
    parser.add_argument("--seed", type=int, metavar="N")
    parser.add_argument("--rounds", type=at_least_one, metavar="N", help="of playing and learning")
    parser.add_argument("--positions", type=at_least_one, metavar="N", help="played in a round")
    parser.add_argument("--passes", type=at_least_one, metavar="N", help="over a round's positions")
    parser.add_argument("--width", type=int, choices=(64, 128, 192), help="of the first layer")
    parser.add_argument("--start", type=user_path, metavar="FILE", help="weights to go on from")
    for name, meaning in (
        ("rate", "the first learning rate"),
        ("first-trace", "lambda at the start"),
        ("last-trace", "lambda at the end"),
        ("explore", "how often a random token is tried"),
        ("endings", "the share of games that begin near their end"),
    ):
        parser.add_argument(f"--{name}", type=_fraction, metavar="X", help=meaning)


def run(args: argparse.Namespace) -> int:
    for name in args.networks:
        if name not in RECIPES:
            raise ValueError(f"unknown network {name!r}; choose from {', '.join(RECIPES)}")
    if args.seed is not None and args.seed < 0:
        raise ValueError("--seed must not be negative")
    with needs_extra("train"):
        from ludo.tools.train.training import train

    start = decode(args.start.read_bytes()) if args.start else None
    args.out.mkdir(parents=True, exist_ok=True)
    given = {
        key: value for key in TrainingSettings._fields if (value := getattr(args, key)) is not None
    }
    for name in args.networks or RECIPES:
        settings = RECIPES[name].settings._replace(**given)
        with progress_bar(settings.rounds) as show:
            for done, error in train(name, settings, args.out, start):
                show(done)
                if done % max(1, settings.rounds // 20) == 0:
                    line = f"{name}: round {done} of {settings.rounds}, error {error:.2%}"
                    print(f"{line:<60}", flush=True)
        print(f"{name}: finished, in {args.out / name}.bin")
    return 0


def _fraction(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be a number from 0 to 1, not {text!r:.40}")
