"""A site owner's logo, and the pictures that are made from it.

Only pixels reach the site. The build draws an SVG, so nothing in it can ever run in a browser.
"""

import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Final

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from ludo.tools.site import svg

MOST_BYTES: Final = 5_000_000
MOST_PIXELS: Final = 25_000_000
_FORMATS: Final = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "ICO", "TIFF")
_NO_PICTURE: Final = "is not a picture; use a PNG, JPEG, WebP, GIF or SVG file"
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
            if (drawing := svg.read_svg(data)) is None:
                raise ValueError(_NO_PICTURE) from None
            picture = _pixels(svg.drawn(drawing))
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


def _encoded(picture: Image.Image, kind: str) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, kind, quality=88)
    return buffer.getvalue()
