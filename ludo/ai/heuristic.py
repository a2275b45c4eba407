"""Hard: a hand-made measure of a position, averaged over the best reply to each next roll.

Worth is counted in whole numbers, about ten to a step, so that every device agrees on ties. The
constants were tuned to lose the least chance of winning by Master's measure.
"""

from functools import lru_cache
from typing import Final

from ludo.ai.reach import OUT_OF_REACH, STEPS
from ludo.ai.thinking import Thinking
from ludo.engine.board import HOME, LAP, START, TOKENS_PER_SEAT, YARD, in_column, on_track
from ludo.engine.dice import DRAWS, odds
from ludo.engine.moves import Engine
from ludo.engine.position import Hand, Position, mover_of

_FINISHED: Final = 100_000
_TOKEN_OUT: Final = 250
_TOKEN_HOME: Final = 1060
_SHUT_OUT: Final = 600
"""The cost of a home column that has yet to be opened by a capture."""
_NEXT_ROLL: Final = 30
_SPARE_SHARE: Final = 16
"""A token beyond those that must finish has this many times less worth."""

# Risks are in thousandths of a token's worth.
_OPEN_ROAD: Final = 33
"""Of standing exposed, with no rival near."""
_FOLLOWED: Final = 8
"""Of each rival token that is behind on the track, even for a token in shelter."""
_ONE_DRAW: Final = 35
"""Of each draw of the die that would be a hit."""
_TWO_ROLLS: Final = 22
_WOULD_FLEE: Final = 16
"""A token whose owner rolls before the chaser runs this many times less risk."""

_REMEMBERED: Final = 1024
Stakes = tuple[tuple[int, int, bool], ...]
"""For each token on the track: its progress, its worth, and whether it is exposed."""


def choose(engine: Engine, position: Position, roll: int, starts: list[int]) -> Thinking[int]:
    seat = mover_of(position)
    outlooks = []
    for start in starts:
        outlooks.append((_outlook(engine, engine.after(position, roll, start), seat), start))
        yield
    return max(outlooks)[1]


def face_draws(engine: Engine, position: Position) -> tuple[int, ...]:
    """The odds of faces 1 to 6, as whole numbers of draws."""
    return _in_draws(odds(engine.rules, position))


@lru_cache
def _in_draws(chances: tuple[float, ...]) -> tuple[int, ...]:
    return tuple(round(chance * DRAWS) for chance in chances)


def _outlook(engine: Engine, position: Position, seat: int) -> int:
    """The lead of `seat` after the next roll, whoever makes it playing for their own lead."""
    if position.over or (seat in position.finished and not engine.rules.teams):
        return DRAWS * DRAWS * _FINISHED
    mover = mover_of(position)
    total = 0
    previous = None
    for roll, draws in enumerate(face_draws(engine, position), 1):
        if not draws:
            continue
        starts = engine.starts(position, roll) or (None,)
        replies = [engine.after(position, roll, start) for start in starts]
        if replies != previous:  # Unplayable rolls mostly lead to the same position.
            options = [_leads(engine, reply) for reply in replies]
            lead = max(options, key=lambda leads: leads[mover])[seat]
        total += draws * lead
        previous = replies
    return total


def _leads(engine: Engine, position: Position) -> list[int]:
    """Each seat's strength, with its partner's, less that of an average rival."""
    strengths = _strengths(engine, position)
    total = sum(strengths)
    if engine.rules.teams:
        lead = 2 * (strengths[0] + strengths[2]) - total
        return [lead, -lead] * 2
    seat_count = 4 - position.tokens.count(())
    return [seat_count * strength - total for strength in strengths]


def _strengths(engine: Engine, position: Position) -> list[int]:
    tokens, turn, _, waits, _, closed, finished, over = position
    strengths = [0, 0, 0, 0]
    for seat in finished:
        # In teams, one seat's finish is a step on the way like any other.
        halfway = engine.rules.teams and not (over and seat == finished[-1])
        strengths[seat] = _TOKEN_HOME * (engine.rules.goal + 1) if halfway else _FINISHED
    playing = [seat for seat, hand in enumerate(tokens) if hand and seat not in finished]
    draws = dict.fromkeys(playing, face_draws(engine, position))
    if engine.rules.helping_hands:
        draws = {seat: face_draws(engine, Position(tokens, seat, 0, waits)) for seat in playing}
    for seat in playing:
        strength, stakes = _appraise(engine, tokens[seat], seat in closed)
        for rival in engine.rivals[seat] if stakes else ():
            if rival in draws:
                hits, followed = _threats(
                    stakes, (seat - rival) & 3, tokens[rival], rival in closed, draws[rival]
                )
                flees = (seat - turn) & 3 < (rival - turn) & 3
                strength -= followed + (hits // _WOULD_FLEE if flees else hits)
        strengths[seat] = strength
    strengths[turn] += _NEXT_ROLL
    return strengths


def _worth(progress: int, lapping: bool) -> int:
    """Steps count for more near the end of the track, where fewer dangers lie ahead."""
    if progress == YARD:
        return 0
    if progress == HOME:
        return _TOKEN_HOME
    if in_column(progress):
        return _TOKEN_HOME - 20
    steps = 0 if progress == LAP else progress
    return _TOKEN_OUT + (2 * steps if lapping else 10 * steps + steps * steps // 7)


@lru_cache(_REMEMBERED)
def _appraise(engine: Engine, hand: Hand, lapping: bool) -> tuple[int, Stakes]:
    """A hand's strength with no rival about, and what it has to lose."""
    alone = Position((hand,), 0)
    strength = -_SHUT_OUT if lapping else 0
    stakes = []
    for rank, progress in enumerate(hand):
        worth = _worth(progress, lapping)
        if not lapping and rank < TOKENS_PER_SEAT - engine.rules.goal:
            worth //= _SPARE_SHARE
        exposed = engine.exposed(alone, 0, progress)
        strength += worth - exposed * worth * _OPEN_ROAD // 1000
        if on_track(progress):
            stakes.append((progress, worth, exposed))
    return strength, tuple(stakes)


@lru_cache(_REMEMBERED)
def _threats(
    stakes: Stakes, seats_on: int, chasers: Hand, lapping: bool, draws: tuple[int, ...]
) -> tuple[int, int]:
    """The worth that one rival may take in its next turn, and later."""
    steps_to = STEPS[seats_on, lapping]
    distinct = set(chasers)
    hits = followed = 0
    for progress, worth, exposed in stakes:
        steps_from = steps_to[progress]
        for chaser in distinct:
            steps = steps_from[START] + 6 if chaser == YARD else steps_from[chaser]
            if steps >= OUT_OF_REACH:
                continue
            if chaser != YARD:
                followed += worth * _FOLLOWED
            if exposed and 0 < steps <= 12:
                hits += worth * (_ONE_DRAW * draws[steps - 1] if steps <= 6 else _TWO_ROLLS)
    return hits // 1000, followed // 1000
