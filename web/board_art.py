"""A board's artwork, drawn from its layout and measured in squares."""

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
    ground = tag("rect", width=layout.size, height=layout.size, rx=0.6, style="fill:var(--grout)")
    return join(
        tag("g", _yard(layout), _squares(layout), _signs(layout), id=share),
        tag("g", ground, shares, id=layout.name),
    )


def _square(centre: Point, side: float, **attributes: object) -> Html:
    x, y = (f"{middle - side / 2:.2f}" for middle in centre)
    return tag("rect", x=x, y=y, width=f"{side:.2f}", height=f"{side:.2f}", **attributes)


def _yard(layout: Layout) -> Content:
    yard, side = layout.yard, layout.yard_size
    nests = (tag("circle", cx=x, cy=y, r=0.76) for x, y in layout.nests)
    tray = "fill:var(--tile);stroke:var(--seat-deep)"
    return [
        _square(yard, side - 0.12, rx=0.55, style="fill:var(--seat)"),
        _square(yard, side - 0.12, rx=0.55, fill="url(#gloss)", opacity=0.6),
        _square(yard, side - 1.8, rx=1.05, stroke_width=0.1, style=tray),
        tag("g", nests, opacity=0.38, style="fill:var(--seat)"),
    ]


def _squares(layout: Layout) -> Content:
    def tile(centre: Point, style: str | None = None) -> Html:
        return _square(centre, 0.92, rx=0.16, style=style)

    own = [
        map(tile, layout.column[:-1]),
        tile(layout.track[0], "opacity:var(--start-strength,1)"),
        tag("polygon", points=" ".join(f"{x},{y}" for x, y in layout.home_outline)),
    ]
    return [
        tag("g", map(tile, layout.track), style="fill:var(--tile)"),
        tag("g", own, style="fill:var(--seat)"),
    ]


def _signs(layout: Layout) -> Content:
    def sign(at: Point, outline: str, style: str) -> Html:
        return tag("path", d=f"M{at[0]} {at[1]}{outline}", style=style)

    turn_in = layout.centre_of(0, layout.board.last_track)
    start_arrow = "stroke:var(--start-arrow,var(--on-seat))"
    star = "m0-.32.1.22.24.03-.18.16.05.24-.21-.12-.21.12.05-.24-.18-.16.24-.03z"
    star_style = "fill:var(--star);stroke:var(--star);stroke-width:.09;display:var(--stars,inline)"
    return tag(
        "g",
        sign(layout.track[0], "m0 .26v-.5m-.22.2.22-.22.22.22", start_arrow),
        sign(turn_in, "m-.24.12.24-.26.24.26", "stroke:var(--seat-line)"),
        (sign(layout.track[step], star, star_style) for step in layout.board.stars),
        fill="none",
        stroke_width=0.12,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
