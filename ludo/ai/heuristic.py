"""Hard: a hand-made measure of a position, averaged over the best reply to each next roll.

Worth is counted in whole numbers, about ten to a step, so that every device agrees on ties.
"""

from typing import Final

from ludo.ai.reach import STEPS
from ludo.ai.thinking import Thinking
from ludo.engine.board import FACES, HOME, LAP, PROGRESS, START, TOKENS_PER_SEAT, YARD, in_column
from ludo.engine.dice import DRAWS, odds
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of

_FINISHED: Final = 100_000
_SHUT_OUT: Final = 600
"""The cost of a home column that has yet to be opened by a capture."""
_NEXT_ROLL: Final = 45
_SPARE_SHARE: Final = 4
"""A token beyond those that must finish has this many times less worth."""

# Risks are in 900ths, the odds of two rolls.
_CERTAIN: Final = DRAWS * DRAWS
_OPEN_ROAD: Final = 40
"""What standing in the open risks in the long run, with no rival near."""
_ROLL_AND_SIX: Final = 40
_WOULD_FLEE: Final = 2
"""A token whose owner rolls before the chaser runs this many times less risk."""


def _worth(progress: int, lapping: bool) -> int:
    """Steps count for more near the end of the track, where fewer dangers lie ahead."""
    if progress == YARD:
        return 0
    if progress == HOME:
        return 1080
    if in_column(progress):
        return 980
    steps = 0 if progress == LAP else progress
    return 170 + 2 * steps if lapping else 170 + 10 * steps + steps * steps // 10


_WORTH: Final = [[_worth(progress, lapping) for progress in PROGRESS] for lapping in (False, True)]


def choose(engine: Engine, position: Position, roll: int, starts: list[int]) -> Thinking[int]:
    seat = mover_of(position)
    outlooks = []
    for start in starts:
        outlooks.append((_outlook(engine, engine.after(position, roll, start), seat), start))
        yield
    return max(outlooks)[1]


def _outlook(engine: Engine, position: Position, seat: int) -> int:
    """The lead of `seat` after the next roll, whoever makes it playing for their own lead."""
    if position.over or (seat in position.finished and not engine.rules.teams):
        return DRAWS * _lead(engine, position, _strengths(engine, position), seat)
    mover = mover_of(position)
    total = 0
    for roll, draws in zip(FACES, face_draws(engine, position), strict=True):
        if draws:
            replies = []
            for start in engine.starts(position, roll) or (None,):
                after = engine.after(position, roll, start)
                strengths = _strengths(engine, after)
                replies.append((_lead(engine, after, strengths, mover), strengths))
            total += draws * _lead(engine, position, max(replies)[1], seat)
    return total


def face_draws(engine: Engine, position: Position) -> list[int]:
    """The odds of faces 1 to 6, as whole numbers of draws."""
    return [round(chance * DRAWS) for chance in odds(engine.rules, position)]


def _lead(engine: Engine, position: Position, strengths: list[int], seat: int) -> int:
    """The strength of a seat and its partner less their rivals', who count as one seat."""
    if engine.rules.teams:
        return 2 * (strengths[seat] + strengths[seat ^ 2]) - sum(strengths)
    rivals = sum(map(bool, position.tokens)) - 1
    return (rivals + 1) * strengths[seat] - sum(strengths)


def _strengths(engine: Engine, position: Position) -> list[int]:
    strengths = [0, 0, 0, 0]
    spares = TOKENS_PER_SEAT - engine.rules.goal
    for seat, hand in enumerate(position.tokens):
        if seat in position.finished:
            # In teams, one seat's finish is a step on the way like any other.
            partial = engine.rules.teams and not position.over
            strengths[seat] = _WORTH[False][HOME] * (TOKENS_PER_SEAT + 1) if partial else _FINISHED
            continue
        lapping = seat in position.closed
        strength = -_SHUT_OUT if lapping else 0
        for rank, progress in enumerate(hand):
            worth = _WORTH[lapping][progress]
            if engine.exposed(position, seat, progress):
                worth -= worth * _risk(engine, position, seat, progress) // _CERTAIN
            strength += worth // _SPARE_SHARE if rank < spares else worth
        strengths[seat] = strength
    strengths[position.turn] += _NEXT_ROLL
    return strengths


def _risk(engine: Engine, position: Position, seat: int, progress: int) -> int:
    """The chance that an exposed token is hit, in 900ths."""
    risk = _OPEN_ROAD
    turn = position.turn
    for rival in engine.rivals[seat]:
        hand = position.tokens[rival]
        if not hand or rival in position.finished:
            continue
        steps_from = STEPS[(seat - rival) & 3, rival in position.closed][progress]
        threat = 0
        previous = HOME
        for chaser in hand:
            if chaser == previous:
                continue
            previous = chaser
            steps = steps_from[START] + 6 if chaser == YARD else steps_from[chaser]
            if 0 < steps <= 6:
                threat += DRAWS * _draws_of(engine, position, rival, steps)
            elif 6 < steps <= 12:
                threat += _ROLL_AND_SIX
        risk += threat // _WOULD_FLEE if (seat - turn) & 3 < (rival - turn) & 3 else threat
    return min(risk, _CERTAIN)


def _draws_of(engine: Engine, position: Position, seat: int, face: int) -> int:
    if not engine.rules.helping_hands:
        return DRAWS // len(FACES)
    return round(
        odds(engine.rules, Position(position.tokens, seat, 0, position.waits))[face - 1] * DRAWS
    )
