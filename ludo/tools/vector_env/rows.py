"""A game between two steps is two rows of whole numbers. This also runs compiled.

NumPy goes through the short first rows at each step. The second has the position.
"""

from typing import Any, Final

from ludo.engine.position import Position

Row = Any
"""A `memoryview`, which compiled code sees as a list."""

STATE, PLACE, DRAW, PLAYED, STEPPED, SEAT, VIEWER, OUTCOME, PLAYERS = range(9)
"""PLACE is that of the chosen move, or -1 before the first roll, and DRAW gave the last roll.
SEAT is the learner's. Games with the same OUTCOME give the same rewards. From PLAYERS on, each arm
has who plays it."""
READY, ASKS_LEARNER, ASKS_BOT, ENDED = range(4)
"""The states."""
LEARNER, RANDOM, EASY, NORMAL, LEVEL, OWN_BOT = range(6)
"""The players. Python chooses for the last two, and an OWN_BOT sees even its forced moves."""
OFFER: Final = PLAYERS + 6
"""From here on, each action has 1 more than the place of its move, or 0 if it is masked."""
POSITION_WORDS: Final = 208
NOTED: Final = 5
"""The first word has the number of those in use. So many follow with a note of an offered move."""

_NONE: Final = 1 << 40
_TUPLE: Final = _NONE + 1
"""Plus its length. Its items follow it."""
_FIELDS: Final = len(Position._fields)
"""No other tuple in a position is as long."""
_build: Final = tuple.__new__


def write_position(row: Row, position: Position) -> None:
    waiting: list[Any] = [position]
    at = 1 + NOTED
    while waiting:
        value = waiting.pop()
        if isinstance(value, tuple):
            row[at] = _TUPLE + len(value)
            for each in reversed(value):
                waiting.append(each)
        else:
            row[at] = _NONE if value is None else value
        at += 1
    row[0] = at


def read_position(row: Row) -> Position:
    values: list[Any] = []
    at = row[0]
    while at > 1 + NOTED:
        at -= 1
        word = row[at]
        if word <= _NONE:
            values.append(None if word == _NONE else word)
        elif word == _TUPLE:
            values.append(())
        else:
            items = tuple([values.pop() for _ in range(word - _TUPLE)])
            values.append(_build(Position, items) if len(items) == _FIELDS else items)
    position: Position = values[0]
    return position


def outcome_of(position: Position) -> int:
    """Who has finished in which order, and whether the game is over, as one number."""
    outcome = 1 + position.over
    for seat in position.finished:
        outcome = 8 * outcome + seat
    return outcome
