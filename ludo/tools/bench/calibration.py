"""Whether the coach's chances come true, in games where every seat follows its hints.

Each prediction is held against the game's result less the luck of all the rolls that followed it.
"""

import math
from collections.abc import Sequence
from functools import partial
from html import escape
from operator import add
from typing import Final, NamedTuple

from ludo.ai import master
from ludo.ai.network import CERTAIN
from ludo.ai.search import EFFORT, best_place, search
from ludo.engine.position import mover_of
from ludo.engine.rules import Rules
from ludo.game import Game
from ludo.tools.arena import Z_95, game_seeds
from ludo.tools.batch import map_in_parallel, needs_extra
from ludo.tools.luck import luck_of

TENTHS: Final = 10
KINDS: Final = ("searched", "unsearched")
"""The mover's chance after each real choice, and every seat's chance before each roll."""

Prediction = tuple[int, float, float]
"""A seat, its chance, and the luck that it has had so far."""
Tally = tuple[int, float, float]
"""In one game and one tenth: how many predictions, their sum, and how many came true."""


class Tenth(NamedTuple):
    predicted: float
    actual: float
    reach: float
    """Half the width of the 95% interval around `actual`."""

    @property
    def miss(self) -> float:
        """How far the prediction lies outside the interval."""
        return max(0.0, abs(self.predicted - self.actual) - self.reach)


def measure(
    rules: str | Rules, seats: int, games: int, seed: int, jobs: int
) -> dict[str, list[Tenth]]:
    play = partial(_play, rules, seats, seed)
    played = [play(0), *map_in_parallel(play, range(1, games), jobs)]
    return {
        kind: [
            summarise(tallies)
            for tenth in range(TENTHS)
            if (tallies := [game[kind][tenth] for game in played if game[kind][tenth][0]])
        ]
        for kind in KINDS
    }


def summarise(games: Sequence[Tally]) -> Tenth:
    """The predictions of a game share its outcome, so the interval counts games, not them."""
    count, predicted, came_true = map(sum, zip(*games, strict=True))
    actual = came_true / count
    spread = math.sqrt(sum((true - actual * made) ** 2 for made, _, true in games)) / count
    return Tenth(predicted / count, actual, Z_95 * spread if games[1:] else 1)  # One has no spread.


def tally(
    predictions: Sequence[Prediction], winners: tuple[int, ...], luck: Sequence[float]
) -> list[Tally]:
    """Sorts them into tenths. `luck` is each seat's in the whole game."""
    tenths: list[Tally] = [(0, 0.0, 0)] * TENTHS
    for seat, chance, luck_so_far in predictions:
        tenth = min(int(chance * TENTHS), TENTHS - 1)
        count, total, came_true = tenths[tenth]
        result = (seat in winners) - (luck[seat] - luck_so_far)
        tenths[tenth] = count + 1, total + chance, came_true + result
    return tenths


def _play(rules: str | Rules, seats: int, seed: int, number: int) -> dict[str, list[Tally]]:
    with needs_extra("train"):
        from ludo.tools.native.players import in_numba, native
    game = Game(rules, seats, game_seeds(seed, number)())
    engine, run = game.engine, native(game.engine).run
    judge = master.judge_for(engine, game.position, next_place=False, runner=in_numba)
    searched, unsearched, luck = [], [], [0.0] * engine.board.arms
    while not game.winners:
        _, position, roll, moves = game.roll()
        if not position.owed:
            chances, _ = run(master.NetworkJudge.__call__, judge, position)
            unsearched += [(seat, chances[seat] / CERTAIN, luck[seat]) for seat in game.seats]
        luck = list(map(add, luck, luck_of(engine, judge, position, roll, compiled=True)))
        best = 0
        if len(moves) > 1:
            results = [move.position for move in moves]
            outcomes = run(search, engine, judge, position, results, EFFORT)
            best, mover = best_place(outcomes, position), mover_of(position)
            searched.append((mover, outcomes[best][mover] / CERTAIN, luck[mover]))
        game.play(moves[best])
    return {
        "searched": tally(searched, game.winners, luck),
        "unsearched": tally(unsearched, game.winners, luck),
    }


def plot(tenths: Sequence[Tenth], title: str) -> str:
    """A small SVG: each tenth's actual win rate and interval against its prediction."""

    def x(chance: float) -> str:
        return f"{50 + 230 * chance:.1f}"

    def y(chance: float) -> str:
        return f"{260 - 230 * chance:.1f}"

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="0 0 300 300" '
        'font-family="sans-serif" font-size="11" text-anchor="middle">',
        '<rect width="300" height="300" fill="#fff"/>',
        f'<text x="165" y="18" font-size="13">{escape(title)}</text>',
        '<text x="165" y="293">predicted chance, %</text>',
        '<text transform="translate(16 145) rotate(-90)">games won, less luck, %</text>',
    ]
    for mark in (step / 5 for step in range(6)):
        parts += (
            f'<path d="M{x(0)} {y(mark)}H{x(1)}M{x(mark)} {y(0)}V{y(1)}" stroke="#e2e2e2"/>',
            f'<text x="{x(mark)}" y="275">{100 * mark:.0f}</text>',
            f'<text x="44" y="{y(mark)}" dy="4" text-anchor="end">{100 * mark:.0f}</text>',
        )
    parts.append(f'<path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke="#888" stroke-dasharray="4 3"/>')
    for predicted, actual, reach in tenths:
        bar = f"M{x(predicted)} {y(actual - reach)}V{y(actual + reach)}"
        parts += (
            f'<path d="{bar}" stroke="#0b63b8" stroke-width="1.5"/>',
            f'<circle cx="{x(predicted)}" cy="{y(actual)}" r="2.5" fill="#0b63b8"/>',
        )
    return "\n".join([*parts, "</svg>\n"])
