"""Games of the network against itself, and the target that each position should have had.

A target is the position's value one roll deeper, averaged over the dice, plus a fading sum of the
same corrections later in the game. That is TD(lambda) with the luck of each roll taken out, so
one game teaches as much as many games that only say who won.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Final, NamedTuple

import numpy as np

from ludo.ai.features import Scene, all_rows
from ludo.ai.inputs import Inputs, most_rows
from ludo.ai.master import NetworkJudge
from ludo.ai.network import CERTAIN, Chances
from ludo.ai.search import best_reply
from ludo.engine.moves import Engine, Seats
from ludo.engine.position import Position, mover_of, seats_of
from ludo.tools.native import heap
from ludo.tools.native.heap import nth, size
from ludo.tools.native.lanes import Array, compiled
from ludo.tools.native.players import NATIVE, CompiledEvaluator, Layers

LONGEST_GAME: Final = 1000
"""Games are cut off here, so that rules with very long ones do not crowd out the rest."""

Opening = tuple[Engine, Position]
Step = tuple[list[list[int]], Chances, list[int], bool]
"""A position's rows, its chances, those one roll deeper, and whether its best move was played."""


class Samples(NamedTuple):
    """For each position and seat."""

    rows: Array
    """How many rows it switches on, none for an empty seat, and then those rows."""
    partners: Array
    """Its partner, or itself."""
    targets: Array


def play_round(
    inputs: Inputs,
    layers: Layers,
    openings: Iterator[Opening],
    count: int,
    trace: float,
    explore: float,
    rng: np.random.Generator,
) -> Samples:
    """Plays `count` rolls, each game up to its first winner."""
    shape = count, inputs.board.arms
    rows = np.empty((*shape, 1 + most_rows(inputs)), np.int16)
    samples = Samples(rows, np.zeros(shape, np.int8), np.zeros(shape))
    play, judge_for = NATIVE.compiled(play_game), lru_cache(partial(_judge, inputs, layers))
    done = 0
    while done < count:
        engine, position = next(openings)
        rolls = min(count - done, LONGEST_GAME)
        draws = rng.integers(engine.dice.draws, size=rolls).tolist()
        tried = rng.integers(engine.board.tokens, size=rolls)
        whims = np.where(rng.random(rolls) < explore, tried, -1).tolist()
        judge, scene = judge_for(engine, seats_of(position))
        with heap.arguments(engine, judge, scene, position, draws, whims) as values:
            played = _collect(play(*values), samples.rows[done:], samples.targets[done:], trace)
        samples.partners[done : done + played] = [side[-1] for side in engine.sides]
        done += played
    return samples


def _judge(
    inputs: Inputs, layers: Layers, engine: Engine, seats: Seats
) -> tuple[NetworkJudge, Scene]:
    evaluator = CompiledEvaluator(inputs, layers, engine, seats)
    return NetworkJudge(engine, 0, evaluator), evaluator.scene


def play_game(
    engine: Engine,
    judge: NetworkJudge,
    scene: Scene,
    position: Position,
    draws: list[int],
    whims: list[int],
) -> list[Step]:
    """A whim is the place of a move to play instead of the best one, if there are that many."""
    steps: list[Step] = []
    chances, final = judge(position)
    while not final and len(steps) < len(draws):
        throw, mover, whim = engine.throw(position), mover_of(position), whims[len(steps)]
        deeper = [0] * len(chances)
        previous = None
        for roll, weight in throw.outcomes:
            results = engine.results(position, roll)
            if results != previous:  # Unplayable rolls mostly lead to the same position.
                best = best_reply(judge, results, mover)
            previous = results
            for seat in scene.seats:
                deeper[seat] += weight * best[1][seat]
            if roll == throw.rolls[draws[len(steps)]]:
                played, followed = best, not 0 <= whim < len(results) or results[whim] == best[0]
                if not followed:
                    played = best_reply(judge, [results[whim]], mover)
        deeper = [total // len(throw.rolls) for total in deeper]
        steps.append((all_rows(scene, position), chances, deeper, followed))
        position, chances, final = played
    return steps


@compiled
def _collect(steps: int, rows: Array, targets: Array, trace: float) -> int:
    """Copies a game's steps out of the heap, from last to first, and returns their number."""
    for index in range(size(steps) - 1, -1, -1):
        step = nth(steps, index)
        for seat in range(targets.shape[1]):
            own_rows = nth(nth(step, 0), seat)
            rows[index, seat, 0] = size(own_rows)
            for place in range(size(own_rows)):
                rows[index, seat, 1 + place] = nth(own_rows, place)
            targets[index, seat] = nth(nth(step, 2), seat) / CERTAIN
            if nth(step, 3) and index + 1 < size(steps):
                next_value = nth(nth(nth(steps, index + 1), 1), seat) / CERTAIN
                targets[index, seat] += trace * (targets[index + 1, seat] - next_value)
    return size(steps)
