"""What a network was trained on, and where each group of its inputs lies in its first layer.

A file of weights names its inputs, so a new rule option moves no row: a network simply has no
input for an option that it never met.
"""

from functools import cache
from typing import Any, Final, NamedTuple

from ludo.engine.board import Board, board_for
from ludo.engine.dice import Dice
from ludo.engine.moves import MOST_SIXES, MOST_WAITS, TRIES
from ludo.engine.rules import Rules, options_on

INPUT_VERSION: Final = 1
"""Raise this with any change to the meaning of a row: weights for another version are refused."""

BLOCK: Final = 64
"""The first layer is a multiple of this wide."""

# What landing on a target would do.
SINGLE, STACK, SHELTERED, WALL, CHEAP = range(5)
STATES: Final = 5

# How far behind its target a chaser is. Within one roll, it also matters who rolls first.
LEVEL, NEAR, NEAR_AND_FIRST, TWO_ROLLS, THREE_ROLLS, FAR, VERY_FAR, FROM_YARD = range(8)
BANDS: Final = 8


class Inputs(NamedTuple):
    board: Board
    """The largest that it plays on. One for six arms plays on four too."""
    reach: int
    """The most steps that one roll gives."""
    options: tuple[tuple[str, Any], ...]
    """The option values that have a row each."""
    width: int = BLOCK
    """The length of a row."""

    def to_json(self) -> dict[str, Any]:
        return {
            "version": INPUT_VERSION,
            "board": self.board.name,
            "arms": self.board.arms,
            "reach": self.reach,
            "width": self.width,
            "options": [list(option) for option in self.options],
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Inputs":
        options = tuple((name, value) for name, value in data["options"])
        board = board_for(data["board"], data["arms"])
        return Inputs(board, data["reach"], options, data.get("width", BLOCK))


def inputs_today(board: Board, dice: Dice, width: int = BLOCK) -> Inputs:
    """For a new network. It plays for the next place, so `play_on` tells it nothing."""
    options = tuple(
        (option, value)
        for option, values in options_on(board.name).items()
        for value in values
        if value != getattr(Rules(), option) and option != "play_on"
    )
    return Inputs(board, dice.reach, options, width)


class Layout(NamedTuple):
    """The four-arm board's sizes, then the first row of each group. The options come first."""

    tokens: int
    places: int
    reach: int

    turn: int
    tries: int
    waits: int
    absent: int
    token: int
    ranked_token: int
    pair: int
    spacing: int
    counts: int
    other_token: int
    other_counts: int
    other_shut: int
    target: int
    target_steps: int
    chaser: int
    chaser_steps: int
    wide_token: int
    row_count: int


@cache
def layout_of(inputs: Inputs) -> Layout:
    board, reach = board_for(inputs.board.name), inputs.reach
    tokens, places = board.tokens, len(board.progress)
    wide = inputs.board != board
    # A seat further on is elsewhere on six arms, so each board has its own rows for that.
    arms = board.arms + (inputs.board.arms if wide else 0)
    counts = (tokens + 1) ** 2  # tokens in the yard, tokens home
    details = (2 * reach + 2) * 2 * STATES  # two rolls' steps or the yard, who is first, state
    sizes = {
        "turn": arms * (MOST_SIXES + 1),  # seats to wait, sixes
        "tries": arms * TRIES,  # seats to wait, tries
        "waits": MOST_WAITS + 1,
        "absent": arms,  # seats further on
        "token": places,
        "ranked_token": (tokens + 1) * tokens * places,  # aim, rank in the hand, place
        "pair": places,
        "spacing": reach + 1,  # steps to the next token of the hand
        "counts": counts,
        "other_token": arms * places,  # relation, place
        "other_counts": arms * counts,  # relation, counts
        "other_shut": arms,  # relation
        "target": BANDS * STATES * places,
        "target_steps": details,
        "chaser": BANDS * places,
        "chaser_steps": details,
        "wide_token": tokens * len(inputs.board.progress) if wide else 0,  # rank, exact progress
    }
    firsts, row = {}, len(inputs.options)
    for group, size in sizes.items():
        firsts[group] = row
        row += size
    return Layout(tokens, places, reach, **firsts, row_count=row)


def most_rows(inputs: Inputs) -> int:
    """More than a seat can switch on: each pair of its own token and another's gives up to four."""
    tokens = inputs.board.tokens
    return len(inputs.options) + inputs.board.arms * (4 * tokens**2 + 2 * tokens + 6)
