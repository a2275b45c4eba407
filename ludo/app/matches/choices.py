"""Finding the move that a tap means among those on offer."""

from collections.abc import Sequence
from itertools import groupby

from ludo.engine.moves import Move


def by_token(moves: Sequence[Move]) -> list[list[Move]]:
    """The moves of each token that has one. With two dice, a token may have several."""
    return [list(own) for _, own in groupby(moves, lambda move: (move.seat, move.start))]


def capture_of(moves: Sequence[Move], seat: int, progress: int) -> Move | None:
    """The move that captures this token, if exactly one does."""
    captures = [move for move in moves if (seat, progress) in move.captures]
    return captures[0] if len(captures) == 1 else None
