"""What a game with a score adds to its board, as SVG measured in squares."""

from collections.abc import Iterator, Sequence
from math import tau
from typing import Final

from ludo.app.games.layout import Layout
from ludo.app.games.score import gain, losses, standing
from ludo.engine.board import YARD
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, seats_of
from web.markup import Html, tag

_RING: Final = 43
"""The radius of the ring of turns, on a dial of 50."""


def dials(layout: Layout, engine: Engine, position: Position) -> Iterator[Html]:
    """No token ever waits in a yard, so each shows its score in a ring of the turns left."""
    seats = seats_of(position)
    stands = {seat: each for seat in seats if (each := standing(engine, position, seat))}
    turns = engine.turns_left(engine.opening(seats, seats[0]), seats[0]) or 1
    ranked = sorted(each.points for each in stands.values())
    pitch = tau * _RING / turns
    for seat, (points, left) in stands.items():
        x, y = layout.centre_of(seat, YARD)
        dashes = f"{pitch - 3:.2f} 3 "
        crown = tag("use", href="#crown", x=-11, y=-35, width=22, height=17)
        yield tag(
            f"g.dial.seat-{seat}",
            tag("circle.plate", r=50),
            tag("circle.spent", r=_RING, stroke_dasharray=dashes),
            tag("circle.left", r=_RING, stroke_dasharray=f"{dashes * left}0 999"),
            crown if points > ranked[-2] else None,
            tag("text", points, y=12),
            transform=f"translate({x} {y}) scale({layout.shape.tray / 51:.4f})",
        )


def stakes(layout: Layout, engine: Engine, moves: Sequence[Move]) -> Iterator[Html]:
    """Above each landing square what the move wins, and below it what it takes."""
    for move in moves:
        x, y = layout.centre_of(move.seat, move.path[-1])
        yield _tag("won", f"+{gain(engine, move)}", x, y - 0.75)
        if lost := sum(losses(engine, move).values()):
            yield _tag("lost", f"−{lost}", x, y + 0.75)


def _tag(kind: str, text: str, x: float, y: float) -> Html:
    # Browsers round tiny font sizes, so the text is set large and scaled down.
    width = 5 + 7 * len(text)
    return tag(
        f"g.stake.{kind}",
        tag("rect", x=-width / 2, y=-7, width=width, height=14, rx=7),
        tag("text", text, y=4),
        transform=f"translate({x:.2f} {y:.2f}) scale(.052)",
    )
