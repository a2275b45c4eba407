"""The shape of each board: one seat's share, in squares from the middle, its arm pointing down."""

from collections.abc import Sequence
from math import cos, hypot, pi, sin, tan
from typing import NamedTuple

from ludo.engine.board import Board

Point = tuple[float, float]


class Shape(NamedTuple):
    """Described for clockwise play, so with the yard on the arm's left."""

    art: str
    """Boards that look alike share their artwork."""
    size: float
    squares: Sequence[Point]
    """The arm's track, in the order of travel."""
    start: int
    """The place of the start square among them."""
    column: Sequence[Point]
    """It ends at home."""
    yard: Point
    tray: float
    """From the yard's middle to the edge of the tray that holds its tokens."""
    width: float = 1
    """Of a square, across the arm. Its height is 1."""
    hub: float = 0
    """From the middle to the first square. A board of round spots has none."""
    clockwise: bool = True

    @property
    def nests(self) -> list[Point]:
        (x, y), gap = self.yard, self.tray * 0.41
        return [(x + across, y + down) for down in (-gap, gap) for across in (-gap, gap)]

    @property
    def homes(self) -> list[Point]:
        row = self.hub - 0.34
        return [(0, row - 0.54), (-0.62, row), (0.62, row), (0, row)]


def shape_of(board: Board) -> Shape:
    if board.name == "german":
        return _cross_of_spots() if board.arms == 4 else _star_of_spots()
    if board.name == "parchis":
        return _arms(board, "parchis", 1.8 if board.arms == 4 else 1.4, 1)._replace(clockwise=False)
    return _arms(board, "danish" if board.globes else "ludo", 1, 0)


def _arms(board: Board, art: str, width: float, mitred: int) -> Shape:
    """Three lanes of squares. The innermost row may be mitred into those of the next arms."""
    rows, half_turn = board.arm // 2, pi / board.arms
    hub = 1.5 * width / tan(half_turn) - mitred
    depths = [hub + row + 0.5 for row in range(rows)]
    lane = [(width, depth) for depth in depths]
    lane[0] = (width - mitred * tan(half_turn) / 4, depths[0])
    squares = [*lane, (0, depths[-1]), *((-x, y) for x, y in reversed(lane))]
    column = [*((0.0, depth) for depth in depths[-2::-1]), (0, hub - 0.5)]
    edge, side = hub + rows, 1.5 * width
    if board.arms == 4:
        middle = (edge + side) / 2
        size, yard, tray = 2 * edge, (-middle, middle), (edge - side) * 0.385
    else:  # A round board, with a wedge for each yard.
        radius = hypot(edge, side) + 0.1
        room = (radius - 2 * side) / 3
        size, yard, tray = 2 * radius, _beside_arm(radius - room), room - 0.2
    return Shape(art, size, squares, rows + 1 + board.skipped, column, yard, tray, width, hub)


def _cross_of_spots() -> Shape:
    squares = [*((1, y) for y in range(2, 6)), (0, 5), *((-1, y) for y in range(5, 0, -1))]
    return Shape("german", 11.5, squares, 5, [(0, y) for y in range(4, 0, -1)], (-3.9, 3.9), 1.5)


def _star_of_spots() -> Shape:
    lane = [(1.2, y) for y in (3.45, 4.8, 6.15)]
    squares = [*lane, (0, 6.6), *((-x, y) for x, y in reversed(lane)), _beside_arm(2.4)]
    column = [(0, y) for y in (5.2, 3.9, 2.6, 1.3)]
    return Shape("german", 15, squares, 4, column, _beside_arm(6.12), 1.25)


def _beside_arm(distance: float) -> Point:
    """Halfway to the next of six arms."""
    return -distance * sin(pi / 6), distance * cos(pi / 6)
