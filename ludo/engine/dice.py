"""Dice streams, the helping hands, and the odds that follow from both."""

from typing import Final

from ludo.engine.board import HOME, LAST_TRACK
from ludo.engine.moves import stranded
from ludo.engine.position import Position, mover_of
from ludo.engine.rules import Rules

MOST_WAITS: Final = 3
DRAWS: Final = 30
"""A draw is below this: it holds a fair face (draw % 6 + 1) and a one-in-five flag (draw < 6)."""

_FAIR: Final = (1 / 6,) * 6
_SURE_SIX: Final = (0.0,) * 5 + (1.0,)
_FAVOURING: Final = {
    face: tuple((10 if other == face else 4) / DRAWS for other in range(1, 7))
    for face in range(1, 6)
}


def face(rules: Rules, position: Position, draw: int) -> int:
    """What the die shows for a draw."""
    return (rules.helping_hands and helped_face(position, draw)) or draw % 6 + 1


def helped_face(position: Position, draw: int) -> int:
    """The face that a helping hand gives this draw, or 0 where it leaves the die alone."""
    favoured = _favoured_face(position)
    return favoured if favoured == 6 or draw < 6 else 0


def odds(rules: Rules, position: Position) -> tuple[float, ...]:
    """The chances of faces 1 to 6."""
    favoured = _favoured_face(position) if rules.helping_hands else 0
    if not favoured:
        return _FAIR
    return _SURE_SIX if favoured == 6 else _FAVOURING[favoured]


def _favoured_face(position: Position) -> int:
    """6 when a seat has waited long enough, 1 to 5 to reach the centre, else 0."""
    seat = mover_of(position)
    hand = position.tokens[seat]
    if position.waits[seat] >= MOST_WAITS and stranded(hand):
        return 6
    for progress in reversed(hand):
        if progress < HOME:
            return HOME - progress if progress > LAST_TRACK else 0
    return 0
