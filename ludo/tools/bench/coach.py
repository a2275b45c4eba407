"""`ludo bench coach`: how the review rates each level, and how the danger figures come true."""

import argparse
from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import Final, NamedTuple

from ludo.ai.coach.choices import GRADES, Grade
from ludo.ai.coach.danger import danger
from ludo.ai.coach.review import Review
from ludo.ai.levels import BOTS, bot_for, check_level
from ludo.ai.thinking import finish
from ludo.engine.rules import Rules
from ludo.game import Game
from ludo.tools import arena
from ludo.tools.batch import map_in_parallel

_RISK_BANDS: Final = (0.0, 0.1, 0.2, 0.35, 1.0)


class Sample(NamedTuple):
    """One level in one game against Normal."""

    accuracy: float | None
    luck: float
    losses: list[float]
    grades: list[Grade]
    risks: list[tuple[float, bool]]
    """The danger of each token on the track as a turn ended, and whether it was captured."""


def measure(args: argparse.Namespace) -> None:
    rules, seats = arena.table_of(args)
    if args.games < 2:
        raise ValueError("--games must be at least 2")
    levels = [level.lower() for level in args.levels or reversed(BOTS)]
    for level in levels:
        check_level(level)
    risks = []
    print(f"Each level against Normal, {args.games} games each, with 95% intervals")
    for level in levels:
        play = partial(sample, level, rules, seats, args.seed)
        samples = list(map_in_parallel(play, range(args.games), args.jobs))
        print(_describe(level, samples), flush=True)
        risks += [risk for each in samples for risk in each.risks]
    print("Danger shown as a turn ends, and how often Normal then captured the token")
    for low, high in zip((-1.0, *_RISK_BANDS), _RISK_BANDS, strict=False):
        if band := [(risk, hit) for risk, hit in risks if low < risk <= high]:
            shown, hit = (fmean(column) for column in zip(*band, strict=True))
            print(f"  up to {high:4.0%}: shown {shown:5.1%}, captured {hit:5.1%} of {len(band):,}")


def sample(level: str, rules: str | Rules, seats: int, seed: int, number: int) -> Sample:
    next_seed = arena.game_seeds(seed, number)
    game = Game(rules, seats, next_seed())
    seat = game.seats[number % seats]
    bot, normal = bot_for(level, next_seed()), bot_for("normal")
    while not game.over:
        decision = game.roll()
        game.play((bot if decision.position.turn == seat else normal)(decision))
    review = Review(game)
    finish(review.trace())
    finish(review.grade([seat]))
    choices = review.choices.values()
    return Sample(
        review.accuracy(seat),
        review.total_luck(seat),
        [choice.loss for choice in choices],
        [choice.grade for choice in choices],
        _risks(game, seat),
    )


def _risks(game: Game, seat: int) -> list[tuple[float, bool]]:
    risks = []
    shown: dict[int, float] = {}
    for before, _, _, move in game.turns:
        if before.turn == seat and move.position.turn != seat:
            shown = finish(danger(game.engine, move.position, seat))
        if move.position.turn == seat or move.position.over:
            hand = move.position.tokens[seat]
            risks += [(risk, progress not in hand) for progress, risk in shown.items()]
            shown = {}
    return risks


def _describe(level: str, samples: list[Sample]) -> str:
    accuracies = [each.accuracy for each in samples if each.accuracy is not None]
    grades = [grade for each in samples for grade in each.grades]
    shares = ", ".join(f"{grade} {grades.count(grade) / len(samples):.1f}" for grade in GRADES)
    lines = [
        f"{level}: accuracy {_with_interval(accuracies)}, "
        f"luck {_with_interval([100 * each.luck for each in samples])} points a game",
        f"  choices a game: {shares}",
    ]
    if len(losses := [100 * loss for each in samples for loss in each.losses if loss]) > 1:
        cuts = quantiles(losses, n=100)
        listed = ", ".join(f"{share}% under {cuts[share - 1]:.2f}" for share in (10, 50, 80, 95))
        lines.append(f"  points given away by moves that were not the best: {listed}")
    return "\n".join(lines)


def _with_interval(values: Sequence[float]) -> str:
    if len(values) < 2:
        return "unknown"
    return f"{fmean(values):.1f} ± {arena.Z_95 * stdev(values) / sqrt(len(values)):.1f}"
