"""The coach's drawings on a board, as SVG measured in squares."""

from collections.abc import Iterable
from math import atan2, degrees, hypot
from typing import Final, NamedTuple

from ludo.ai.coach.choices import Options
from ludo.app.coach.numbers import percents
from ludo.app.geometry import GRID, Point, centre_of
from ludo.engine.board import YARD
from ludo.engine.moves import Move
from ludo.engine.position import Position
from web.markup import Html, join, tag

_BADGE_HEIGHT: Final = 0.86
_TOKEN_RADIUS: Final = 0.5


class Badge(NamedTuple):
    progress: int
    text: str
    style: str

    @property
    def width(self) -> float:
        return 0.6 + 0.36 * len(self.text)


def arrow(seat: int, stops: Iterable[int]) -> Html:
    """From the edge of the token on the first stop to the last."""
    (x, y), *rest = points = [centre_of(seat, progress) for progress in stops]
    across, down = rest[0][0] - x, rest[0][1] - y
    clear = _TOKEN_RADIUS / hypot(across, down)
    line = f"M{x + across * clear:.2f} {y + down * clear:.2f}" + "".join(
        f"L{a} {b}" for a, b in rest
    )
    (from_x, from_y), (to_x, to_y) = points[-2:]
    angle = degrees(atan2(to_y - from_y, to_x - from_x))
    head = f"translate({to_x} {to_y}) rotate({angle:.0f})"
    return tag(
        "g.advice",
        tag("path.halo", d=line),
        tag("path.head", d="M.34 0-.26-.36v.72z", transform=head),
        tag("path.line", d=line),
    )


def advice(move: Move) -> Html:
    return Html() if move.start is None else arrow(move.seat, [move.start, *move.path])


def ring(seat: int, progress: int) -> Html:
    x, y = centre_of(seat, progress)
    circle = {"cx": x, "cy": y, "r": 0.66}
    return tag("g.advice", tag("circle.halo", **circle), tag("circle.line", **circle))


def weighed(position: Position, options: Options) -> Html:
    """The best move, and beside each token the chance that moving it leaves."""
    shown = percents(options.chances)
    labels = [
        Badge(move.start, shown[index], "best" if index == options.best else "plain")
        for index in options.ranking
        if (move := options.moves[index]).start is not None
    ]
    best = options.moves[options.best]
    return join(advice(best), badges(position, best.seat, labels, best.path))


def badges(
    position: Position, seat: int, labels: Iterable[Badge], keep_clear: Iterable[int] = ()
) -> Html:
    """Each goes to the side of its token where it hides least."""
    taken = [
        (centre_of(owner, progress), 1.0, 1)
        for owner, hand in enumerate(position.tokens)
        for progress in (*hand, *(keep_clear if owner == seat else ()))
        if progress != YARD
    ]

    def hidden(spot: Point, width: float) -> int:
        x, y = spot
        outside = not (width / 2 <= x <= GRID - width / 2 and 0.4 <= y <= GRID - 0.4)
        return 100 * outside + sum(
            cost
            for (other_x, other_y), other_width, cost in taken
            if abs(x - other_x) < (width + other_width) / 2 - 0.05 and abs(y - other_y) < 0.85
        )

    drawn = []
    for badge in labels:
        x, y = token = centre_of(seat, badge.progress)
        aside = badge.width / 2 + 0.6
        spots = [token] if badge.progress == YARD else []
        spots += [(x + a * aside, y + b * 1.1) for a, b in _SIDES]
        spot = min(spots, key=lambda spot: hidden(spot, badge.width))
        taken.append((spot, badge.width, 10))
        drawn.append(_badge(badge, token, spot))
    return join(drawn)


_SIDES: Final = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1))


def _badge(badge: Badge, token: Point, spot: Point) -> Html:
    x, y = spot
    across, down = token[0] - x, token[1] - y
    reach = 1 - 0.35 / max(hypot(across, down), 0.35)
    return tag(
        f"g.badge.{badge.style}",
        tag("path", d=f"M0 0L{across * reach:.2f} {down * reach:.2f}"),
        tag(
            "rect",
            x=f"{-badge.width / 2:.2f}",
            y=-_BADGE_HEIGHT / 2,
            width=f"{badge.width:.2f}",
            height=_BADGE_HEIGHT,
            rx=_BADGE_HEIGHT / 2,
        ),
        # Browsers round tiny font sizes, so the text is set large and scaled down.
        tag("text", badge.text, y=4.4, transform="scale(.05)"),
        transform=f"translate({x:.2f} {y:.2f})",
    )
