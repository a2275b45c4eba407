"""`ludo bench rivals`: how each rival plays in Duel, and a rating from a tournament of them all."""

import argparse
import math
from collections.abc import Iterable
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple

from ludo.ai.levels import RIVALS
from ludo.ai.rivals import pairs_of
from ludo.engine.board import START
from ludo.tools import arena
from ludo.tools.batch import add_jobs_argument, at_least_one, map_in_parallel
from ludo.tools.ratings import Scores, rating_intervals, ratings

ANCHOR: Final = "tom"
_SLOWER: Final = {"vera": 2, "sage": 4}
"""These think for longer, so their pairings have this many times fewer games."""


class Style(NamedTuple):
    """One seat's play in one game. All but `captures` are means over the moves that it made."""

    captures: float
    hidden: float
    """Tokens on safe squares other than their own start."""
    tokens_out: float
    """On the track."""
    pairs: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=at_least_one, default=480, metavar="N", help="a pairing (default: 480)"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--compiled", action="store_true", help="as in the arena")
    add_jobs_argument(parser)


def measure(args: argparse.Namespace) -> None:
    if args.games < (fewest := 2 * max(_SLOWER.values())):
        raise ValueError(f"--games must be at least {fewest}")
    scores: Scores = {}
    print(f"Against {ANCHOR}, with 95% intervals: games, wins,", ", ".join(Style._fields))
    for number, (first, second) in enumerate([(ANCHOR, ANCHOR), *combinations(RIVALS, 2)]):
        if first == ANCHOR:
            first, second = second, first
        games = args.games // max(_SLOWER.get(first, 1), _SLOWER.get(second, 1))
        # The resampling takes the pairings to be independent, so each has its own dice.
        match = arena.ArenaMatch(first, second, "duel", 2, 100 * args.seed + number, args.compiled)
        results = [sample(match, 0)]  # Forked workers inherit what this has loaded.
        results += map_in_parallel(partial(sample, match), range(1, games), args.jobs)
        wins = sum(won for won, _ in results)
        if first != second:
            scores[first, second] = wins, games
        if second == ANCHOR:
            columns = zip(*[(won, *style) for won, style in results], strict=True)
            print(f"{first:8}{games:6}", *map(_with_interval, columns), sep="  ", flush=True)
    print(f"Ratings from {sum(games for _, games in scores.values()):,} games")
    spreads = rating_intervals(scores, Random(args.seed), ANCHOR)
    for rival, rating in sorted(ratings(scores, ANCHOR).items(), key=lambda entry: entry[1]):
        print(f"{rival:8}{rating:6.0f} ± {spreads[rival]:.0f}")


def _with_interval(values: Iterable[float]) -> str:
    values = list(values)
    return f"{fmean(values):5.3f} ± {arena.Z_95 * stdev(values) / math.sqrt(len(values)):.3f}"


def sample(match: arena.ArenaMatch, number: int) -> tuple[bool, Style]:
    """Whether the first player won that game of the arena, and how it played."""
    game, seat = arena.play_game(match, number)
    engine = game.engine
    rows = []
    for *_, move in game.turns:
        if move.seat == seat and move.end is not None:
            hand = move.position.tokens[seat]
            rows.append(
                Style(
                    len(move.captures),
                    sum(engine.is_safe(seat, progress) for progress in hand if progress != START),
                    sum(engine.on_track[progress] for progress in hand),
                    pairs_of(engine, hand),
                )
            )
    means = Style(*map(fmean, zip(*rows, strict=True)))
    return seat in game.winners, means._replace(captures=sum(row.captures for row in rows))
