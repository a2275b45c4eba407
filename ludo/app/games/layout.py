"""Where each square, yard and column of a board is drawn, in squares from the top-left corner."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from math import copysign, cos, dist, hypot, radians, sin
from typing import Final, NamedTuple

from ludo.app.games.registry import look_of
from ludo.app.games.shapes import Point
from ludo.app.matches.match import Match
from ludo.engine.board import YARD, Board
from ludo.engine.moves import Move

Token = tuple[int, int]
"""A seat, and which of its tokens."""

_DIRECT_HIT: Final = 0.55
_HEAD: Final = 0.25
"""How far above its foot a token's head stands."""
_REACH: Final = 3.0
_TIGHT_CENTRE: Final = 0.7
"""Homes nearer to the middle than this have no room for a count between them."""
_IN_A_CROWD: Final = 0.9
_APART: Final = 0.84
"""From one colour to the next on a square, in tokens."""


class Spot(NamedTuple):
    """A token's centre and size."""

    x: float
    y: float
    scale: float = 1.0


class Layout:
    """A board's shape, turned so that the yard of the seat `bottom` lies at the bottom left."""

    def __init__(self, board: Board, bottom: int) -> None:
        self.board, self.bottom = board, bottom
        self.look = look_of(board.name)
        self.shape = shape = self.look.shape(board)
        self.size = round(shape.size, 2)
        self.name = f"{shape.art}-{board.arms}"
        self.is_round = board.arms > 4
        self.sense = 1 if shape.clockwise else -1
        self.alone = 1.2 if shape.width == 1 else 1.4
        """The size of a token that has a square to itself."""

    def corner_of(self, seat: int) -> int:
        """A seat's place on screen, clockwise from the bottom left."""
        return self.sense * self.board.seats_on(self.bottom, seat) % self.board.arms

    def angle_of(self, seat: int) -> int:
        """The degrees by which the seat's share is turned. Six yards lie three above and three
        below, as their cards do, and a mirrored share may have its yard one place back."""
        shape = self.shape
        places = self.corner_of(seat) + (not shape.clockwise and shape.yard[0] < 0)
        return 360 * places // self.board.arms + 30 * self.is_round

    def bearing_of(self, seat: int) -> float:
        """Where the seat's player sits, in degrees clockwise from the right."""
        return 90 + 360 * (self.corner_of(seat) + 0.5) / self.board.arms + 30 * self.is_round

    def angle_at(self, seat: int, progress: int) -> int:
        return self.angle_of(self._find(seat, progress)[1])

    @cached_property
    def _centres(self) -> list[list[Point]]:
        return [
            [self.turned(*self._find(seat, p)) for p in self.board.progress]
            for seat in self.board.seats
        ]

    def centre_of(self, seat: int, progress: int) -> Point:
        """The middle of a square, of the seat's yard or of its home."""
        return self._centres[seat][progress]

    def count_place(self, seat: int, progress: int) -> Point | None:
        """In the centre, stacks stand so close that a count beside one would lie on the next.
        This says how far right and down it goes there, where 1 is the token's edge."""
        is_home = progress == self.board.home and not self.board.goal_row
        if not is_home and (progress != YARD or self.shape.tray):
            return None
        x, y = (each - self.size / 2 for each in self.centre_of(seat, progress))
        is_tight = hypot(x, y) < _TIGHT_CENTRE
        if abs(x) > abs(y) and (is_tight or not self.shape.tray):
            return copysign(1.2, x), 0.3
        return 0, -1.4 if is_tight and y < 0 else 1

    def _find(self, seat: int, progress: int) -> tuple[Point, int]:
        """A point of the shape, and the seat in whose share it lies."""
        board, shape = self.board, self.shape
        if progress == YARD:
            return shape.yard, seat
        if progress < board.approach:  # It leads down the column.
            return shape.column[-2 - progress], seat
        if board.on_track(progress):
            arm, step = divmod(board.square_of(seat, progress) + shape.start, board.arm)
            return shape.squares[step], arm % board.arms
        return shape.column[progress - board.last_track - 1], seat

    def turned(self, point: Point, seat: int) -> Point:
        angle, middle = radians(self.angle_of(seat)), self.size / 2
        x, y = self.sense * point[0], point[1]
        return (
            round(middle + x * cos(angle) - y * sin(angle), 2),
            round(middle + x * sin(angle) + y * cos(angle), 2),
        )

    def spots(self, hands: Sequence[Sequence[int]]) -> dict[Token, Spot]:
        """One for every token. A stack shares one, and colours on a square stand side by side."""
        shape = self.shape
        nests = [shape.nests[0], shape.nests[-1]] if self.board.tokens == 2 else shape.nests
        nested = max(min(0.3 + shape.tray / 2, 1.7), 1.1)
        spots: dict[Token, Spot] = {}
        squares: dict[Point, dict[tuple[int, int], list[Token]]] = {}
        for seat, hand in enumerate(hands):
            for index, progress in enumerate(hand):
                if progress == YARD and shape.tray:
                    spots[seat, index] = Spot(*self.turned(nests[index], seat), nested)
                else:
                    stacks = squares.setdefault(self.centre_of(seat, progress), {})
                    stacks.setdefault((seat, progress), []).append((seat, index))
        for centre, stacks in squares.items():
            if len(stacks) == 1:
                places = [Spot(*centre, self.alone)]
            elif len(stacks) == 2 and shape.width > 1:
                places = self._abreast(*self._find(*min(stacks)))
            else:
                places = self._crowd(centre, len(stacks))
            for stack, place in zip(stacks.values(), places, strict=True):
                spots |= dict.fromkeys(stack, place)
        return spots

    def _abreast(self, centre: Point, share: int) -> list[Spot]:
        (x, y), aside = centre, _APART * self.alone / 2
        return [Spot(*self.turned((x + shift, y), share), self.alone) for shift in (-aside, aside)]

    def _crowd(self, centre: Point, count: int) -> list[Spot]:
        """In one row or two. They reach beyond the square, but not the board, rather than hide
        each other."""
        scale, back = self.alone * _IN_A_CROWD, 0 if count == 2 else count // 2
        gap = _APART * scale
        across, down = gap * (count - back - 1) / 2, gap / 2 * bool(back)
        x, y = (
            min(max(middle, reach + 0.4), self.size - reach - 0.4)
            for middle, reach in zip(centre, (across, down), strict=True)
        )
        return [
            Spot(x + gap * (n - (in_row - 1) / 2), y + row * down, scale)
            for in_row, row in ((back, -1), (count - back, 1))
            for n in range(in_row)
        ]


@cache
def layout_for(board: Board, bottom: int = 0) -> Layout:
    return Layout(board, bottom)


def layout_of(match: Match) -> Layout:
    """A lone person's yard is at the bottom left."""
    people = match.people_here
    return layout_for(match.game.board, people[0] if len(people) == 1 else 0)


def aimed_at(point: Point, spots: dict[Token, Spot], movable: Collection[Token]) -> Token | None:
    """The token that a tap means: the one that was hit, or else the nearest movable one."""
    if hit := _hit(point, spots):
        return hit
    nearest = min(movable, key=lambda token: _distance(spots[token], point), default=None)
    return nearest if nearest and _distance(spots[nearest], point) <= _REACH else None


def landing_at(
    point: Point, layout: Layout, moves: Sequence[Move], spots: dict[Token, Spot]
) -> list[Move]:
    """The moves that land where a tap fell, unless one of the tokens is nearer."""
    hit = _hit(point, spots)
    near = _DIRECT_HIT if hit is None else _distance(spots[hit], point)
    gaps = [dist(layout.centre_of(move.seat, move.path[-1]), point) for move in moves]
    return [move for move, gap in zip(moves, gaps, strict=True) if gap == min(gaps) < near]


def _distance(spot: Spot, point: Point) -> float:
    """Tokens stand, so they reach above their squares."""
    x, y, scale = spot
    return hypot(x - point[0], max(point[1] - y, y - _HEAD * scale - point[1], 0))


def _hit(point: Point, spots: dict[Token, Spot]) -> Token | None:
    hits = [
        (gap, dist(spot[:2], point), token)
        for token, spot in spots.items()
        if (gap := _distance(spot, point)) <= _DIRECT_HIT * spot.scale
    ]
    return min(hits)[2] if hits else None
