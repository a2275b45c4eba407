"""`ludo arena`: a match of two bots, or a round robin with ratings."""

import argparse
import json
import sys
from contextlib import closing, redirect_stdout
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from ludo.ai.levels import BOTS, RIVALS
from ludo.tools import arena
from ludo.tools.arena import ArenaMatch
from ludo.tools.batch import user_path
from ludo.tools.luck import luck_in, score_without_luck
from ludo.tools.own_bots import BotError, add_timeout_argument, host_for
from ludo.tools.ratings import BASE_RATING, Scores, rating_intervals, ratings
from ludo.tools.saved_games import SavedGames, entry_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    bots = f"{', '.join(BOTS + RIVALS)}, or your own as module:function"
    parser.add_argument("first", metavar="A", help=f"plays one seat, or one team: {bots}")
    parser.add_argument("second", metavar="B", help="plays all other seats")
    parser.add_argument(
        "more", metavar="C", nargs="*", default=[], help="with more bots, it is a round robin"
    )
    arena.add_table_arguments(parser, "for each pair (default: 100, or 1000 with --wins-only)")
    parser.set_defaults(games=None)
    parser.add_argument(
        "--round-robin",
        action="store_true",
        help="even of two: each pair shares the seats evenly for --games games, and all are rated",
    )
    parser.add_argument(
        "--save", type=user_path, metavar="DIR", help="keep the records, and links that open them"
    )
    parser.add_argument(
        "--wins-only",
        action="store_true",
        help="leave the luck of the dice in: each game is much quicker, and tells less",
    )
    add_timeout_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--compiled",
        action="store_true",
        help="the same result much sooner, after a while to compile; needs the train extra",
    )


def run(args: argparse.Namespace) -> int:
    bots = [args.first, args.second, *args.more]
    table = *arena.table_of(args), args.seed, args.compiled
    match = ArenaMatch(args.first, args.second, *table, timeout=args.timeout)
    round_robin = args.round_robin or bool(args.more)
    if round_robin and (twice := [bot for bot in bots if bots.count(bot) > 1]):
        raise ValueError(f"{twice[0]} is named twice")
    with closing(host_for(args.timeout)):
        with redirect_stdout(sys.stderr):
            for bot in bots:  # A mistyped name is found now, and not after an hour.
                arena.bot_named(match, bot, 0)
        saved = SavedGames(args.save) if args.save else None
        games = args.games or (1000 if args.wins_only else 100)
        contest = Contest(games, args.jobs, saved, wins_only=args.wins_only)
        if round_robin:
            result = contest.round_robin(bots, match)
            text = _standings(match, result)
        else:
            result = contest.play(match)
            text = arena.describe(match, result) if result else ""
    if text:
        stopped = {"faults": contest.faults} if contest.faults else {}
        print(json.dumps(result | stopped) if args.json else text)
    if contest.interrupted:
        raise KeyboardInterrupt
    if contest.faults:
        raise ValueError("; ".join(contest.faults))
    return 0


class Contest:
    """Plays matches. A fault ends its match and Ctrl-C ends all, but the games so far count."""

    def __init__(self, games: int, jobs: int, saved: SavedGames | None, *, wins_only: bool) -> None:
        self._games, self._jobs, self._saved, self._wins_only = games, jobs, saved, wins_only
        self.interrupted = False
        self.faults: list[str] = []
        self._faulty: set[str] = set()

    def play(self, match: ArenaMatch) -> dict[str, Any]:
        """Empty if not even one game was finished."""
        games: list[tuple[bool, float]] = []
        play = partial(_outcome, match, bool(self._saved), self._wins_only)
        try:
            for won, luck, entry in arena.each_game(play, self._games, self._jobs):
                games.append((won, luck))
                if self._saved:
                    self._saved.add(entry)
        except KeyboardInterrupt:
            self.interrupted = True
        except ValueError as error:
            self.faults.append(str(error))
            pair = {match.first, match.second}
            self._faulty |= {error.bot} if isinstance(error, BotError) else pair
        if not games:
            return {}
        wins = sum(won for won, _ in games)
        return arena.result_of(match, wins, len(games), score_without_luck(games))

    def round_robin(self, bots: list[str], table: ArenaMatch) -> dict[str, Any]:
        """A bot with a fault plays no further and gets no rating. The others go on."""
        pairings = []
        for first, second in combinations(bots, 2):
            if not self.interrupted and self._faulty.isdisjoint((first, second)):
                # The intervals take the pairings to be independent, so each has its own dice.
                seed = Random(f"{table.seed} {first} {second}").getrandbits(52)
                match = table._replace(first=first, second=second, seed=seed, even=True)
                if result := self.play(match):
                    pairings.append({"first": first, "second": second, **result})
        scores: Scores = {
            (each["first"], each["second"]): (
                round(each["win_rate"] * each["worth_games"]),
                each["worth_games"],
            )
            for each in pairings
            if self._faulty.isdisjoint((each["first"], each["second"]))
        }
        return {"pairings": pairings, "ratings": _rated(scores, table.seed) if scores else []}


def _outcome(
    match: ArenaMatch, saving: bool, wins_only: bool, number: int
) -> tuple[bool, float, dict[str, Any]]:
    # The page opens only games that are over, so one that is saved is played for all its places.
    game, _ = arena.play_game(match, number, to_the_end=saving)
    side = arena.seats_of_first(match, game, number)
    bots = {seat: match.first if seat in side else match.second for seat in game.seats}
    luck = 0.0 if wins_only else luck_in(game, side, compiled=match.compiled)
    return game.winners[0] in side, luck, entry_for(game, bots) if saving else {}


def _rated(scores: Scores, seed: int) -> list[dict[str, Any]]:
    reach = rating_intervals(scores, Random(seed))
    return [
        {"bot": bot, "rating": rating, "low": rating - reach[bot], "high": rating + reach[bot]}
        for bot, rating in sorted(ratings(scores).items(), key=lambda entry: -entry[1])
    ]


def _standings(table: ArenaMatch, result: dict[str, Any]) -> str:
    lines = [
        arena.describe(table._replace(first=each["first"], second=each["second"]), each)
        for each in result["pairings"]
    ]
    if rated := result["ratings"]:
        width = max(len(each["bot"]) for each in rated)
        lines += ["", f"Ratings on Elo's scale around a mean of {BASE_RATING}, with 95% intervals:"]
        lines += [
            f"{bot:<{width}} {rating:5.0f} ({low:.0f} to {high:.0f})"
            for bot, rating, low, high in map(dict.values, rated)
        ]
    return "\n".join(lines)
