"""Two moves side by side: the board after each, and the faces that tell them apart."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, degrees, dist
from typing import Final

from ludo.ai.coach.ideas import Contrast, Side
from ludo.ai.coach.measures import Measure
from ludo.app.coach import reasons, words
from ludo.app.coach.numbers import percent
from ludo.app.coach.reasons import Comparison
from ludo.app.games.layout import Layout, layout_of
from ludo.app.games.shapes import Point
from ludo.app.matches.match import Match
from ludo.app.table.spoken import move_name
from ludo.app.words.text import language, listed, tr
from ludo.engine.board import YARD
from ludo.engine.dice import faces_of
from ludo.engine.moves import Engine, Move
from web.art.pictures import picture
from web.markup import Content, Html, tag
from web.widgets import face

_SMALLEST_VIEW: Final = 7
_LARGEST_SHARED_VIEW: Final = 10
_MARGIN: Final = 1.1
_TOKEN_RADIUS: Final = 0.62
"""All in squares."""


def side_by_side(match: Match, comparison: Comparison) -> Html:
    """The reason, and under it both moves."""
    options, better, worse, found = comparison
    engine, layout = match.game.engine, layout_of(match)
    after = found.better.moves[0].position
    chances = words.shown_chances(engine, after, [options.chances[better], options.chances[worse]])
    grades = options.grade(better), options.grade(worse)
    heads = (
        tag("figcaption", tag(f"b.grade.{grade}", words.grade_name(grade)), " ", tag("bdi", chance))
        for grade, chance in zip(grades, chances, strict=True)
    )
    pairs = zip(heads, halves(engine, layout, found, language()), strict=True)
    idea = found.idea and tag("b.idea", tr(reasons.IDEA_NAMES[found.idea]), " ·")
    title = words.chances_title(engine, after)
    figures = tr("{better} against {worse}", better=chances[0], worse=chances[1])
    return tag(
        "div.contrast",
        tag("p.reason", idea, " ", reasons.advice(engine, found)),
        (tag("figure", head, half) for head, half in pairs),
        tag("small", f"{title}: ", figures) if any(chances) else None,
    )


@lru_cache(maxsize=1)
def halves(engine: Engine, layout: Layout, found: Contrast, _language: str) -> list[Content]:
    sides = _apart(found, found.better, found.worse), _apart(found, found.worse, found.better)
    points = [[*_points_of(layout, found, side)] for side in sides]
    views = [close_up(layout, points[0] + points[1])] * 2
    if views[0][-1] > _LARGEST_SHARED_VIEW:
        views = [close_up(layout, each) for each in points]
    return [
        (
            picture(
                layout, engine.rules, side.moves[-1].position, view, _marks(layout, found, side)
            ),
            _name(engine, side),
            _statement(engine, found, found.measure, side) if found.measure else None,
        )
        for side, view in zip(sides, views, strict=True)
    ]


def _name(engine: Engine, side: Side) -> Html:
    """An arrow shows a move, but nothing on the board shows a pass."""
    if side.moves[0].start is None:
        return tag("p", tag("b", tr("Pass")))
    return tag("p.unseen", listed(move_name(engine, move) for move in side.moves))


def _apart(found: Contrast, side: Side, other: Side) -> Side:
    """Of tokens that are only counted, those that both moves leave alike need no ring."""
    if found.measure == "threats":
        return side
    return side._replace(tokens=tuple(each for each in side.tokens if each not in other.tokens))


def _statement(engine: Engine, found: Contrast, measure: Measure, side: Side) -> Content:
    telling = found.telling
    lines: list[Content] = []
    for odds in side.odds:
        tells = telling.rolls if telling and telling.roller == odds.roller else ()
        faces = (
            tag(
                "span.telling" if roll in tells else "span",
                face(roll, dice=engine.dice),
                role="img",
                aria_label="+".join(map(str, faces_of(roll))),
            )
            for roll in odds.rolls
        )
        rolls = tag(f"span.rolls.seat-{odds.roller}", faces, tag("bdi", percent(odds.chance)))
        lines.append(tag("p", reasons.before_rolls(engine, measure, odds), " ", rolls))
    if not lines and (none := reasons.without_rolls(measure)):
        return tag("p", none)
    if (name := reasons.figure_name(engine, measure)) and not (telling and lines):
        lines.append(tag("p", f"{name}: ", tag("b", side.figure)))
    return lines


def _routes(side: Side) -> list[Move]:
    """One for each token that has a way, and for each token that it reaches."""
    shortest = sorted(side.ways, key=lambda way: -len(way.moves))
    chosen = {(w.moves[0].seat, w.moves[0].start, w.token): w.moves for w in shortest if w.moves}
    return [move for moves in chosen.values() for move in moves]


def _way_of(layout: Layout, move: Move) -> list[Point]:
    if move.start is None:
        return []
    stops = (move.start, *move.path, *(leap.end for leap in move.leaps))
    return [layout.centre_of(move.seat, stop) for stop in stops]


def _points_of(layout: Layout, found: Contrast, side: Side) -> Iterator[Point]:
    """A threat may lie far from the move that leaves it, and is then what must be seen."""
    moves = side.moves
    if found.measure == "threats":
        moves = tuple(move for move in moves if (move.seat, move.end) in side.tokens)
    for move in (*moves, *_routes(side)):
        yield from _way_of(layout, move)
    yield from (layout.centre_of(*token) for token in side.tokens)


def close_up(layout: Layout, points: Sequence[Point]) -> tuple[float, ...]:
    """The smallest square of the board that shows them all."""
    points = points or [(0, 0), (layout.size, layout.size)]
    spans = [(min(each), max(each)) for each in zip(*points, strict=True)]
    widest = max(high - low for low, high in spans) + 2 * _MARGIN
    size = min(max(widest, _SMALLEST_VIEW), layout.size)
    corner = (min(max((low + high - size) / 2, 0), layout.size - size) for low, high in spans)
    return tuple(round(each, 2) for each in (*corner, size, size))


def _marks(layout: Layout, found: Contrast, side: Side) -> Content:
    hostile = found.measure in ("threats", "followed", "own_losses", "walls")
    alarm = found.measure == "followed" or (found.measure == "threats" and bool(side.ways))
    rings = {layout.centre_of(*token) for token in side.tokens if token[1] != YARD}
    return [
        [_arrow(_way_of(layout, move), "next" + ".hostile" * hostile) for move in _routes(side)],
        [_arrow(_way_of(layout, move), "made") for move in side.moves],
        [_stroke("ringed" + ".hostile" * alarm, _circle(centre)) for centre in sorted(rings)],
    ]


def _circle(centre: Point) -> str:
    radius = _TOKEN_RADIUS + 0.14
    arc = f"a{radius} {radius} 0 1 0 "
    return f"M{centre[0] - radius:.2f} {centre[1]}{arc}{2 * radius} 0{arc}{-2 * radius} 0"


def _stroke(classes: str, outline: str, *more: Content) -> Html:
    return tag(f"g.{classes}", tag("path.halo", d=outline), tag("path.line", d=outline), more)


def _arrow(points: list[Point], classes: str) -> Content:
    """It stops short of the token that stands at its end."""
    if len(points) < 2 or not (length := dist(*points[-2:])):
        return None
    (from_x, from_y), (x, y) = points[-2:]
    back = min(_TOKEN_RADIUS / length, 0.9)
    tip = f"{x + (from_x - x) * back:.2f} {y + (from_y - y) * back:.2f}"
    turned = f"translate({tip}) rotate({degrees(atan2(y - from_y, x - from_x)):.0f})"
    line = "M" + "L".join([*(f"{a} {b}" for a, b in points[:-1]), tip])
    return _stroke(classes, line, tag("path.head", d="M.3 0-.3-.36v.72z", transform=turned))
