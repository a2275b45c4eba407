"""The network's inputs: which rows of its first layer a position switches on, for each seat.

Every seat is described from its own side of the board, so one set of weights serves them all.
The rows fall into groups that depend on one hand, on two hands or on the turn alone, which lets
a search reuse the sums of all that a move leaves unchanged.
"""

from typing import Final

from ludo.ai.reach import OUT_OF_REACH, STEPS
from ludo.engine.board import HOME, PROGRESS, START, TOKENS_PER_SEAT, YARD, on_track
from ludo.engine.moves import Engine
from ludo.engine.position import Hand
from ludo.engine.rules import OPTION_VALUES, Rules

INPUT_VERSION: Final = 1
"""Raise this with any change to the rows: weights made for another version are refused."""

PLACES: Final = len(PROGRESS)
VARIANTS: Final = [
    (option, value)
    for option, values in OPTION_VALUES.items()
    for value in values
    if value != getattr(Rules(), option) and option != "play_on"
]

# What landing on a target would do.
SINGLE, STACK, SHELTERED, WALL, CHEAP = range(5)
STATES: Final = 5

# How far behind its target a chaser is. Within one roll, it also matters who rolls first.
LEVEL, NEAR, NEAR_AND_FIRST, TWO_ROLLS, THREE_ROLLS, FAR, VERY_FAR, FROM_YARD = range(8)
BANDS: Final = 8
BAND_OF: Final = [LEVEL] + [NEAR] * 6 + [TWO_ROLLS] * 6 + [THREE_ROLLS] * 6 + [FAR] * 10
BAND_OF.extend([VERY_FAR] * 23)
EXACT_STEPS: Final = 12
YARD_STEPS: Final = EXACT_STEPS + 1

PARTNER: Final = 0
"""Another seat is a partner, or a rival 1 to 3 seats further on."""
SHUT: Final = 0
"""A hand aims for 1 to 4 tokens home, or first has to open its home column."""

# The first row of each group, and then the factors of the group's size.
VARIANT: Final = 0
TURN: Final = VARIANT + len(VARIANTS)  # seats to wait, sixes
TRIES: Final = TURN + 4 * 3  # seats to wait, tries
WAITS: Final = TRIES + 4 * 3  # waits
ABSENT: Final = WAITS + 4  # seats further on
TOKEN: Final = ABSENT + 4  # place
RANKED_TOKEN: Final = TOKEN + PLACES  # aim, rank in the hand, place
PAIR: Final = RANKED_TOKEN + 5 * 4 * PLACES  # place
SPACING: Final = PAIR + PLACES  # steps to the next token of the hand
COUNTS: Final = SPACING + 7  # tokens in the yard, tokens home
OTHER_TOKEN: Final = COUNTS + 25  # relation, place
OTHER_COUNTS: Final = OTHER_TOKEN + 4 * PLACES  # relation, tokens in the yard, tokens home
OTHER_SHUT: Final = OTHER_COUNTS + 4 * 25  # relation
TARGET: Final = OTHER_SHUT + 4  # band, state, place
TARGET_STEPS: Final = TARGET + BANDS * STATES * PLACES  # steps, chaser first, state
CHASER: Final = TARGET_STEPS + (YARD_STEPS + 1) * 2 * STATES  # band, place
CHASER_STEPS: Final = CHASER + BANDS * PLACES  # steps, chaser first, state
ROW_COUNT: Final = CHASER_STEPS + (YARD_STEPS + 1) * 2 * STATES

Targets = tuple[tuple[int, int], ...]


def table_rows(rules: Rules, seats: tuple[int, ...], seat: int) -> list[int]:
    """What stays the same throughout a game."""
    rows = [
        VARIANT + n for n, (name, value) in enumerate(VARIANTS) if getattr(rules, name) == value
    ]
    return rows + [ABSENT + on for on in (1, 2, 3) if (seat + on) & 3 not in seats]


def turn_rows(seat: int, turn: int, sixes: int, tries: int, waits: int) -> list[int]:
    wait = (seat - turn) & 3
    rows = [TURN + wait * 3 + min(sixes, 2)]
    if tries:
        rows.append(TRIES + wait * 3 + tries)
    if waits:
        rows.append(WAITS + min(waits, 3))
    return rows


def own_rows(rules: Rules, hand: Hand, shut: bool) -> list[int]:
    rows = [COUNTS + hand.count(YARD) * 5 + hand.count(HOME)]
    ranked = RANKED_TOKEN + (SHUT if shut else rules.goal) * 4 * PLACES
    previous = YARD
    for progress in hand:
        rows += (TOKEN + progress + 1, ranked + progress + 1)
        ranked += PLACES
        if previous != YARD and progress != HOME and progress - previous <= 6:
            rows.append(PAIR + progress if progress == previous else SPACING + progress - previous)
        previous = progress
    return rows


def other_rows(rules: Rules, seats_on: int, hand: Hand, shut: bool) -> list[int]:
    """The hand of the seat that sits `seats_on` further clockwise."""
    relation = PARTNER if rules.teams and seats_on == 2 else seats_on
    first = OTHER_TOKEN + relation * PLACES + 1
    rows = [first + progress for progress in hand if progress != YARD and progress != HOME]
    rows.append(OTHER_COUNTS + relation * 25 + hand.count(YARD) * 5 + hand.count(HOME))
    if shut:
        rows.append(OTHER_SHUT + relation)
    return rows


def targets_of(engine: Engine, hand: Hand, shut: bool) -> Targets:
    """The progress and state of each track square that a hand holds."""
    rules = engine.rules
    targets = []
    for rank, progress in enumerate(hand):
        if not on_track(progress) or progress in hand[:rank]:
            continue
        paired = hand.count(progress) > 1
        if paired and rules.pairs == "block":
            state = WALL
        elif not engine.capture_table[0][progress] or (paired and rules.pairs == "safe"):
            state = SHELTERED
        elif paired:
            state = STACK
        else:
            state = CHEAP if shut or rank < TOKENS_PER_SEAT - rules.goal else SINGLE
        targets.append((progress, state))
    return tuple(targets)


def chase_rows(
    chasers: Hand, lapping: bool, first: bool, seats_on: int, targets: Targets
) -> tuple[list[int], list[int]]:
    """Rows for the chasing seat and for the seat `seats_on` further on, from each token that can
    reach one of the targets. `first` says that the chaser rolls before the target's owner."""
    chaser_rows, target_rows = [], []
    steps_to = STEPS[seats_on, lapping]
    distinct = set(chasers)
    for target, state in targets:
        steps_from = steps_to[target]
        for chaser in distinct:
            if chaser == YARD:
                if steps_from[START] > 6:
                    continue
                steps, band, exact = YARD_STEPS, FROM_YARD, True
            else:
                steps = steps_from[chaser]
                if steps == OUT_OF_REACH:
                    continue
                band, exact = BAND_OF[steps], steps <= EXACT_STEPS
                if first and band == NEAR:
                    band = NEAR_AND_FIRST
            chaser_rows.append(CHASER + band * PLACES + chaser + 1)
            target_rows.append(TARGET + (band * STATES + state) * PLACES + target)
            if exact:
                detail = (steps * 2 + first) * STATES + state
                chaser_rows.append(CHASER_STEPS + detail)
                target_rows.append(TARGET_STEPS + detail)
    return chaser_rows, target_rows
