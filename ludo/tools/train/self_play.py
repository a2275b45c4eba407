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
from ludo.ai.owed import settled
from ludo.ai.search import best_reply
from ludo.engine.dice import HELPED_ONE_IN, Dice, Outcome
from ludo.engine.moves import Engine, Seats
from ludo.engine.position import Position, mover_of, seats_of
from ludo.tools.native import heap
from ludo.tools.native.heap import first_free, free_from, nth, size
from ludo.tools.native.lanes import Array, compiled
from ludo.tools.native.players import CompiledEvaluator, Layers, native

LONGEST_GAME: Final = {4: 2000, 6: 3500}
"""By the board's arms, the rolls after which a game is cut off, so that rules with very long ones
do not crowd out the rest. A usual game must fit, or its end is never learned."""

_SHARES: Final = (5, 5, 5, 3)
"""Two dice have too many outcomes to try. Three throws that show each face once, and one double,
stand for them all with these weights: that errs far less than throws drawn at random."""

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
    judge_for = lru_cache(partial(_judge, inputs, layers))
    done = 0
    while done < count:
        engine, position = next(openings)
        rolls = min(count - done, LONGEST_GAME[engine.board.arms])
        play = native(engine).compiled(play_game)
        draws, shares = (each.ravel().tolist() for each in sample_throws(engine.dice, rolls, rng))
        tried = rng.integers(engine.board.tokens, size=rolls)
        detours = np.where(rng.random(rolls) < explore, tried, -1).tolist()
        judge, scene = judge_for(engine, seats_of(position))
        with heap.arguments(engine, judge, scene, position, draws, shares, detours) as values:
            played = _collect(play(*values), samples.rows[done:], samples.targets[done:], trace)
        partners = [side[-1] for side in engine.sides]
        samples.partners[done : done + played] = [*partners, *range(len(partners), shape[1])]
        done += played
    return samples


def sample_throws(dice: Dice, rolls: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """For each roll, draws and their weights. The first is the one to play, and a fair draw."""
    if dice.number == 1:
        return rng.integers(dice.draws, size=(rolls, 1)), np.ones((rolls, 1), int)
    faces = rng.permuted(np.tile(np.arange(dice.sides), (rolls, 1)), axis=1)
    doubles = rng.integers(dice.sides, size=(rolls, 1)) * (dice.sides + 1)
    draws = np.hstack([faces[:, ::2] * dice.sides + faces[:, 1::2], doubles])
    draws += rng.integers(HELPED_ONE_IN, size=draws.shape) * dice.sides**2
    shares = np.array(_SHARES)
    first = rng.choice(len(shares), size=(rolls, 1), p=shares / shares.sum())
    order = (first + np.arange(len(shares))) % len(shares)
    return np.take_along_axis(draws, order, axis=1), shares[order]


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
    shares: list[int],
    detours: list[int],
) -> list[Step]:
    """A detour is the place of a move to play instead of the best, if there are that many."""
    steps: list[Step] = []
    chances, final = judge(position)
    throws = len(draws) // len(detours)
    while not final and len(steps) < len(detours):
        throw, mover, detour = engine.throw(position), mover_of(position), detours[len(steps)]
        at = len(steps) * throws
        sampled = [Outcome(throw.rolls[draws[at + n]], shares[at + n]) for n in range(throws)]
        rolled = throw.rolls[draws[at]]
        results = settled(engine, engine.results(position, rolled))
        played = best = best_reply(judge, results, mover)
        followed = not 0 <= detour < len(results) or results[detour] == best[0]
        if not followed:
            played = best_reply(judge, [results[detour]], mover)
        outcomes = throw.outcomes if throws == 1 else tuple(sampled)
        deeper = [0] * len(chances)
        scratch = first_free()  # Reusing this memory keeps it in the processor's cache.
        draw_count, drawn = 0, best[1]
        for roll, weight in outcomes:
            if roll != rolled:
                replies = settled(engine, engine.results(position, roll))
                if replies != results:  # Unplayable rolls mostly lead to the same position.
                    results, best = replies, best_reply(judge, replies, mover)
            after = drawn if roll == rolled else best[1]
            for seat in scene.seats:
                deeper[seat] += weight * after[seat]
            draw_count += weight
        free_from(scratch)
        deeper = [total // draw_count for total in deeper]
        steps.append((all_rows(scene, position), chances, deeper, followed))
        position, chances, final = played
    return steps


@compiled
def _collect(steps: int, rows: Array, targets: Array, trace: float) -> int:
    """Copies a game's steps out of the heap, from last to first, and returns their number."""
    for index in range(size(steps) - 1, -1, -1):
        step = nth(steps, index)
        rows[index, :, 0] = 0
        for seat in range(size(nth(step, 0))):
            own_rows = nth(nth(step, 0), seat)
            rows[index, seat, 0] = size(own_rows)
            for place in range(size(own_rows)):
                rows[index, seat, 1 + place] = nth(own_rows, place)
            targets[index, seat] = nth(nth(step, 2), seat) / CERTAIN
            if nth(step, 3) and index + 1 < size(steps):
                next_value = nth(nth(nth(steps, index + 1), 1), seat) / CERTAIN
                targets[index, seat] += trace * (targets[index + 1, seat] - next_value)
    return size(steps)
