"""The trophies' medals. Each drawing is an outline, then a filled shape, in a box of 24."""

from typing import Final

from web.markup import Html, tag


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0"


def _star(x: float, y: float, size: float) -> str:
    right = (0, -10), (3, -4), (9.5, -3), (5, 1.6), (6, 8), (0, 5)
    corners = *right, *((-across, down) for across, down in reversed(right))
    return "M" + " ".join(f"{x + a * size:.1f} {y + b * size:.1f}" for a, b in corners) + "z"


def _pawn(x: float, y: float) -> str:
    return f"{_disc(x, y, 2.3)}M{x - 1} {y + 2.5}h2l2.5 7h-7z"


_DRAWINGS: Final = {
    "first_win": (
        3,
        "M7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 15v5M8 20.5h8",
        "M7 3.5h10V10a5 5 0 0 1-10 0z",
    ),
    "hat_trick": (3, "M3 18.5q9 3 18 0M7 16.5h10", "M6.5 4q5.5-1.5 11 0L17 13H7z"),
    "veteran": (3, "M5 14l7 4 7-4M5 18.5l7 4 7-4", _star(12, 8, 0.55)),
    "four_way": (3, "M5 20h14", "M3 7l5 4.5L12 4l4 7.5L21 7l-2 9.5H5z"),
    "team": (3, "M5 20.5h14", _pawn(7.5, 7) + _pawn(16.5, 7)),
    "all_rounder": (
        3,
        "M3.5 3.5h17v17h-17z",
        "".join(_disc(x, y, 1) for x, y in ((8, 8), (16, 8), (12, 12), (8, 16), (16, 16))),
    ),
    "hunter": (
        1,
        _disc(12, 12, 7.5) + "M12 1.5v5M12 17.5v5M1.5 12h5M17.5 12h5",
        _disc(12, 12, 1.5),
    ),
    "double": (1, "", "M9 3 3 13h4l-1 8 5-11H7.5zM19 3l-6 10h4l-1 8 5-11h-3.5z"),
    "doorstep": (1, "M3 20.5h18M6.5 20.5V9a5.5 5.5 0 0 1 11 0v11.5", _disc(14, 13, 0.7)),
    "fortress": (2, "", "M4 20V5h2.5v3.5h4V5h3v3.5h4V5H20v15h-4.5v-3.5a3.5 3.5 0 0 0-7 0V20z"),
    "untouched": (
        2,
        "M12 2.5l8 3V11c0 5-3 8.5-8 10.5C7 19.5 4 16 4 11V5.5z",
        _star(12, 11.5, 0.33),
    ),
    "comeback": (2, "M3 9q3 11 8 10.5T18 8", "M14 8.5l5-5 2 7z"),
    "photo_finish": (
        2,
        "M5 22V3h15v12H5",
        "M5 3h4v3H5zM11 8h3v2h-3zM16 3h4v3h-4zM5 12h4v3H5zM16 12h4v3h-4z",
    ),
    "climber": (0, "M7 2.5v19M17 2.5v19M7 7h10M7 12h10M7 17h10", ""),
    "summit": (0, "M12 11V2.5", "M3 20.5 12 10l3.5 5 2-1.5 3.5 7zM12 2.5l5 2-5 2z"),
    "giant": (0, "M6 12l6 6M9 15l-5 5", "M20.5 3.5 20 7l-8.5 7.5-2-2L17 4z"),
    "rated": (0, "M3 21l5-5M9.5 21.5l3-3M2.5 14.5l3-3", _star(14.5, 9.5, 0.68)),
    "daily": (
        3,
        "M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
        _disc(12, 12, 4),
    ),
    "puzzler": (0, "M2 12q10-13 20 0-10 13-20 0z", _disc(12, 12, 2.3)),
    "family": (1, "", "M12 20C0 12 3 4.5 8 4.5q3 0 4 3.5 1-3.5 4-3.5c5 0 8 7.5-4 15.5z"),
    "puzzle": (1, "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.7 1-2.5 1.5-2.5 3.3", _disc(12, 20, 0.6)),
}
"""With the seat whose colour the medal wears."""


def emblem(name: str) -> Html:
    seat, outline, filled = _DRAWINGS[name]
    drawing = tag("g", tag("path", d=outline), tag("path.filled", d=filled))
    return tag(
        f"svg.emblem.seat-{seat}",
        tag("circle.edge", cx=12, cy=12, r=19),
        tag("circle.enamel", cx=12, cy=12, r=15.5),
        drawing,
        viewBox="-8 -8 40 40",
        aria_hidden="true",
    )
