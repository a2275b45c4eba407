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

# What landing on a target would do.
SINGLE, STACK, SHELTERED, WALL, CHEAP = range(5)
STATES: Final = 5

# How far behind its target a chaser is. Within one roll, it also matters who rolls first.
LEVEL, NEAR, NEAR_AND_FIRST, TWO_ROLLS, THREE_ROLLS, FAR, VERY_FAR, FROM_YARD = range(8)
BANDS: Final = 8


class Inputs(NamedTuple):
    board: Board
    reach: int
    """The most steps that one roll gives."""
    options: tuple[tuple[str, Any], ...]
    """The option values that have a row each."""

    def to_json(self) -> dict[str, Any]:
        return {
            "version": INPUT_VERSION,
            "board": self.board.name,
            "arms": self.board.arms,
            "reach": self.reach,
            "options": [list(option) for option in self.options],
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Inputs":
        options = tuple((name, value) for name, value in data["options"])
        return Inputs(board_for(data["board"], data["arms"]), data["reach"], options)


def inputs_today(board: Board, dice: Dice) -> Inputs:
    """For a new network. It plays for the next place, so `play_on` tells it nothing."""
    options = tuple(
        (option, value)
        for option, values in options_on(board.name).items()
        for value in values
        if value != getattr(Rules(), option) and option != "play_on"
    )
    return Inputs(board, dice.reach, options)


class Layout(NamedTuple):
    """A board's sizes, and then the first row of each group. The options' rows come first."""

    arms: int
    tokens: int
    home: int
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
    row_count: int


@cache
def layout_of(inputs: Inputs) -> Layout:
    board, reach = inputs.board, inputs.reach
    arms, tokens, places = board.arms, board.tokens, len(board.progress)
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
    }
    firsts, row = {}, len(inputs.options)
    for group, size in sizes.items():
        firsts[group] = row
        row += size
    return Layout(arms, tokens, board.home, places, reach, **firsts, row_count=row)


def most_rows(inputs: Inputs) -> int:
    """More than a seat can switch on: each pair of its own token and another's gives up to four."""
    tokens = inputs.board.tokens
    return len(inputs.options) + inputs.board.arms * (4 * tokens**2 + 2 * tokens + 6)
