"""Where each square, yard and column of a board is drawn, in squares from the top-left corner."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cache, cached_property
from math import ceil, cos, dist, hypot, sin, sqrt, tau
from typing import Final, NamedTuple

from ludo.app.match import Match
from ludo.engine.board import LUDO, YARD, Board

ALONE: Final = 1.2
"""The size of a token that has a square to itself."""
Point = tuple[float, float]
Token = tuple[int, int]
"""A seat, and which of its tokens."""

_DIRECT_HIT: Final = 0.55
_HEAD: Final = 0.25
"""How far above its foot a token's head stands."""
_REACH: Final = 3.0


class Spot(NamedTuple):
    """A token's centre and size."""

    x: float
    y: float
    scale: float = 1.0


class Layout:
    """Describes the first seat's share of the board. The others are the same, turned."""

    def __init__(
        self,
        board: Board,
        *,
        size: float,
        track: Sequence[Point],
        column: Sequence[Point],
        yard: Point,
        yard_size: float,
        nests: Sequence[Point],
        home: Sequence[Point],
        home_outline: Sequence[Point],
    ) -> None:
        """`track` is one arm's squares from the start on, and `column` ends at home. `nests`
        and `home` hold a place for each token."""
        self.board, self.size = board, size
        self.track, self.column = track, column
        self.yard, self.yard_size, self.nests = yard, yard_size, nests
        self.home, self.home_outline = home, home_outline
        self.name = f"{board.name}-{board.arms}"
        self.bottom = 0
        """The seat that is drawn where the first seat's share was described."""

    def seen_from(self, seat: int) -> "Layout":
        turned = copy(self)
        turned.bottom = seat
        vars(turned).pop("_centres", None)
        return turned

    def corner_of(self, seat: int) -> int:
        """A seat's place on screen, clockwise from the bottom left."""
        return self.board.seats_on(self.bottom, seat)

    @cached_property
    def _centres(self) -> list[list[Point]]:
        return [[self._find(seat, p) for p in self.board.progress] for seat in self.board.seats]

    def centre_of(self, seat: int, progress: int) -> Point:
        """The middle of a square, of the seat's yard or of its home."""
        return self._centres[seat][progress]

    def _find(self, seat: int, progress: int) -> Point:
        board = self.board
        if progress == YARD:
            return self.turned(self.yard, seat)
        if board.on_track(progress):
            arm, step = divmod(board.square_of(seat, progress), board.arm)
            return self.turned(self.track[step], arm)
        return self.turned(self.column[progress - board.last_track - 1], seat)

    def turned(self, point: Point, seat: int) -> Point:
        angle, middle = tau * self.corner_of(seat) / self.board.arms, self.size / 2
        x, y = point[0] - middle, point[1] - middle
        return (
            round(middle + x * cos(angle) - y * sin(angle), 2),
            round(middle + x * sin(angle) + y * cos(angle), 2),
        )

    def spots(self, hands: Sequence[Sequence[int]]) -> dict[Token, Spot]:
        """One for every token. Those that share a square fan out, so that each can be tapped."""
        spots: dict[Token, Spot] = {}
        stacks: dict[Point, list[Token]] = {}
        for seat, hand in enumerate(hands):
            for index, progress in enumerate(hand):
                if progress == YARD:
                    spots[seat, index] = Spot(*self.turned(self.nests[index], seat), 1.45)
                elif progress == self.board.home:
                    spots[seat, index] = Spot(*self.turned(self.home[index], seat), 0.68)
                else:
                    stacks.setdefault(self.centre_of(seat, progress), []).append((seat, index))
        for centre, tokens in stacks.items():
            spots.update(zip(tokens, _fan(centre, len(tokens)), strict=True))
        return spots


_LAYOUTS: Final = {
    LUDO: Layout(
        LUDO,
        size=15,
        track=[
            *((6.5, row + 0.5) for row in range(13, 8, -1)),
            *((column + 0.5, 8.5) for column in range(5, -1, -1)),
            (0.5, 7.5),
            (0.5, 6.5),
        ],
        column=[(7.5, row + 0.5) for row in range(13, 7, -1)],
        yard=(3, 12),
        yard_size=6,
        nests=[(2.05, 11.05), (3.95, 11.05), (2.05, 12.95), (3.95, 12.95)],
        home=[(7.5, 8.12), (6.88, 8.66), (8.12, 8.66), (7.5, 8.66)],
        home_outline=[(6.1, 8.96), (8.9, 8.96), (7.5, 7.56)],
    )
}
LAYOUTS: Final = tuple(_LAYOUTS.values())


@cache
def layout_for(board: Board, bottom: int = 0) -> Layout:
    return _LAYOUTS[board].seen_from(bottom)


def layout_of(match: Match) -> Layout:
    """A lone person's yard is at the bottom left."""
    people = match.people_here
    return layout_for(match.game.board, people[0] if len(people) == 1 else 0)


def _fan(centre: Point, count: int) -> list[Spot]:
    x, y = centre
    if count == 1:
        return [Spot(x, y, ALONE)]
    if count == 2:
        return [Spot(x - 0.24, y - 0.1, 0.92), Spot(x + 0.24, y + 0.1, 0.92)]
    columns = ceil(sqrt(count))
    rows, gap = ceil(count / columns), 0.96 / columns
    spots = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
        spots.append(Spot(x + across * gap, y + down * gap, gap * 1.35))
    return spots


def blocks(board: Board, hands: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """The seat and progress of each pair on the track."""
    return [
        (seat, progress)
        for seat, hand in enumerate(hands)
        for progress in sorted(set(hand))
        if board.on_track(progress) and hand.count(progress) > 1
    ]


def aimed_at(
    point: Point,
    spots: dict[Token, Spot],
    movable: Collection[Token],
    landings: Sequence[tuple[Point, Token]] = (),
) -> Token | None:
    """The token that a tap means. It is the one that was hit, or the one that would land there,
    or else the nearest movable one."""

    def distance(token: Token) -> float:
        # Tokens stand, so they reach above their squares.
        x, y, scale = spots[token]
        return hypot(x - point[0], max(point[1] - y, y - _HEAD * scale - point[1], 0))

    hits = [token for token in spots if distance(token) <= _DIRECT_HIT * spots[token].scale]
    hit = min(
        hits, key=lambda token: (distance(token), dist(spots[token][:2], point)), default=None
    )
    near = _DIRECT_HIT if hit is None else distance(hit)
    if landing := [token for centre, token in landings if dist(centre, point) < near]:
        return landing[0] if len(landing) == 1 else None
    nearest = min(movable, key=distance, default=None)
    return hit or (nearest if nearest and distance(nearest) <= _REACH else None)
