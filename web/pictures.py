"""Drawings on the board, as SVG measured in squares."""

from collections.abc import Sequence

from ludo.app.geometry import blocks, centre_of, lay_out
from ludo.engine.board import LAST_TRACK, YARD
from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from web.markup import Content, Html, join, tag


def safe_square_classes(rules: Rules) -> list[str]:
    """The classes that hide the safe squares which these rules lack."""
    return {"starts": ["no-stars"], "none": ["no-stars", "no-safe-starts"]}.get(
        rules.safe_squares, []
    )


def _stamp(art: str, seat: int, progress: int) -> Html:
    x, y = centre_of(seat, progress)
    return tag(f"use.seat-{seat}", href=f"#{art}", x=x, y=y)


def fixtures(rules: Rules, position: Position) -> Html:
    """What lies under the tokens: walls for blocks, and padlocks on shut home columns."""
    walls = blocks(position.tokens) if rules.pairs == "block" else []
    return join(
        (_stamp("wall", seat, progress) for seat, progress in walls),
        (_stamp("padlock", seat, LAST_TRACK + 1) for seat in position.closed),
    )


def route(move: Move) -> Html:
    """Where a move goes and lands, with a cross if it captures."""
    if move.start is None or move.end is None:
        return Html()
    *steps, (x, y) = (centre_of(move.seat, progress) for progress in move.path)
    ring = f"M{x - 0.48:.2f} {y}a.48 .48 0 1 0 .96 0a.48 .48 0 1 0 -.96 0"
    cross = f"M{x - 0.24:.2f} {y - 0.24:.2f}l.48 .48m0 -.48l-.48 .48" if move.captures else ""
    return tag(
        f"g.route.seat-{move.seat}",
        (tag("circle.step", cx=step_x, cy=step_y, r=0.14) for step_x, step_y in steps),
        None if move.captures else tag("path.landing", d=ring),
        tag("path.halo", d=ring + cross),
        tag("path.line", d=ring),
        tag("path.line.strike", d=cross) if cross else None,
    )


def yard_glow(seat: int) -> Html:
    x, y = centre_of(seat, YARD)
    return tag("rect.yard-glow", x=x - 2.6, y=y - 2.6, width=5.2, height=5.2, rx=0.5)


def picture(rules: Rules, position: Position, view: Sequence[float], *marks: Content) -> Html:
    """A still of part of the board. `view` is its left, top, width and height."""
    tokens = (
        tag(
            f"use.seat-{seat}",
            href=f"#token-{seat}",
            x=f"{x - scale / 2:.2f}",
            y=f"{y - scale / 2:.2f}",
            width=scale,
            height=scale,
        )
        for (seat, _), (x, y, scale) in lay_out(position.tokens).items()
    )
    return tag(
        ".".join(["svg.picture", *safe_square_classes(rules)]),
        tag("use", href="#board-art"),
        fixtures(rules, position),
        tokens,
        marks,
        viewBox=" ".join(map(str, view)),
        aria_hidden="true",
    )
