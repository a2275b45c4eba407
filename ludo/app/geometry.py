"""Where things stand on the 15 by 15 board, in squares from its top-left corner."""

from collections.abc import Iterable, Sequence
from math import ceil, hypot, sqrt
from typing import Final, NamedTuple

from ludo.engine.board import HOME, LAST_TRACK, YARD, on_track, square_of

GRID: Final = 15
ALONE: Final = 1.14
"""The size of a token that has a square to itself."""
Point = tuple[float, float]
Token = tuple[int, int]
"""A seat, and which of its four tokens."""

_FIRST_QUARTER: Final = (
    *((6, row) for row in range(13, 8, -1)),
    *((column, 8) for column in range(5, -1, -1)),
    (0, 7),
    (0, 6),
)
_YARD_NESTS: Final = ((2.05, 11.05), (3.95, 11.05), (2.05, 12.95), (3.95, 12.95))
_HOME_ROW: Final = ((7.5, 8.12), (6.88, 8.66), (8.12, 8.66), (7.5, 8.66))
_DIRECT_HIT: Final = 0.55
_REACH: Final = 3.0


class Spot(NamedTuple):
    """A token's centre and size."""

    x: float
    y: float
    scale: float = 1.0


def _turned(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters):
        x, y = GRID - y, x
    return x, y


def centre_of(seat: int, progress: int) -> Point:
    """The middle of a square, of the seat's yard or of its centre triangle."""
    if on_track(progress):
        quarters, step = divmod(square_of(seat, progress), len(_FIRST_QUARTER))
        column, row = _FIRST_QUARTER[step]
        return _turned((column + 0.5, row + 0.5), quarters)
    if progress == YARD:
        return _turned((3, 12), seat)
    return _turned((7.5, 14.5 - (progress - LAST_TRACK)), seat)


def lay_out(hands: Sequence[Sequence[int]]) -> dict[Token, Spot]:
    """A spot for every token. Those that share a square fan out, so that each can be tapped."""
    spots: dict[Token, Spot] = {}
    stacks: dict[Point, list[Token]] = {}
    for seat, hand in enumerate(hands):
        for index, progress in enumerate(hand):
            if progress == YARD:
                spots[seat, index] = Spot(*_turned(_YARD_NESTS[index], seat), 1.5)
            elif progress == HOME:
                spots[seat, index] = Spot(*_turned(_HOME_ROW[index], seat), 0.68)
            else:
                stacks.setdefault(centre_of(seat, progress), []).append((seat, index))
    for centre, tokens in stacks.items():
        spots.update(zip(tokens, _fan(centre, len(tokens)), strict=True))
    return spots


def _fan(centre: Point, count: int) -> list[Spot]:
    x, y = centre
    if count == 1:
        return [Spot(x, y, ALONE)]
    if count == 2:
        return [Spot(x - 0.22, y - 0.1, 0.84), Spot(x + 0.22, y + 0.1, 0.84)]
    columns = ceil(sqrt(count))
    rows, gap = ceil(count / columns), 0.96 / columns
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
        spots.append(Spot(x + across * gap, y + down * gap, gap * 1.35))
    return spots


def blocks(hands: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """The seat and progress of each pair on the track."""
    return [
        (seat, progress)
        for seat, hand in enumerate(hands)
        for progress in sorted(set(hand))
        if on_track(progress) and hand.count(progress) > 1
    ]


def aimed_at(point: Point, spots: dict[Token, Spot], movable: Iterable[Token]) -> Token | None:
    """The token that a tap means: any that is hit squarely, else the nearest movable one."""

    def distance(token: Token) -> float:
        return hypot(spots[token].x - point[0], spots[token].y - point[1])

    nearest = min(movable, key=distance, default=None)
    hit = [token for token in spots if distance(token) <= _DIRECT_HIT * spots[token].scale]
    if hit and (nearest is None or min(map(distance, hit)) < distance(nearest)):
        return min(hit, key=distance)
    return nearest if nearest and distance(nearest) <= _REACH else None
