"""A board's artwork, drawn from its layout and measured in squares. A skin styles its classes."""

from ludo.app.layout import Layout, Point
from web.markup import Content, Html, join, tag


def board_art(layout: Layout) -> Html:
    """Definitions for `<use href="#NAME">`. One seat's share is drawn, and turned for each."""
    board, middle = layout.board, layout.size / 2
    share = f"{layout.name}-share"
    shares = (
        tag(
            f"use.seat-{seat}",
            href=f"#{share}",
            transform=f"rotate({360 * seat // board.arms} {middle} {middle})",
        )
        for seat in board.seats
    )
    whole = (middle, middle), layout.size
    ground = _square("ground", *whole, rx=0.3)
    material = _square("material", *whole, rx=0.3, fill="url(#material)")
    return join(
        tag("g", _yard(layout), _squares(layout), _signs(layout), id=share),
        tag("g", ground, shares, material, id=layout.name),
    )


def seat_symbols(seat: int) -> Html:
    """A colour's token, as the skin shapes it, and its flat chip for lists."""
    glyph = f"#glyph-{seat}"
    token = [tag("use", href="#piece"), tag("use.glyph", href=glyph)]
    disc = tag("circle", r=27, stroke_width=4, style="fill:var(--seat);stroke:var(--seat-deep)")
    return join(
        tag("symbol", token, id=f"token-{seat}", viewBox="0 0 100 100", overflow="visible"),
        tag("symbol", disc, tag("use", href=glyph), id=f"chip-{seat}", viewBox="-30 -30 60 60"),
    )


def _square(classes: str, centre: Point, side: float, **attributes: object) -> Html:
    x, y = (f"{middle - side / 2:.2f}" for middle in centre)
    return tag(f"rect.{classes}", x=x, y=y, width=f"{side:.2f}", height=f"{side:.2f}", **attributes)


def _yard(layout: Layout) -> Content:
    yard, side = layout.yard, layout.yard_size
    return [
        _square("yard", yard, side - 0.12, rx=0.3, style="fill:var(--seat)"),
        _square("sheen", yard, side - 0.12, rx=0.3, fill="url(#gloss)"),
        _square("tray", yard, side - 1.4, rx=1.5),
        (tag("circle.nest", cx=x, cy=y, r=0.72) for x, y in layout.nests),
    ]


def _squares(layout: Layout) -> Content:
    def tile(centre: Point, style: str | None = None) -> Html:
        return _square("tile", centre, 0.93, rx=0.1, style=style)

    corners = " ".join(f"{x},{y}" for x, y in layout.home_outline)
    return [
        map(tile, layout.track),
        (tile(centre, "fill:var(--seat)") for centre in layout.column[:-1]),
        tile(layout.track[0], "fill:var(--seat);opacity:var(--start-strength,1)"),
        tag("polygon.goal", points=corners, style="fill:var(--seat)"),
    ]


def _signs(layout: Layout) -> Content:
    def sign(at: Point, outline: str, style: str) -> Html:
        return tag("path", d=f"M{at[0]} {at[1]}{outline}", style=style)

    turn_in = layout.centre_of(0, layout.board.last_track)
    start_arrow = "stroke:var(--start-arrow,var(--on-seat))"
    star = "m0-.32.1.22.24.03-.18.16.05.24-.21-.12-.21.12.05-.24-.18-.16.24-.03z"
    star_style = "fill:var(--sign);stroke:var(--sign);stroke-width:.09;display:var(--stars,inline)"
    return tag(
        "g",
        sign(layout.track[0], "m0 .26v-.5m-.22.2.22-.22.22.22", start_arrow),
        sign(turn_in, "m-.24.12.24-.26.24.26", "stroke:var(--sign)"),
        (sign(layout.track[step], star, star_style) for step in layout.board.stars),
        fill="none",
        stroke_width=0.12,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
