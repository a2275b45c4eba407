"""The stickers, which star a die, and the things to throw.

A picture is a pile of layers, each an element of its own with a motion from banter.css. The
compositor can move those, which it cannot do for a shape inside an SVG.
"""

from functools import cache
from typing import Final

from web.markup import Html, tag

_INK: Final = "#33202a"
_WHITE: Final = "#fff"
_RED: Final = "#e8413c"
_GOLD: Final = "#ffcf40"
_WATER: Final = "#5cc8ff"
_GREEN: Final = "#4caf45"
_PINK: Final = "#ff5c8a"


def _shape(data: str, fill: str = "none") -> str:
    return f'<path d="{data}" fill="{fill}"/>'


def _patch(data: str, fill: str) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="none"/>'


def _dot(x: float, y: float, radius: float) -> str:
    return f"M{x} {y - radius}a{radius} {radius} 0 1 0 .1 0z"


def _both(shapes: str) -> str:
    return f'{shapes}<g transform="matrix(-1 0 0 1 100 0)">{shapes}</g>'


def _at(x: int, y: int, scale: float, shapes: str) -> str:
    return f'<g transform="translate({x} {y})scale({scale})">{shapes}</g>'


def _die(colour: str, *face: str) -> str:
    return (
        _shape("M32 16h36q18 0 18 18v40q0 18-18 18H32q-18 0-18-18V34q0-18 18-18", colour)
        + _patch("M16 31q2-13 16-13h36q14 0 16 13q-34-4-68 0", "#fff9")
        + _patch(_dot(36, 23.5, 2.6) + _dot(50, 23, 2.6) + _dot(64, 23.5, 2.6), _INK)
        + _patch("M16 76q34 14 68 0q-1 14-16 14H32q-15 0-16-14", "#0002")
        + "".join(face)
    )


_EYE: Final = _patch(_dot(36, 52, 6), _INK) + _patch(_dot(34, 50, 2.2), _WHITE)
_EYES: Final = _EYE + _at(28, 0, 1, _EYE)
_GLAD_EYES: Final = _both(_shape("M29 53q7-11 14 0"))
_CHEEKS: Final = _both(_patch(_dot(25, 64, 5), "#ff5c7a77"))
_SMILE: Final = _shape("M39 66q11 12 22 0")
_GRIN: Final = _shape("M32 62h36q-1 21-18 21t-18-21", "#7a2338") + _patch(
    "M40 78q10-9 20 0q-10 7-20 0", "#ff8496"
)
_HEART: Final = _shape("M0 14C-26-3-12-20 0-8C12-20 26-3 0 14", _RED)
_SPARK: Final = _shape("M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13", _GOLD)
_DROP: Final = _shape("M0-13C14 5 7 11 0 11S-14 5 0-13", _WATER)
_SPLAT: Final = (
    "M50 24q8-20 15-8q-4 16 12 12q16 2 6 14q-10 8 3 16q7 13-9 11q-9 0-7 17q-7 12-13-2"
    "q-6-14-15 0q-13 10-13-5q4-12-12-12q-13-8 1-15q12-3 2-15q-4-15 11-10q13 10 19-3"
)
_TOMATO: Final = (
    _shape("M50 26C95 12 102 86 50 86S5 12 50 26", _RED)
    + _shape("M50 14l4 10l17-2l-11 10l5 10l-15-6l-15 6l5-10l-11-10l17 2z", _GREEN)
    + _patch("M22 58q-2-12 8-16q-3 8-8 16", "#fff9")
)
_ROSE: Final = (
    _shape("M47 50h6v43h-6zM53 80q4-20 27-17q-4 20-27 17M47 74q-4-15-22-13q3 16 22 13", _GREEN)
    + _shape("M34 12q16-9 32 0v22H34z", "#c2185b")
    + _shape("M74 16q4 40-24 40q-14-26 24-40", _PINK)
    + _shape("M26 16q-4 40 24 40q14 0 18-10q-12-24-42-30", _PINK)
)

_PICTURES: Final[dict[str, dict[str, str]]] = {
    "hello": {
        "sway": _die("#fff6e6", _EYES, _CHEEKS, _SMILE),
        "wave": _shape(
            "M82 90q-12-8-12-16q3-4 8 2l-3-18q4-5 7 1l3 9v-15q5-4 7 1l1 14l4-11q6-2 6 4q0 29-9 30z",
            _GOLD,
        ),
    },
    "laugh": {
        "giggle": _die(_GOLD, _both(_shape("M30 43l12 6l-12 6")), _GRIN),
        "throb": _both(_at(12, 58, 0.8, _DROP)),
    },
    "cheeky": {
        "sway": _die(
            "#ffa45c",
            _EYE,
            _shape("M71 46l-13 6l13 4"),
            _shape("M45 70v10q10 13 18 0V67", _PINK),
            _shape("M33 65q17 11 35-1M54 72v8"),
        )
    },
    "cool": {
        "sway": _die("#5fdcc8", _shape("M40 74q14 5 24-6")),
        "drop": _both(_shape("M12 42h38v4h-4q0 16-14 16T18 46h-6z", _INK))
        + _patch("M25 55l7-10h5l-9 12zM60 55l7-10h5l-9 12z", "#fffa"),
    },
    "cry": {
        "giggle": _die(
            "#b9d8ff",
            _both(_shape("M27 51q8 4 15-2M28 42q8 0 13-6")),
            _shape("M39 80q0-18 11-18t11 18z", "#7a2338"),
        ),
        "pour": _both(_shape("M26 54h9q-3 20 1 36q-9 8-18 0q8-14 8-36", _WATER)),
    },
    "angry": {
        "shiver": _die(
            "#ff6a5c",
            _EYES,
            _both(_shape("M26 39l19 9")),
            _shape("M34 67h32v13H34zM45 67v13M55 67v13", _WHITE),
        ),
        "rise": _both(_shape("M17 24C0 28 0 12 8 11C10 0 26 3 23 12q4 8-6 12", _WHITE)),
    },
    "shock": {
        "jump": _die(
            "#c9b6ff",
            _both(_shape(_dot(35, 48, 11), _WHITE) + _patch(_dot(36, 49, 3.5), _INK)),
            _shape("M50 63a8 10 0 1 0 .1 0z", "#7a2338"),
        ),
        "throb": _shape("M83 4h12l-3 26h-6z" + _dot(89, 39, 4), _RED),
    },
    "sorry": {
        "sway": _die("#ffe2c2", _EYES, _CHEEKS, _both(_shape("M28 43q8 0 13-6")))
        + _shape("M37 73q4-6 9 0t9 0t9 0"),
        "pour": _at(80, 32, 1.2, _DROP),
    },
    "luck": {
        "sway": _die("#b6ec8a", _GLAD_EYES, _SMILE),
        "throb": _at(
            75,
            26,
            0.85,
            "".join(
                f'<g transform="rotate({turn})translate(0 -14)">{_HEART}</g>'
                for turn in range(20, 360, 90)
            ).replace(_RED, "#23a04a"),
        ),
    },
    "sleepy": {
        "sway": _die(
            "#cfd6e6", _both(_shape("M28 54q7 8 15 0")), _shape(_dot(50, 73, 5), "#7a2338")
        ),
        "rise": _shape("M66 5h28v8L80 28h14v8H66v-8l14-15H66z", "#8f7bff"),
    },
    "love": {
        "sway": _die("#ffc2d6", _SMILE),
        "throb": _both(_at(33, 49, 0.9, _HEART)),
    },
    "bravo": {
        "jump": _at(5, 12, 0.9, _die("#fff6e6", _GLAD_EYES, _CHEEKS, _GRIN))
        + _shape("M30 32L25 8l15 10L50 3l10 15L75 8l-5 24z", _GOLD),
        "throb": _at(11, 30, 0.8, _SPARK) + _at(88, 44, 0.8, _SPARK),
    },
    "tomato": {"flies": _TOMATO},
    "tomato-landed": {
        "sticks": _shape(_SPLAT, "#e8413cd9")
        + _patch(_dot(40, 44, 3) + _dot(60, 48, 3) + _dot(48, 62, 3), _GOLD)
    },
    "egg": {"flies": _shape("M50 10C76 10 98 90 50 90S24 10 50 10", "#fff1d6")},
    "egg-landed": {"sticks": _shape(_SPLAT, "#fffd") + _shape(_dot(52, 50, 14), "#ffb81f")},
    "water": {
        "flies": _shape("M50 20l-8-12h16zM50 20C88 36 94 92 50 92S12 36 50 20", _WATER)
        + _patch("M29 70q-4-14 7-24q-4 12-7 24", "#fffc")
    },
    "water-landed": {"sticks": _shape(_SPLAT, "#5cc8ffb0") + _both(_at(10, 84, 0.7, _DROP))},
    "rose": {"flies": _ROSE},
    "rose-landed": {
        "sticks": _at(38, 36, 0.65, _ROSE) + _at(18, 24, 0.8, _HEART) + _at(80, 16, 0.6, _HEART)
    },
    "bell": {
        "wave": _shape(_dot(50, 80, 10), "#c98a12")
        + _shape("M50 12q24 2 25 34q0 18 12 30H13q12-12 12-30q1-32 25-34", _GOLD)
    },
}

_ICONS: Final = {
    "microphone": "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
    "voice": "M4 10v4M8 6v12M12 9v6M16 4v16M20 10v4",
    "send": "M12 19V5M6 11l6-6 6 6",
}


def line_icon(name: str) -> Html:
    return tag("svg.icon", tag("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


@cache
def picture(name: str) -> Html:
    layers = (
        tag(f"i.{motion}", tag("svg", Html(shapes), viewBox="0 0 100 100"))
        for motion, shapes in _PICTURES[name].items()
    )
    return tag(f"span.sticker.is-{name}", layers, aria_hidden="true")
