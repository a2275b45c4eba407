"""The front page as artwork and lines of text. No text is ever part of the artwork's markup."""

from math import cos, sin, tau
from random import Random
from typing import Final

from ludo.app.paper.story import Celebrity, Column, Story
from ludo.app.words.text import conventions, isolated
from web.markup import Content, Html, tag
from web.paper.lettering import INK, SANS, Box, Measure, SetLine, Typeface, fitted

WIDTH: Final = 1080
HEIGHT: Final = 1440
_MARGIN: Final = 54
_INNER: Final = WIDTH - 2 * _MARGIN
_PAPER: Final = "#f8f2e2"
_RED: Final = "#c4201a"
_PHOTO_TOP: Final = 530
_COLUMNS_TOP: Final = 1040
_FOOT: Final = 1368
_RAYS: Final = 28
_CONFETTI: Final = 70


class Broadsheet:
    def __init__(self, story: Story, measure: Measure) -> None:
        self._measure = measure
        self.art: list[Content] = [tag("rect", width=WIDTH, height=HEIGHT, fill=_PAPER)]
        self.lines: list[SetLine] = []
        self._masthead(story)
        self._set(story.headline.shout, _across(226, 226), Typeface(132, 900))
        self._set(story.headline.fact, _across(454, 62), Typeface(42, 700, colour=_RED))
        bottom = _COLUMNS_TOP if story.columns else _FOOT
        self._photo(story, _across(_PHOTO_TOP, bottom - 24 - _PHOTO_TOP))
        for column, box in zip(story.columns, _shares(len(story.columns)), strict=True):
            self._column(column, box._replace(top=_COLUMNS_TOP, height=_FOOT - _COLUMNS_TOP - 16))
        self._rule(_across(_FOOT, 5))
        self._set(isolated(story.address), _across(_FOOT + 12, 44), Typeface(28, 700, SANS))

    def _set(self, text: str, box: Box, face: Typeface) -> None:
        self.lines += fitted(text, box, face, self._measure)

    def _rule(self, box: Box) -> None:
        self.art.append(_rect(box, fill=INK))

    def _masthead(self, story: Story) -> None:
        self._set(story.masthead, Box(170, 30, WIDTH - 340, 116), Typeface(88, 900))
        for x, face, angle in ((_MARGIN + 48, 5, -12), (WIDTH - _MARGIN - 48, 6, 10)):
            square = {"x": -38, "y": -38, "width": 76, "height": 76}
            die = tag("rect", rx=16, fill=_RED, **square)
            pips = tag("use", href=f"#face-{face}", fill=_PAPER, **square)
            self.art.append(tag("g", die, pips, transform=f"translate({x} 88) rotate({angle})"))
        self._rule(_across(152, 7))
        for text, box in zip(story.dateline, _shares(len(story.dateline)), strict=True):
            self._set(text, box._replace(top=164, height=44), Typeface(26, 600, SANS))
        self._rule(_across(212, 2))

    def _photo(self, story: Story, box: Box) -> None:
        # The best stand in the middle, and a podium never mirrors.
        podium = [*reversed(story.podium[1::2]), *story.podium[::2]]
        width = min((box.width - 40) / len(podium), 290)
        left, floor = WIDTH / 2 - width * len(podium) / 2, box.top + box.height
        lefts = [left + index * width for index in range(len(podium))]
        middles = [x + width / 2 for x, (place, _) in zip(lefts, podium, strict=True) if not place]
        self.art.append(_backdrop(story, box, sum(middles) / len(middles)))
        drop = 84 / max(story.podium[-1][0], 2)
        for x, (place, who) in zip(lefts, podium, strict=True):
            height = 204 - drop * place
            self._step(place, who, Box(x + 5, floor - height, width - 10, height))
        self.art.append(_rect(box, fill="none", stroke=INK, stroke_width=5))

    def _step(self, place: int, who: Celebrity, box: Box) -> None:
        middle, radius = box.left + box.width / 2, min(box.width / 2, 76 if place else 102)
        centre, outline = box.top - radius + 6, {"stroke": INK, "stroke_width": 4}
        plate = Box(box.left + 8, box.top + box.height - 70, box.width - 16, 60)
        numeral = Box(box.left, box.top + 8, box.width, plate.top - box.top - 8)
        size = min(numeral.height * 0.42, 36)
        medal = {"cx": middle, "cy": numeral.top + numeral.height / 2, "r": size}
        crown = tag("use", href="#crown", x=-60, y=-radius - 70, width=120, height=90)
        self.art += [
            tag(f"g.seat-{who.seat}", _rect(box, rx=10, style="fill:var(--seat)", **outline)),
            _rect(plate, rx=8, fill=_PAPER),
            tag("circle", fill=_PAPER if place else "#ffc928", stroke=INK, stroke_width=3, **medal),
            _portrait(who, middle, centre, radius, "sad" if place else "glad"),
            None
            if place
            else tag("g", crown, transform=f"translate({middle} {centre}) rotate(-8)"),
        ]
        self._set(str(place + 1), numeral, Typeface(round(size * 1.3), 900, SANS))
        name = Box(plate.left + 6, plate.top + 1, plate.width - 12, plate.height - 2)
        self._set(who.name, name, Typeface(36, 800, SANS))

    def _column(self, column: Column, box: Box) -> None:
        if box.left > _MARGIN:
            self._rule(box._replace(left=box.left - 15, width=2))
        self._rule(box._replace(height=50))
        title = Box(box.left + 10, box.top + 2, box.width - 20, 46)
        self._set(column.title, title, Typeface(28, 800, SANS, _PAPER))
        text = box._replace(top=box.top + 56, height=box.height - 56)
        if who := column.who:
            is_rtl, radius = conventions().direction == "rtl", 56
            middle = box.left + (box.width - radius if is_rtl else radius)
            self.art.append(_portrait(who, middle, box.top + 124, radius, column.mood))
            name = Box(box.left + 124 * (not is_rtl), box.top + 66, box.width - 124, 116)
            self._set(who.name, name, Typeface(44, 900))
            text = box._replace(top=box.top + 190, height=box.height - 190)
        self._set(column.text, text, Typeface(28))


def _across(top: float, height: float) -> Box:
    return Box(_MARGIN, top, _INNER, height)


def _shares(count: int) -> list[Box]:
    """Side by side, in the order of reading."""
    gap = 28
    step = (_INNER + gap) / max(count, 1)
    boxes = [Box(_MARGIN + index * step, 0, step - gap, 0) for index in range(count)]
    return boxes[::-1] if conventions().direction == "rtl" else boxes


def _rect(box: Box, **attributes: object) -> Html:
    return tag("rect", x=box.left, y=box.top, width=box.width, height=box.height, **attributes)


def _backdrop(story: Story, box: Box, middle: float) -> Html:
    """Rays in the winner's colour from behind their head, and confetti in everybody's."""
    x, y = middle - box.left, box.height - 300
    corners = [f"{2000 * cos(a):.0f} {2000 * sin(a):.0f}" for a in _turns(2 * _RAYS)]
    rays = "".join(f"M0 0L{a} {b}z" for a, b in zip(corners[::2], corners[1::2], strict=True))
    random, seats = Random(story.headline.fact), [who.seat for _, who in story.podium]
    confetti = (
        tag(
            f"rect.seat-{seats[index % len(seats)]}",
            width=11,
            height=20,
            rx=2,
            style="fill:var(--seat);stroke:var(--seat-deep)",
            transform=f"translate({random.uniform(0, box.width):.0f} "
            f"{random.triangular(0, box.height, 0):.0f}) rotate({random.uniform(0, 180):.0f})",
        )
        for index in range(_CONFETTI)
    )
    return tag(
        f"svg.seat-{seats[0]}",
        tag("rect", width=box.width, height=box.height, style="fill:var(--seat-tint)"),
        tag(
            "path",
            d=rays,
            transform=f"translate({x} {y})",
            style="fill:var(--seat-glow);opacity:.6",
        ),
        confetti,
        x=box.left,
        y=box.top,
        width=box.width,
        height=box.height,
    )


def _turns(count: int) -> list[float]:
    return [tau * index / count for index in range(count)]


def _portrait(who: Celebrity, x: float, y: float, radius: float, mood: str) -> Html:
    chips = {who.seat: 74} if who.second_colour is None else {who.seat: -2, who.second_colour: 74}
    disc = {"cx": 50, "cy": 50, "r": 50}
    figure = tag("use", href=f"#portrait-{who.portrait}", width=100, height=100)
    return tag(
        f"g.seat-{who.seat}.{mood}",
        tag("clipPath", tag("circle", **disc), id="disc"),
        tag("circle", fill="#fff", **disc),
        tag("g", figure, clip_path="url(#disc)"),
        tag("circle", fill="none", stroke=INK, stroke_width=200 / radius, **disc),
        (
            tag(f"use.seat-{seat}", href=f"#chip-{seat}", x=left, y=70, width=28, height=28)
            for seat, left in chips.items()
        ),
        transform=f"translate({x - radius} {y - radius}) scale({radius / 50})",
    )
