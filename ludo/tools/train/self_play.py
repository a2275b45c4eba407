"""Games of the network against itself, and the target that each position should have had.

A target is the position's value one roll deeper, averaged over the die, plus a fading sum of the
same corrections later in the game. That is TD(lambda) with the luck of each roll taken out, so
one game teaches as much as many games that only say who won.
"""

from typing import Final

import numpy as np

from ludo.ai.network import CERTAIN
from ludo.engine.dice import DRAWS
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import Array, aligned, compiled, load, store
from ludo.tools.train.twin_network import Twin, best_reply, evaluate, same

LONGEST_GAME: Final = 1000
"""Games are cut off here, so that rules with very long ones do not crowd out the rest."""


def positions_and_targets(
    twin: Twin, openings: Array, count: int, trace: float, explore: float, rng: np.random.Generator
) -> tuple[Array, Array]:
    states = aligned((count + 1, e.STATE_SIZE), np.int8)
    values, deeper = np.zeros((2, count + 1, 4), np.int64)
    followed = np.zeros(count, np.bool_)
    draws = rng.integers(DRAWS, size=count)
    # The rank of a token to move in place of the best one, if it can; mostly none.
    whims = np.where(rng.random(count) < explore, rng.integers(4, size=count), -1)
    replies = aligned((7, e.STATE_SIZE), np.int8), np.zeros((7, 4), np.int64)
    _play(twin, openings, draws, whims, replies, states, values, deeper, followed)
    targets = deeper[:count] / CERTAIN
    _add_later_corrections(targets, values / CERTAIN, followed * trace)
    return states[:count], targets


@compiled
def _play(
    twin: Twin,
    openings: Array,
    draws: Array,
    whims: Array,
    replies: tuple[Array, Array],
    states: Array,
    values: Array,
    deeper: Array,
    followed: Array,
) -> None:
    afters, chances = replies
    games = began = 0
    for step in range(len(draws)):
        state = states[step]
        if not step or state[e.WINNERS] or step - began >= LONGEST_GAME:
            e.copy(state, openings[games % len(openings)])
            evaluate(twin, state, values[step])
            games, began = games + 1, step
            followed[step - 1] = False
        draw, roll, previous = draws[step], 0, 0
        for face in range(1, 7):
            share = e.face_draws(state, face)
            if not share:
                continue
            if not best_reply(twin, state, face, afters[face], chances[face]):
                if previous and same(afters[face], afters[previous]):
                    store(chances, face, load(chances, previous, 4))
                else:
                    evaluate(twin, afters[face], chances[face])
            previous = face
            store(deeper, step, load(deeper, step, 4) + load(chances, face, 4) * share)
            if 0 <= draw < share:
                roll = face
            draw -= share
        for seat in range(4):
            deeper[step, seat] //= DRAWS

        following = states[step + 1]
        end = e.end_of(state, whims[step], roll) if whims[step] >= 0 else e.NO_MOVE
        if end == e.NO_MOVE:
            e.copy(following, afters[roll])
            store(values, step + 1, load(chances, roll, 4))
        else:
            e.copy(following, state)
            e.play(following, roll, whims[step], end)
            evaluate(twin, following, values[step + 1])
        followed[step] = same(following, afters[roll])


@compiled
def _add_later_corrections(targets: Array, values: Array, traces: Array) -> None:
    for step in range(len(targets) - 2, -1, -1):
        for seat in range(4):
            targets[step, seat] += traces[step] * (targets[step + 1, seat] - values[step + 1, seat])
