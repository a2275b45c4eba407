"""How fast Master evaluates and decides. This file also runs in the browser."""

# ruff: noqa: B905 (a strict zip would slow the yardstick down)

import time
import zlib
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Final

from ludo.ai import features, master
from ludo.ai.levels import bot_for, choose
from ludo.ai.network import (
    HIDDEN,
    ROW_BITS,
    SUM_BITS,
    Chances,
    Network,
    chances_of,
)
from ludo.ai.networks import network_name
from ludo.ai.search import search
from ludo.ai.thinking import finish
from ludo.engine.moves import Engine
from ludo.engine.position import Position
from ludo.game import Game
from ludo.tools.bench.timing import best_rates

_POSITIONS: Final = 3000
_FEWER: Final = 100
"""Lists get this many times fewer positions, so that both take about as long."""
_REPEATS: Final = 9


class PlainNetwork:
    """The same network on lists, with `zip` and `sum`: the yardstick for speed and for results."""

    def __init__(self, network: Network, engine: Engine, seats: tuple[int, ...]) -> None:
        self._engine, self._seats = engine, seats
        self._scene = features.scene_of(network.inputs, engine, seats)
        weights, width = network.weights(), network.inputs.width
        size = self._scene.at.row_count * width
        self._rows = [weights[start : start + width] for start in range(0, size, width)]
        self._hidden = [weights[size + unit : -2 * HIDDEN : HIDDEN] for unit in range(HIDDEN)]
        self._bias, self._output = weights[-2 * HIDDEN : -HIDDEN], weights[-HIDDEN:]

    def evaluate(self, position: Position) -> Chances:
        scores = []
        for rows in filter(None, features.all_rows(self._scene, position)):
            columns = zip(*[self._rows[row] for row in rows])
            inputs = [max(total, 0) for total in map(sum, columns)]
            hidden = [
                max(sum([x * w for x, w in zip(inputs, weights)]) + (bias << ROW_BITS), 0)
                for weights, bias in zip(self._hidden, self._bias)
            ]
            scores.append(sum([x * w for x, w in zip(hidden, self._output)]) >> SUM_BITS)
        return chances_of(scores, self._seats, self._engine)


def evaluation(rules: str, seat_count: int) -> dict[str, float]:
    """Evaluations a second, inputs included, of the positions that one game's searches meet."""
    game = Game(rules, seat_count, seed=1)
    engine, seats = game.engine, game.seats
    network = master.load(name := network_name(game.rules, seat_count))
    plain = PlainNetwork(network, engine, seats)
    positions = _searched_positions(game)

    def fresh_job() -> Callable[[], int]:
        """As Master runs it here, with nothing remembered from the last repeat."""
        evaluate = master.network_named(name).evaluator(engine, seats)
        return lambda: len([evaluate(position) for position in positions])

    def with_lists() -> int:
        return len([plain.evaluate(position) for position in positions[::_FEWER]])

    rates = [best_rates({"own": fresh_job(), "lists": with_lists}, 1) for _ in range(_REPEATS)]
    return {way: max(each[way] for each in rates) for way in ("own", "lists")}


def _searched_positions(game: Game) -> list[Position]:
    evaluate = master.as_provided(
        network_name(game.rules, len(game.seats)), game.engine, game.seats
    )
    met: dict[Position, None] = {}

    def judge(position: Position) -> tuple[Chances, bool]:
        met[position] = None
        return evaluate(position), bool(position.finished)

    normal = bot_for("normal")
    while not game.winners:
        decision = game.roll()
        if len(decision.moves) > 1 and len(game.turns) % (2 * len(game.seats) + 1) == 0:
            finish(
                search(game.engine, judge, decision.position, [m.position for m in decision.moves])
            )
        game.play(normal(decision))
    return list(met)[:: len(met) // _POSITIONS + 1]


def decisions(level: str, rules: str, seat_count: int, games: int) -> dict[str, float]:
    """Milliseconds for the real choices of a level against itself, and between its pauses."""
    times, stretches = [], []
    for seed in range(games):
        game = Game(rules, seat_count, seed)
        while not game.winners:
            _, position, _, moves = game.roll()
            marks = [time.perf_counter()]
            thinking = choose(level, game.engine, position, moves, Random(0))
            try:
                while True:
                    next(thinking)
                    marks.append(time.perf_counter())
            except StopIteration as end:
                marks.append(time.perf_counter())
                move = end.value
            if len(moves) > 1:
                times.append(1000 * (marks[-1] - marks[0]))
                stretches += [1000 * (later - earlier) for earlier, later in pairwise(marks)]
            game.play(move)
    times.sort()
    return {
        "count": len(times),
        "median": times[len(times) // 2],
        "p99": times[len(times) * 99 // 100],
        "longest": times[-1],
        "stretch": max(stretches),
    }


def fingerprint(rules: str, seat_count: int, every: int) -> int:
    """A checksum of Hard's moves and of some of Master's chances, to compare between devices."""
    game, hard = Game(rules, seat_count, seed=1), bot_for("hard")
    results = []
    while not game.winners:
        decision = game.roll()
        game.play(hard(decision))
        if len(game.turns) % every:
            continue
        results.append(finish(master.weigh(game.engine, decision.position, decision.roll)))
    return zlib.crc32(repr((results, game.position)).encode())
