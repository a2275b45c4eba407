"""The state of a game between two rolls."""

from typing import NamedTuple

Hand = tuple[int, ...]
"""The progress of a seat's four tokens, ascending; empty for a seat that does not play."""


class Position(NamedTuple):
    tokens: tuple[Hand, ...]
    turn: int
    sixes: int = 0
    """The 6s in a row before the coming roll."""
    waits: tuple[int, ...] = (0, 0, 0, 0)
    """Each seat's stranded rolls in a row, counted under helping hands only."""
    tries: int = 0
    """The rolls of this turn that were spent under "three tries"."""
    closed: tuple[int, ...] = ()
    """The seats whose home column is still shut under "capture before home"."""
    finished: tuple[int, ...] = ()
    """The seats that have enough tokens home, in the order they got there."""
    over: bool = False


def seats_of(position: Position) -> tuple[int, ...]:
    return tuple(seat for seat, hand in enumerate(position.tokens) if hand)


def mover_of(position: Position) -> int:
    """Whose tokens the coming roll moves: in teams a finished seat rolls for its partner."""
    turn = position.turn
    return turn ^ 2 if turn in position.finished else turn
