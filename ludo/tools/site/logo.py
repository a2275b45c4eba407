"""A site owner's logo, and the pictures that are made from it.

Only pixels reach the site. An SVG is drawn here, so nothing in it can ever run in a browser.
"""

import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, Final
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

MOST_BYTES: Final = 5_000_000
MOST_PIXELS: Final = 25_000_000
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "ICO", "TIFF")
_NO_PICTURE: Final = "is not a picture; use a PNG, JPEG, WebP, GIF or SVG file"
_SVG: Final = "{http://www.w3.org/2000/svg}"
_SVG_SIDE: Final = 1200
_DEEPEST_SVG: Final = 64
"""Hundreds of levels overflow resvg's stack, which ends the process."""
_COMMON_FONTS: Final = ("Arial", "Liberation Sans", "DejaVu Sans", "Noto Sans")
_WHITE: Final = (255, 255, 255)
_NIGHT: Final = (29, 37, 71)
_TOO_PALE_FOR_WHITE: Final = 200


class Logo:
    def __init__(self, picture: Image.Image) -> None:
        self._picture = picture
        alpha = picture.getchannel("A")
        self._solid = alpha.getextrema() == (255, 255)
        if self._solid:  # Its own edge continues round it.
            edge = picture.crop((0, 0, picture.width, 1)).convert("RGB")
            self._ground = tuple(ImageStat.Stat(edge).median)
        else:
            lightness = ImageStat.Stat(picture.convert("L"), alpha).mean[0]
            self._ground = _NIGHT if lightness > _TOO_PALE_FOR_WHITE else _WHITE

    def icon(self, side: int) -> bytes:
        return _encoded(self._framed(side, side, 1 if self._solid else 0.86), "PNG")

    def maskable_icon(self, side: int) -> bytes:
        """A launcher may cut away all but a circle of 80% of the side."""
        width, height = self._picture.size
        share = 0.78 * max(width, height) / abs(complex(width, height))
        return _encoded(self._framed(side, side, share), "PNG")

    def preview(self, width: int, height: int) -> bytes:
        return _encoded(self._framed(width, height, 0.76), "JPEG")

    def badge(self, height: int) -> tuple[bytes, int]:
        """A WebP picture for the title screen, and its width."""
        width = round(height * min(max(self._picture.width / self._picture.height, 1), 4))
        return _encoded(self._framed(width, height, 1 if self._solid else 0.84), "WEBP"), width

    def _framed(self, width: int, height: int, share: float) -> Image.Image:
        """In the middle of its ground, filling that share of the width or of the height."""
        picture = self._picture
        scale = share * min(width / picture.width, height / picture.height)
        across, down = (max(1, round(side * scale)) for side in picture.size)
        fitted = picture.resize((across, down), Image.Resampling.LANCZOS)
        canvas = Image.new("RGB", (width, height), self._ground)
        canvas.paste(fitted, ((width - across) // 2, (height - down) // 2), fitted)
        return canvas


def read_logo(path: Path) -> Logo:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        if not data:
            raise ValueError("is empty")
        if len(data) > MOST_BYTES:
            raise ValueError(f"is too large: the limit is {MOST_BYTES // 1_000_000} MB")
        try:
            picture = _pixels(data)
        except UnidentifiedImageError:
            picture = _pixels(_drawn(_svg(data)))
        if not (drawn := picture.getchannel("A").getbbox()):
            raise ValueError("is wholly transparent")
    except ValueError as error:
        raise ValueError(f"the logo {path} {error}") from error
    # A shape that fills its box keeps a clear rim, or it would be taken for a picture's ground.
    return Logo(
        picture if drawn == (0, 0, *picture.size) else ImageOps.expand(picture.crop(drawn), 1)
    )


def _pixels(data: bytes) -> Image.Image:
    """Upright, in sRGB, with transparency."""
    too_many = f"is too large: the limit is {MOST_PIXELS // 1_000_000} million pixels"
    with warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height <= MOST_PIXELS:
                return _in_srgb(ImageOps.exif_transpose(picture))
        except UnidentifiedImageError:
            raise
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError, ValueError) as error:
            raise ValueError(f"is damaged: {error}") from error
    raise ValueError(too_many)


def _in_srgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):  # Converting would clip it to white.
        picture = picture.point(lambda grey: grey / 257)
    profile = picture.info.get("icc_profile")
    inks = picture if picture.mode == "CMYK" else picture.convert("RGBA")
    with suppress(ImageCms.PyCMSError):  # Browsers, too, ignore a profile that does not fit.
        if profile:
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            mode = "RGB" if inks.mode == "CMYK" else "RGBA"
            inks = ImageCms.profileToProfile(inks, source, target, outputMode=mode) or inks
    return inks.convert("RGBA")


def _svg(data: bytes) -> ElementTree.Element:
    try:
        # Pasted markup often starts with a blank line, which XML forbids before its declaration.
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise ValueError(
            f"is a damaged SVG: {error}" if b"<svg" in data else _NO_PICTURE
        ) from error
    if root.tag.removeprefix(_SVG) != "svg":
        raise ValueError(_NO_PICTURE)
    level = [root]
    for _ in range(_DEEPEST_SVG):
        level = [child for parent in level for child in parent]
    if level:
        raise ValueError(f"nests more than {_DEEPEST_SVG} levels deep; export a PNG")
    for element in root.iter():
        if not element.tag.startswith("{"):  # Markup that was copied out of a web page.
            element.tag = _SVG + element.tag
        links = (value for name, value in element.items() if name.rpartition("}")[2] == "href")
        for link in (
            links if element.tag in (f"{_SVG}image", f"{_SVG}feImage", f"{_SVG}use") else ()
        ):
            if not link.strip().startswith(("#", "data:")):
                raise ValueError(f"needs another file, {link!r:.60}; embed that, or export a PNG")
    return root


def _drawn(svg: ElementTree.Element) -> bytes:
    lettered = any("".join(text.itertext()).strip() for text in svg.iter(f"{_SVG}text"))
    fonts = _fonts() if lettered else {"skip_system_fonts": True}
    try:
        markup = ElementTree.tostring(svg, encoding="unicode")
        return resvg_py.svg_to_bytes(markup, width=_SVG_SIDE, height=_SVG_SIDE, dpi=96, **fonts)
    except ValueError as error:
        raise ValueError(f"is an SVG that cannot be drawn: {error}") from error


def _fonts() -> dict[str, Any]:
    """resvg leaves text out, without a word, unless the fonts that it falls back on exist."""
    sample = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="9">M</text></svg>'
    for name in _COMMON_FONTS:
        drawn = resvg_py.svg_to_bytes(sample, font_family=name)
        if _pixels(drawn).getbbox():
            kinds = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
            return {f"{kind}_family": name for kind in kinds}
    raise ValueError("has text, and this computer has no font for it; turn it into outlines")


def _encoded(picture: Image.Image, kind: str) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, kind, quality=88)
    return buffer.getvalue()
