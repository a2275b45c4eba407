"""Hard: a hand-made measure of a position, averaged over the best reply to each next roll.

Worth is counted in whole numbers, about ten to a step, so that every device agrees on ties. The
weights were tuned by Master's grading of its moves and, with blocks, by games against Normal.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from ludo.ai.reach import OUT_OF_REACH, STEPS
from ludo.ai.thinking import Thinking
from ludo.engine.board import HOME, LAP, START, TOKENS_PER_SEAT, YARD, on_track
from ludo.engine.dice import DRAWS, odds
from ludo.engine.moves import Engine
from ludo.engine.position import Hand, Position, mover_of
from ludo.engine.rules import Rules


class Weights(NamedTuple):
    """Risks are in thousandths of a token's worth."""

    out: int
    """The worth of a token just for being out of the yard."""
    at_start: int
    """Of waiting on the start square, with every rival still to come by."""
    in_column: int
    home: int
    next_roll: int
    open_road: int
    """The risk of standing exposed, with no rival near."""
    followed: int
    """Of each rival token that is behind on the track, even for a token in shelter."""
    one_draw: int
    """Of each draw of the die that would be a hit."""
    two_rolls: int
    would_flee: int
    """A token whose owner rolls before the chaser runs this many times less risk."""
    wall: int = 0
    """The worth of a block, for each rival token that has yet to pass it."""


_OPEN_TRACK: Final = Weights(250, 0, 1040, 1060, 30, 33, 8, 35, 22, 16)
_WITH_BLOCKS: Final = Weights(490, 80, 1150, 1255, 100, 44, 17, 56, 60, 4)
_SHORT_WITH_BLOCKS: Final = _OPEN_TRACK._replace(wall=100)
"""When fewer tokens must finish, the spare ones can hold a block for the whole game."""

FINISHED: Final = 100_000
SHUT_OUT: Final = 600
"""The cost of a home column that has yet to be opened by a capture."""
SPARE_SHARE: Final = 16
"""A token beyond those that must finish has this many times less worth."""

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
        return DRAWS * DRAWS * FINISHED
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
    weights = weights_for(engine.rules)
    strengths = [0, 0, 0, 0]
    for seat in finished:
        # In teams, one seat's finish is a step on the way like any other.
        halfway = engine.rules.teams and not (over and seat == finished[-1])
        strengths[seat] = weights.home * (engine.rules.goal + 1) if halfway else FINISHED
    playing = [seat for seat, hand in enumerate(tokens) if hand and seat not in finished]
    draws = dict.fromkeys(playing, face_draws(engine, position))
    if engine.rules.helping_hands:
        draws = {seat: face_draws(engine, Position(tokens, seat, 0, waits)) for seat in playing}
    for seat in playing:
        strength, stakes = _appraise(engine, tokens[seat], seat in closed)
        for rival in engine.rivals[seat] if stakes else ():
            if rival in draws:
                hits, followed = _threats(
                    engine, stakes, (seat - rival) & 3, tokens[rival], rival in closed, draws[rival]
                )
                flees = (seat - turn) & 3 < (rival - turn) & 3
                strength -= followed + (hits // weights.would_flee if flees else hits)
        strengths[seat] = strength
    strengths[turn] += weights.next_roll
    return strengths


def weights_for(rules: Rules) -> Weights:
    if rules.pairs != "block":
        return _OPEN_TRACK
    return _WITH_BLOCKS if rules.goal == TOKENS_PER_SEAT else _SHORT_WITH_BLOCKS


def worth_of(weights: Weights, progress: int, lapping: bool) -> int:
    """Steps count for more near the end of the track, where fewer dangers lie ahead."""
    if progress == YARD:
        return 0
    if not on_track(progress):
        return weights.home if progress == HOME else weights.in_column
    if progress in (START, LAP):
        return weights.out + weights.at_start
    return weights.out + (2 * progress if lapping else 10 * progress + progress * progress // 7)


@lru_cache(_REMEMBERED)
def _appraise(engine: Engine, hand: Hand, lapping: bool) -> tuple[int, Stakes]:
    """A hand's strength with no rival about, and what it has to lose."""
    weights = weights_for(engine.rules)
    alone = Position((hand,), 0)
    strength = -SHUT_OUT if lapping else 0
    stakes = []
    for rank, progress in enumerate(hand):
        worth = worth_of(weights, progress, lapping)
        if not lapping and rank < TOKENS_PER_SEAT - engine.rules.goal:
            worth //= SPARE_SHARE
        exposed = engine.exposed(alone, 0, progress)
        strength += worth - exposed * worth * weights.open_road // 1000
        if on_track(progress):
            stakes.append((progress, worth, exposed))
    return strength, tuple(stakes)


@lru_cache(_REMEMBERED)
def _threats(
    engine: Engine,
    stakes: Stakes,
    seats_on: int,
    chasers: Hand,
    lapping: bool,
    draws: tuple[int, ...],
) -> tuple[int, int]:
    """The worth that one rival may take in its next turn, and later."""
    weights = weights_for(engine.rules)
    one_draw, two_rolls = weights.one_draw, weights.two_rolls
    steps_to = STEPS[seats_on, lapping]
    distinct = set(chasers)
    hits = followed = 0
    previous = YARD
    for progress, worth, exposed in stakes:
        wall = 1000 * weights.wall if progress == previous else 0
        previous = progress
        steps_from = steps_to[progress]
        for chaser in distinct:
            steps = steps_from[START] + 6 if chaser == YARD else steps_from[chaser]
            if steps >= OUT_OF_REACH:
                continue
            followed -= wall if steps else 0
            if chaser != YARD:
                followed += worth * weights.followed
            if exposed and 0 < steps <= 12:
                hits += worth * (one_draw * draws[steps - 1] if steps <= 6 else two_rolls)
    return hits // 1000, followed // 1000
