"""Drawing by halves. Outlines use absolute M, L, Q, C and Z, with x counted from the middle of a
picture 100 wide. Each function returns ordinary path data."""

import re
from typing import Final

_MIDDLE: Final = 50
Point = tuple[float, float]
Step = tuple[str, list[Point]]


def _steps(outline: str) -> list[Step]:
    steps = []
    for command, text in re.findall("([MLQCZ])([^MLQCZ]*)", outline):
        numbers = [float(number) for number in text.split()]
        steps.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))
    return steps


def _data(steps: list[Step], side: int = 1) -> str:
    return "".join(
        command + " ".join(f"{_MIDDLE + side * x:g} {y:g}" for x, y in points)
        for command, points in steps
    )


def one(outline: str) -> str:
    return _data(_steps(outline))


def pair(outline: str) -> str:
    """The outline and its mirror image."""
    return one(outline) + _data(_steps(outline), -1)


def whole(half: str) -> str:
    """A closed shape from its right half, which starts and ends on the middle line."""
    steps = _steps(half)
    ends = [points[-1] for _, points in steps]
    back = [
        (command, [*reversed(points[:-1]), start])
        for (command, points), start in zip(steps[1:], ends, strict=False)
    ]
    return _data(steps) + _data(back[::-1], -1) + "Z"


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """By its centre and radii; a circle if only one is given."""
    radii = f"{across:g} {down or across:g}"
    return f"M{_MIDDLE + x:g} {y - (down or across):g}a{radii} 0 1 0 .1 0z"


def ovals(x: float, y: float, across: float, down: float = 0) -> str:
    return oval(x, y, across, down) + oval(-x, y, across, down)
