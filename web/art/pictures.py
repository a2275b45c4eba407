"""Drawings on the board, as SVG measured in squares."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ludo.app.games.layout import Layout, Spot
from ludo.engine.board import YARD
from ludo.engine.engines import engine_at
from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from web.markup import Content, Html, join, tag


def safe_square_classes(rules: Rules) -> list[str]:
    """The classes that hide the safe squares which these rules lack."""
    return {"starts": ["no-stars"], "none": ["no-stars", "no-safe-starts"]}.get(
        rules.safe_squares, []
    )


def layer(layout: Layout, classes: str, *contents: Content) -> Html:
    box = f"0 0 {layout.size} {layout.size}"
    return tag(f"svg.{classes}", contents, viewBox=box, aria_hidden="true")


def use_art(layout: Layout) -> Html:
    angle, middle = 360 * layout.corner_of(0) // layout.board.arms, layout.size / 2
    return tag("use", href=f"#{layout.name}", transform=f"rotate({angle} {middle} {middle})")


def _stamp(layout: Layout, art: str, seat: int, progress: int) -> Html:
    x, y = layout.centre_of(seat, progress)
    return tag(f"use.seat-{seat}", href=f"#{art}", x=x, y=y)


def _wall(layout: Layout, seat: int, progress: int) -> Html:
    """It spans an oblong square."""
    if (width := layout.shape.width) == 1:
        return _stamp(layout, "wall", seat, progress)
    (x, y), angle = layout.centre_of(seat, progress), layout.angle_at(seat, progress)
    place = f"translate({x} {y}) rotate({angle}) scale({width * 0.85:.2f} .9)"
    return tag(f"use.seat-{seat}", href="#wall", transform=place)


def fixtures(layout: Layout, rules: Rules, position: Position) -> Html:
    """What lies under the tokens: walls for blocks, padlocks on shut home columns, and a game's
    own marks."""
    engine = engine_at(rules, position)
    walls = ((s, at) for s in layout.board.seats for at in engine.barriers(position.tokens, s))
    return join(
        (_wall(layout, seat, progress) for seat, progress in walls),
        (_stamp(layout, "padlock", seat, layout.board.last_track + 1) for seat in position.closed),
        (_stamp(layout, art, position.turn, at) for art, at in layout.look.stamps(position)),
    )


def _ring(x: float, y: float, radius: float = 0.48) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:.2f} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


def landings(layout: Layout, moves: Sequence[Move], *, labelled: bool) -> Content:
    """Where counts differ, each spot says its own, unless it gets one of the `count_labels`."""
    numbered = not labelled and len({move.count for move in moves}) > 1
    return (_landing(layout, move, numbered) for move in moves)


def count_labels(layout: Layout, moves: Sequence[Move]) -> Iterator[Html]:
    """The count that leads to each landing spot of the token that was tapped."""
    for move in moves:
        x, y = layout.centre_of(move.seat, move.path[-1])
        yield _numbered(move.count, x, y, 0.062)


def _numbered(number: int | None, x: float, y: float, scale: float, classes: str = "") -> Html:
    # Browsers round tiny font sizes, so the text is set large and scaled down.
    place = f"translate({x:.2f} {y:.2f}) scale({scale})"
    return tag(f"g.count.{classes}", tag("circle", r=7), tag("text", number, y=4), transform=place)


def _arc(x: float, y: float, to_x: float, to_y: float, flatness: float = 5) -> str:
    bend_x, bend_y = (x + to_x) / 2 + (to_y - y) / flatness, (y + to_y) / 2 - (to_x - x) / flatness
    return f"M{x} {y}Q{bend_x:.2f} {bend_y:.2f} {to_x} {to_y}"


def _rebound(layout: Layout, move: Move) -> Iterator[Html]:
    """A loop out to the square on which a token turns, and back to where it lands."""
    if move.start is None or len({move.start, *move.path}) > len(move.path):
        return
    start, turn, end = (
        layout.centre_of(move.seat, at) for at in (move.start, max(move.path), move.path[-1])
    )
    loop = _arc(*start, *turn, 2.5) + _arc(*turn, *end, 2.5)
    yield tag("g.leap", tag("path.halo", d=loop), tag("path.line", d=loop))


def _leaps(layout: Layout, move: Move) -> Iterator[Html]:
    """An arc from where the token lands to where a rule then carries it."""
    yield from _rebound(layout, move)
    stops = (move.path[-1], *(leap.end for leap in move.leaps))
    points = (layout.centre_of(move.seat, at) for at in stops)
    for leap, ((x, y), (to_x, to_y)) in zip(move.leaps, pairwise(points), strict=True):
        arc = _arc(x, y, to_x, to_y) + _ring(to_x, to_y)
        yield tag(
            "g.leap.back" if leap.end == YARD else "g.leap",
            tag("path.halo", d=arc),
            tag("path.line", d=arc),
        )


def _company(layout: Layout, move: Move) -> int:
    """How many colours stand where a move lands. Its ring goes round them, and hides none."""
    square = layout.centre_of(move.seat, move.path[-1])
    return sum(
        sum(layout.centre_of(seat, at) == square for at in hand) > (seat == move.seat)
        for seat, hand in enumerate(move.position.tokens)
    )


def _landing(layout: Layout, move: Move, numbered: bool) -> Html:
    """Where a move would end, with sights if it captures there and a cross if it is sent back."""
    x, y = layout.centre_of(move.seat, move.path[-1])
    plain = not move.captures and move.end != YARD
    company = _company(layout, move) if plain else 0
    shape = _ring(x, y, (0.48, 0.76, 1.1, 1.3)[min(company, 3)])
    if move.captures:
        shape += f"M{x} {y}m0-.72v.3m0 .84v.3m-.72-.72h.3m.84 0h.3"
    elif move.end == YARD:
        shape += f"M{x} {y}m-.34-.34.68.68m0-.68-.68.68"
    number = tag("text", move.count, y=5, transform=f"translate({x} {y}) scale(.04)")
    return tag(
        f"g.spot.seat-{move.seat}",
        _leaps(layout, move),
        tag("path.halo", d=shape),
        tag("path.landing", d=shape) if plain and not company else None,
        tag("path.line" if plain else "path.line.aim", d=shape),
        number if plain and numbered else None,
    )


def route(layout: Layout, move: Move) -> Html:
    """Where a move goes and lands, with a cross if it captures."""
    if move.start is None or move.end is None:
        return Html()
    *steps, (x, y) = (layout.centre_of(move.seat, progress) for progress in move.path)
    ring = _ring(x, y)
    cross = f"M{x - 0.24:.2f} {y - 0.24:.2f}l.48 .48m0 -.48l-.48 .48" if move.captures else ""
    return tag(
        f"g.route.seat-{move.seat}",
        _leaps(layout, move),
        (tag("circle.step", cx=step_x, cy=step_y, r=0.14) for step_x, step_y in steps),
        None if move.captures else tag("path.landing", d=ring),
        tag("path.halo", d=ring + cross),
        tag("path.line", d=ring),
        tag("path.line.strike", d=cross) if cross else None,
    )


def yard_glow(layout: Layout, seat: int) -> Html:
    x, y = layout.centre_of(seat, YARD)
    shape = layout.shape
    if not shape.tray:
        return Html()
    is_square = shape.rounding is not None
    half = round(shape.tray * 1.17 if is_square else shape.tray + 0.12, 2)
    box = {"x": f"{x - half:.2f}", "y": f"{y - half:.2f}", "width": 2 * half, "height": 2 * half}
    return tag("rect.yard-glow", rx=0.3 if is_square else half, **box)


def picture(
    layout: Layout, rules: Rules, position: Position, view: Sequence[float], *marks: Content
) -> Html:
    """A still of part of the board. `view` is its left, top, width and height."""
    spots, hands = layout.spots(position.tokens), position.tokens
    stacks = Counter((spot, seat, hands[seat][index]) for (seat, index), spot in spots.items())
    tokens = (_still(layout, *each, stacks[each]) for each in sorted(stacks, key=lambda s: s[0].y))
    return tag(
        ".".join(["svg.picture", *safe_square_classes(rules)]),
        use_art(layout),
        fixtures(layout, rules, position),
        tokens,
        marks,
        viewBox=" ".join(map(str, view)),
        aria_hidden="true",
    )


def _still(layout: Layout, spot: Spot, seat: int, progress: int, count: int) -> Html:
    x, y, scale = spot
    box = {
        "x": f"{x - scale / 2:.2f}",
        "y": f"{y - scale / 2:.2f}",
        "width": scale,
        "height": scale,
        "transform": f"rotate(75 {x} {y})"
        if layout.look.lies_down(layout.board, progress)
        else None,
    }
    right, down = layout.count_place(seat, progress) or (1, 1)
    x, y = x + right * scale * 0.32, y + down * scale * 0.3
    number = _numbered(count, x, y, 0.045, f"seat-{seat}") if count > 1 else None
    return join(tag(f"use.seat-{seat}", href=f"#{layout.look.token}-{seat}", **box), number)
