"""A diagram as an RGB array."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ludo.diagram import Diagram
from ludo.engine.moves import Engine
from ludo.study import drawing
from ludo.study.drawing import Disc, Figure, Label, Polygon

WIDTH, HEIGHT = 480, 512
"""Multiples of 16, as video encoders want."""
_FINER: Final = 2
"""Pillow smooths no edges, so the picture is drawn larger and then reduced."""
_font: Final = cache(ImageFont.load_default)


def pixels(diagram: Diagram) -> NDArray[np.uint8]:
    engine = diagram.engine
    image = _empty_board(engine).copy()
    _paint(image, engine, drawing.tokens_and_caption(engine, diagram.position, diagram.headline))
    return np.array(image.reduce(_FINER))


@lru_cache(maxsize=2)
def _empty_board(engine: Engine) -> Image.Image:
    image = Image.new("RGB", (WIDTH * _FINER, HEIGHT * _FINER), drawing.GROUND)
    _paint(image, engine, drawing.empty_board(engine))
    return image


def _paint(image: Image.Image, engine: Engine, figures: Iterable[Figure]) -> None:
    pen, unit = ImageDraw.Draw(image), image.width / drawing.size_of(engine)
    for figure in figures:
        match figure:
            case Polygon(corners, fill):
                pen.polygon([(x * unit, y * unit) for x, y in corners], fill)
            case Disc((x, y), radius, fill, outline):
                pen.circle((x * unit, y * unit), radius * unit, fill, outline, round(unit / 20))
            case Label((x, y), size, fill, text):
                pen.text((x * unit, y * unit), text, fill, _font(round(size * unit)), "mm")
