"""The title screen's living board, and the small pictures of each game."""

from math import cos, radians, sin
from typing import Final

from ludo.app.games.layout import Layout, layout_for
from ludo.app.games.registry import look_of
from ludo.app.games.shapes import Point
from ludo.engine.board import START, YARD, Board
from ludo.engine.games import GAMES, Preset, board_for
from ludo.engine.presets import default_seats
from web.art.cowries import cowries
from web.art.pictures import safe_square_classes, use_art
from web.markup import Html, join, tag

_WIDTH, _HEIGHT = 22, 14
_TURN: Final = -24
_SQUASH: Final = 0.6
_SIDE: Final = 15
"""Every board is scaled to this."""
_PAIRED: Final = ((2.6, 11.5), (8.8, 4), (6.2, 11.5), (12.4, 4))
_BOX: Final = f"0 0 {_SIDE} {_SIDE}"


def _projected(layout: Layout, point: Point) -> Point:
    x, y = (_SIDE * (each / layout.size - 0.5) for each in point)
    angle = radians(_TURN)
    across, down = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
    return _WIDTH / 2 + across, _HEIGHT / 2 - 0.3 + _SQUASH * down


def _scaled_art(layout: Layout) -> Html:
    return tag("g", use_art(layout), transform=f"scale({_SIDE / layout.size:.3f})")


def standing_places(layout: Layout, seat: int) -> list[Point]:
    """Of the tokens that do not stroll: in the yard, or under way where that has no room."""
    board = layout.board
    if GAMES[board.name].engine.back_to == YARD and layout.shape.tray:
        return [layout.turned(nest, seat) for nest in layout.shape.nests[1:]]
    out_of_the_way = board.arm // 2 - 1, board.arm - 2, board.last_track + 3
    return [layout.centre_of(seat, progress) for progress in out_of_the_way]


def scene(board: Board) -> Html:
    layout = layout_for(board)
    middle, rim = _SIDE / 2, _SIDE + 1
    corner = rim / 2 if layout.is_round else 0.8

    def lying(content: Html, lowered: float = 0) -> Html:
        tilt = f"scale(1 {_SQUASH}) rotate({_TURN}) translate({-middle} {-middle})"
        place = f"translate({_WIDTH / 2} {_HEIGHT / 2 - 0.3 + lowered:.1f})"
        return tag("g", content, transform=f"{place} {tilt}")

    def plate(classes: str, **more: object) -> Html:
        return tag(f"rect.{classes}", x=-0.5, y=-0.5, width=rim, height=rim, rx=corner, **more)

    table = tag(
        "svg",
        lying(plate("", opacity=0.28), 1.1),
        (lying(plate("slab"), depth) for depth in (0.6, 0.3)),
        lying(plate("rim")),
        lying(_scaled_art(layout)),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
    )
    pawns = []
    for seat in board.seats:
        # Both have three squares in a straight line ahead of them.
        progress = board.arm - layout.shape.start + 1 if seat % 2 and board.arm > 10 else START
        here, ahead = (_projected(layout, layout.centre_of(seat, progress + n)) for n in (0, 1))
        step = [100 * (b - a) / (0.075 * _WIDTH) for a, b in zip(here, ahead, strict=True)]
        stroll = f"--x:{step[0]:.0f}%;--y:{step[1]:.0f}%;--delay:{-1.5 * seat}s"
        pawns.append((here, seat, stroll))
        pawns += [(_projected(layout, place), seat, "") for place in standing_places(layout, seat)]
    standing = (
        tag(
            f"i.seat-{seat}",
            tag("svg", tag("use", href=f"#{layout.look.token}-{seat}")),
            style=f"left:{x / _WIDTH:.1%};top:{y / _HEIGHT:.1%};{stroll}",
        )
        for (x, y), seat, stroll in sorted(pawns, key=lambda pawn: pawn[0][1])
    )
    die = tag("span.cube.ivory.seat-3", tag("span", tag("svg", tag("use", href="#face-6"))))
    if GAMES[board.name].dice.number > 1:
        die = join(die, die)
    if layout.look.mouths:
        die = cowries(0, 4, "", None)
    crowded = "crowded" * layout.is_round
    return tag(f"div.scene.{crowded}", tag("div", table, standing, die), aria_hidden="true")


def _emblem(symbol: str, side: float) -> Html:
    corner = (_SIDE - side) / 2
    return tag("use", href=f"#{symbol}", x=corner, y=corner, width=side, height=side)


def thumbnail(preset: Preset) -> Html:
    """A game's board, with a large token for each seat of its usual table."""
    layout, rules = layout_for(board_for(preset.rules.board)), preset.rules
    selector = ".".join(["svg.thumb", *safe_square_classes(rules)])
    if not (look := look_of(rules.board)).pictures_seats:
        emblem = _emblem(*own) if (own := look.emblem_for(rules)) else None
        return tag(selector, _scaled_art(layout), emblem, viewBox=_BOX, aria_hidden="true")
    seats, tokens = default_seats(preset), []
    for seat in layout.board.seats:
        x, y = layout.centre_of(seat, 2 if rules.start_tokens else YARD)
        if rules.teams:  # Partners stand side by side.
            x, y = _PAIRED[seat]
        if seat in seats:
            place = {"x": x - 2.5, "y": y - 2, "width": 5, "height": 5}
            tokens.append(tag(f"use.seat-{seat}", href=f"#{layout.look.token}-{seat}", **place))
        else:
            tokens.append(tag("rect.unused", x=x - 3, y=y - 3, width=6, height=6))
    crown = tag("use", href="#crown", x=3.5, y=3.5, width=8, height=7)
    places = crown if rules.play_on and not (rules.teams or rules.two_colours) else None
    return tag(selector, use_art(layout), tokens, places, viewBox=_BOX, aria_hidden="true")
