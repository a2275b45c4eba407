"""Which rows of a network's first layer a position switches on, for each seat.

Every seat is described from its own side of the board, so one set of weights serves them all.
The rows fall into groups that depend on one hand, on two hands or on the turn alone, which lets
a search reuse the sums of all that a move leaves unchanged.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ludo.ai.inputs import (
    CHEAP,
    FAR,
    FROM_YARD,
    LEVEL,
    NEAR,
    NEAR_AND_FIRST,
    SHELTERED,
    SINGLE,
    STACK,
    STATES,
    THREE_ROLLS,
    TWO_ROLLS,
    VERY_FAR,
    WALL,
    Inputs,
    Layout,
    layout_of,
)
from ludo.engine.board import START, YARD
from ludo.engine.moves import MOST_SIXES, MOST_WAITS, TRIES, Engine
from ludo.engine.position import Hand, Position
from ludo.engine.tables import OUT_OF_REACH, Lazy

Numbers = Sequence[int]

PARTNER: Final = 0
"""Another seat's relation: this, or for a rival the number of seats that it sits further on."""
SHUT: Final = 0
"""A hand's aim: this while its home column is shut, or the number of tokens to bring home."""
NO_TARGET: Final = -1
_FAR_STEPS: Final = 10


class Scene(NamedTuple):
    """All that stays the same throughout a game, with the engine's answers as tables."""

    at: Layout
    goal: int
    seats: tuple[int, ...]
    """Those whose chances are asked for."""
    options: Numbers
    """The rows of the option values in force."""
    seats_on: Sequence[Numbers]
    relations: Sequence[Numbers]
    """[viewer][seat]"""
    bands: Numbers
    """[steps]"""
    states: Sequence[Numbers]
    """[tokens on the square - 1][progress]: what landing there would do."""
    steps: list[Lazy[list[list[int]]]]


def scene_of(inputs: Inputs, engine: Engine, seats: tuple[int, ...]) -> Scene:
    board, reach = engine.board, inputs.reach
    if (inputs.board, reach) != (board, engine.dice.reach):
        raise ValueError("Master has no network for this board and these dice")
    bands = [LEVEL] + [NEAR] * reach + [TWO_ROLLS] * reach + [THREE_ROLLS] * reach
    seats_on = [[board.seats_on(viewer, seat) for seat in board.seats] for viewer in board.seats]
    return Scene(
        layout_of(inputs),
        engine.rules.goal,
        seats,
        [row for row, (name, v) in enumerate(inputs.options) if getattr(engine.rules, name) == v],
        seats_on,
        [
            [seats_on[viewer][seat] if seat in rivals else PARTNER for seat in board.seats]
            for viewer, rivals in enumerate(engine.rivals)
        ],
        bands + [FAR] * _FAR_STEPS + [VERY_FAR] * board.track_length,
        [[_state(engine, (p,) * n) for p in board.progress] for n in range(1, board.tokens + 1)],
        engine.steps,
    )


def _state(engine: Engine, stack: tuple[int, ...]) -> int:
    progress = stack[0]
    if not engine.on_track[progress]:
        return NO_TARGET
    if len(stack) > 1 and engine.rules.pairs == "block":
        return WALL
    if not (engine.contacts[0][progress] and engine.victims(stack, progress)):
        return SHELTERED
    return STACK if len(stack) > 1 else SINGLE


def all_rows(scene: Scene, position: Position) -> list[list[int]]:
    """By seat. `Evaluator` adds up the same groups, and remembers their sums."""
    tokens, closed, to_go = position.tokens, position.closed, scene.seats_on[position.turn]
    rows: list[list[int]] = [[] for _ in tokens]
    for seat in scene.seats:
        own, hand, shut = rows[seat], tokens[seat], seat in closed
        table_rows(own, scene, seat)
        turn_rows(own, scene, to_go[seat], position.sixes, position.tries, position.waits[seat])
        own_rows(own, scene, hand, shut)
        for other in scene.seats:
            if other == seat:
                continue
            theirs, their_shut, on = tokens[other], other in closed, scene.relations[seat][other]
            other_rows(own, scene, on, theirs, their_shut)
            if on != PARTNER:
                first = to_go[seat] < to_go[other]
                chase_rows(own, rows[other], scene, on, first, hand, shut, theirs, their_shut)
    return rows


def table_rows(rows: list[int], scene: Scene, seat: int) -> None:
    for row in scene.options:
        rows.append(row)
    for other in range(scene.at.arms):
        if other not in scene.seats:
            rows.append(scene.at.absent + scene.seats_on[seat][other])


def turn_rows(
    rows: list[int], scene: Scene, to_go: int, sixes: int, tries: int, waits: int
) -> None:
    """For the seat that sits `to_go` seats after the one that rolls."""
    at = scene.at
    rows.append(at.turn + to_go * (MOST_SIXES + 1) + min(sixes, MOST_SIXES))
    if tries:
        rows.append(at.tries + to_go * TRIES + tries)
    if waits:
        rows.append(at.waits + min(waits, MOST_WAITS))


def own_rows(rows: list[int], scene: Scene, hand: Hand, shut: bool) -> None:
    at = scene.at
    rows.append(at.counts + hand.count(YARD) * (at.tokens + 1) + hand.count(at.home))
    ranked = at.ranked_token + (SHUT if shut else scene.goal) * at.tokens * at.places
    previous = YARD
    for progress in hand:
        rows.append(at.token + progress - YARD)
        rows.append(ranked + progress - YARD)
        ranked += at.places
        gap = progress - previous
        if previous != YARD and progress != at.home and gap <= at.reach:
            rows.append(at.spacing + gap if gap else at.pair + progress)
        previous = progress


def other_rows(rows: list[int], scene: Scene, relation: int, hand: Hand, shut: bool) -> None:
    """Another seat's hand."""
    at = scene.at
    for progress in hand:
        if progress != YARD and progress != at.home:
            rows.append(at.other_token + relation * at.places + progress - YARD)
    counts = at.tokens + 1
    in_yard, home = hand.count(YARD), hand.count(at.home)
    rows.append(at.other_counts + (relation * counts + in_yard) * counts + home)
    if shut:
        rows.append(at.other_shut + relation)


def chase_rows(
    chaser_rows: list[int],
    target_rows: list[int],
    scene: Scene,
    seats_on: int,
    first: bool,
    chasers: Hand,
    lapping: bool,
    targets: Hand,
    shut: bool,
) -> None:
    """For each chaser that can reach a target of the seat `seats_on` further on, rows for both
    seats. `first` says that the chasing seat rolls sooner."""
    at = scene.at
    places, two_rolls, bands = at.places, 2 * at.reach, scene.bands
    steps_to = scene.steps[seats_on][lapping]
    spare = at.tokens if shut else at.tokens - scene.goal
    previous_target = YARD
    for target in targets:
        if target == previous_target:
            continue
        previous_target = target
        state = scene.states[targets.count(target) - 1][target]
        if state == NO_TARGET:
            continue
        if state == SINGLE and spare and targets.index(target) < spare:
            state = CHEAP
        steps_from = steps_to[target]
        previous = at.home
        for chaser in chasers:
            if chaser == previous:
                continue
            previous = chaser
            if chaser == YARD:
                if steps_from[START] > at.reach:
                    continue
                steps, band = two_rolls + 1, FROM_YARD
            else:
                steps = steps_from[chaser]
                if steps == OUT_OF_REACH:
                    continue
                band = NEAR_AND_FIRST if first and bands[steps] == NEAR else bands[steps]
            chaser_rows.append(at.chaser + band * places + chaser - YARD)
            target_rows.append(at.target + (band * STATES + state) * places + target)
            if steps <= two_rolls or chaser == YARD:
                detail = (steps * 2 + (1 if first else 0)) * STATES + state
                chaser_rows.append(at.chaser_steps + detail)
                target_rows.append(at.target_steps + detail)
