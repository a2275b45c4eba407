"""The state of a game between two decisions."""

from collections import Counter
from typing import NamedTuple

from ludo.engine.board import opposite

Hand = tuple[int, ...]
"""The progress of a seat's tokens, ascending; empty for a seat that does not play."""


class Position(NamedTuple):
    tokens: tuple[Hand, ...]
    """A hand for each arm of the board."""
    turn: int
    sixes: int = 0
    """The 6s in a row before the coming roll; while a count is owed, with the one being played."""
    waits: tuple[int, ...] = (0, 0, 0, 0)
    """Each arm's stranded rolls in a row, counted under helping hands only. The default is part
    of the public API; the engine always gives its own."""
    tries: int = 0
    """The rolls of this turn that were spent under "three tries"."""
    closed: tuple[int, ...] = ()
    """The seats whose home column is still shut under "capture before home"."""
    finished: tuple[int, ...] = ()
    """The seats that have enough tokens home, in the order they got there."""
    over: bool = False
    owed: tuple[int, ...] = ()
    """The counts that the mover must play, in this order, before anybody rolls again."""
    began: "Position | None" = None
    """The position before this turn's first roll, kept only by rules that may return to it."""
    last: int | None = None
    """In Parchís, the progress of the token that was moved last in this turn."""
    newcomers: tuple[int | None, ...] = ()
    """In Parchís, for each arm whose start square holds two other colours: the later arrival."""


class Shift(NamedTuple):
    """A token that stands somewhere else than it did."""

    seat: int
    start: int
    end: int


def seats_of(position: Position) -> tuple[int, ...]:
    return tuple(seat for seat, hand in enumerate(position.tokens) if hand)


def mover_of(position: Position) -> int:
    """Whose tokens the coming roll moves: in teams a finished seat rolls for its partner."""
    turn = position.turn
    return opposite(turn, len(position.tokens)) if turn in position.finished else turn


def with_turn(position: Position, seat: int) -> Position:
    """The same board, as `seat` would find it at the beginning of a turn."""
    return position._replace(turn=seat, sixes=0, tries=0, owed=(), began=None, last=None)


def shifts(before: Position, after: Position) -> tuple[Shift, ...]:
    """The fewest changes that turn one board into the other. A seat's tokens are all alike."""
    found = []
    for seat, hands in enumerate(zip(before.tokens, after.tokens, strict=True)):
        old, new = map(Counter, hands)
        pairs = zip((old - new).elements(), (new - old).elements(), strict=True)
        found += [Shift(seat, start, end) for start, end in pairs]
    return tuple(found)
