"""Hard again, for Numba, up to the first winner: the same moves, for long arena matches."""

from functools import lru_cache

import numpy as np

from ludo.ai.heuristic import FINISHED, SHUT_OUT, SPARE_SHARE, Weights, weights_for, worth_of
from ludo.ai.reach import OUT_OF_REACH
from ludo.engine.board import HOME, PROGRESS, START, YARD
from ludo.engine.dice import DRAWS
from ludo.engine.moves import Move
from ludo.game import Decision
from ludo.tools.train import twin_engine as e
from ludo.tools.train.lanes import Array, compiled


def compiled_hard(decision: Decision) -> Move:
    rules, position, roll, moves = decision
    if len(moves) == 1:
        return moves[0]
    weights = weights_for(rules)
    return moves[_choose(e.state_of(rules, position), roll, weights, *_arrays(weights))]


@lru_cache
def _arrays(weights: Weights) -> tuple[Array, Array, Array]:
    """Each progress's worth, without and with lapping, and room for two states and for leads."""
    worth = [[worth_of(weights, p, lapping) for p in PROGRESS] for lapping in (False, True)]
    return np.array(worth), np.zeros((2, e.STATE_SIZE), np.int8), np.zeros(4, np.int64)


@compiled
def _choose(
    state: Array, roll: int, weights: Weights, worth: Array, states: Array, leads: Array
) -> int:
    seat = e.mover_of(state)
    count = choice = best = 0
    for rank in range(4):
        end = e.end_of(state, rank, roll)
        if end != e.NO_MOVE:
            e.copy(states[0], state)
            e.play(states[0], roll, rank, end)
            outlook = _outlook(states[0], seat, weights, worth, states[1], leads)
            if not count or outlook >= best:
                choice, best = count, outlook
            count += 1
    return choice


@compiled
def _outlook(
    state: Array, seat: int, weights: Weights, worth: Array, reply: Array, leads: Array
) -> int:
    if state[e.WINNERS]:
        return DRAWS * DRAWS * FINISHED
    mover = e.mover_of(state)
    total = 0
    for roll in range(1, 7):
        count = best = lead = 0
        for rank in range(5):
            end = e.end_of(state, rank, roll) if rank < 4 else e.NO_MOVE
            if end != e.NO_MOVE or (rank == 4 and not count):
                e.copy(reply, state)
                e.play(reply, roll, rank, end)
                _leads(reply, mover, weights, worth, leads)
                if not count or leads[mover] > best:
                    best, lead = leads[mover], leads[seat]
                count += 1
        total += e.face_draws(state, roll) * lead
    return total


@compiled
def _leads(state: Array, moved: int, weights: Weights, worth: Array, leads: Array) -> None:
    seat_count = 0
    for seat in range(4):
        playing = state[e.PLAYING] >> seat & 1
        seat_count += playing
        if state[e.FINISHED] >> seat & 1:
            won = state[e.WINNERS] != 0 and seat == moved
            leads[seat] = FINISHED if won else weights.home * (state[e.GOAL] + 1)
        else:
            leads[seat] = _strength(state, seat, weights, worth) if playing else 0
    leads[state[e.TURN]] += weights.next_roll
    total = leads[0] + leads[1] + leads[2] + leads[3]
    team_lead = 2 * (leads[0] + leads[2]) - total
    for seat in range(4):
        if state[e.TEAMS]:
            leads[seat] = -team_lead if seat & 1 else team_lead
        else:
            leads[seat] = seat_count * leads[seat] - total


@compiled
def _stake(state: Array, seat: int, rank: int, worth: Array) -> tuple[int, int, bool]:
    progress, lapping = state[4 * seat + rank], state[e.CLOSED] >> seat & 1
    value = worth[lapping, progress]
    if not lapping and rank < 4 - state[e.GOAL]:
        value //= SPARE_SHARE
    protected = state[e.PAIRS] != 0 and e.count_at(state, seat, progress) > 1
    return progress, value, e.OPEN_SQUARE[state[e.SAFE_SQUARES], progress] and not protected


@compiled
def _strength(state: Array, seat: int, weights: Weights, worth: Array) -> int:
    strength: int = -SHUT_OUT * (state[e.CLOSED] >> seat & 1)
    for rank in range(4):
        _, value, exposed = _stake(state, seat, rank, worth)
        strength += value - exposed * value * weights.open_road // 1000
    for rival in range(4):
        if not e.are_rivals(state, seat, rival) or state[e.FINISHED] >> rival & 1:
            continue
        steps_to = e.STEPS[(seat - rival) & 3, state[e.CLOSED] >> rival & 1]
        hits = followed = 0
        for rank in range(4):
            progress, value, exposed = _stake(state, seat, rank, worth)
            paired = rank > 0 and state[4 * seat + rank - 1] == progress
            previous = HOME
            for token in range(4 * rival, 4 * rival + 4 * e.on_track(progress)):
                chaser = state[token]
                steps = steps_to[progress, max(chaser, START)] + 6 * (chaser == YARD)
                if chaser != previous and steps < OUT_OF_REACH:
                    followed += value * weights.followed * (chaser != YARD)
                    followed -= 1000 * weights.wall * (paired and steps > 0)
                    if exposed and 0 < steps <= 6:
                        hits += value * weights.one_draw * e.draws_for(state, rival, steps)
                    elif exposed and 6 < steps <= 12:
                        hits += value * weights.two_rolls
                previous = chaser
        flees = (seat - state[e.TURN]) & 3 < (rival - state[e.TURN]) & 3
        strength -= followed // 1000 + hits // 1000 // (weights.would_flee if flees else 1)
    return strength
