"""What the portraits and the avatars are drawn with. Only the build imports this."""

from typing import Final, NamedTuple

INK: Final = "#33202a"
CREAM: Final = "#fff6e6"
PINK: Final = "#f9a3ad"
GOLD: Final = "#ffcf40"


def shape(data: str, fill: str = "") -> str:
    """With the figure's outline, and in its coat unless a fill is given."""
    return f'<path d="{data}" fill="{fill}"/>' if fill else f'<path d="{data}"/>'


def patch(data: str, fill: str) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="none"/>'


def styled(name: str, data: str) -> str:
    return f'<path class="{name}" d="{data}"/>'


def line(data: str) -> str:
    return styled("inked", data)


def stroked(data: str, fill: str, width: float, stroke: str) -> str:
    return f'<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def when(mood: str, *parts: str) -> str:
    return f'<g class="if-{mood}">{"".join(parts)}</g>'


def use(part: str, down: int = 0) -> str:
    return f'<use href="#part-{part}"' + (f' y="{down}"/>' if down else "/>")


class Figure(NamedTuple):
    lit: str
    shaded: str
    outline: str
    body: str
    head: str

    @property
    def shapes(self) -> str:
        return f'{self.body}{use("chin")}<g class="posed">{self.head}</g>'


def symbol(name: str, figure: Figure, shapes: str) -> str:
    return (
        f'<radialGradient id="coat-{name}" cx=".4" cy=".25" r=".8">'
        f'<stop offset=".35" stop-color="{figure.lit}"/>'
        f'<stop offset="1" stop-color="{figure.shaded}"/></radialGradient>'
        f'<symbol id="portrait-{name}" viewBox="0 0 100 100">'
        f'<g class="figure" fill="url(#coat-{name})" stroke="{figure.outline}">'
        f"{shapes}</g></symbol>"
    )
