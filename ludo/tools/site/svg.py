"""Draws an SVG as a browser would, or says what stands in the way.

resvg skips what it does not know, and mostly says so only in a log. It runs in a process of its
own, because that is the one way to read the log.
"""

import json
import re
import subprocess
import sys
from functools import cache
from typing import Final
from xml.etree import ElementTree

import resvg_py

_SVG: Final = "{http://www.w3.org/2000/svg}"
_SIDE: Final = 1200
_DEEPEST: Final = 64
"""Hundreds of levels overflow resvg's stack."""
_SANS: Final = ("Arial", "Liberation Sans", "DejaVu Sans", "Noto Sans")
_SERIF: Final = ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Noto Serif")
_MONO: Final = ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Noto Sans Mono")
_GENERIC_FONTS: Final = {
    "font": _SERIF,
    "serif": _SERIF,
    "sans_serif": _SANS,
    "monospace": _MONO,
    "cursive": _SANS,
    "fantasy": _SANS,
}
_DRAW: Final = """
import json, resvg_py, sys
try:
    options = json.load(sys.stdin)
    sys.stdout.buffer.write(b"\\0" + resvg_py.svg_to_bytes(log_information=True, **options))
except ValueError as error:
    sys.exit(str(error))
"""
_SKIPPED: Final = re.compile(
    r"\): ((?:Failed to|No fonts with|No match for|.*not supported|.*is not a PNG).*)"
)
_HARMLESS: Final = re.compile(r"value: '(normal|none|auto|)'|font-family value")
_SKIPPED_IN_SILENCE: Final = re.compile(
    r"\b(?:var|calc)\([^;}]*"
    r"|(?:^|(?<=[;{]))\s*(?:r|r[xy]|c[xy]|[xyd]|rotate|scale|translate|transform-box|text-shadow"
    r"|text-transform(?!:\s*none)|[A-Z]+[A-Za-z-]*)\s*:[^;{}]*(?=[;}]|$)"
)
_FOR_DARK_PAGES: Final = re.compile(
    r"@media\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)\s*\{(?:[^{}]*\{[^{}]*\})*\s*\}"
)
_SHARE: Final = r"(\d*\.?\d+)\s*"
_DISPLAY_P3: Final = re.compile(rf"color\(\s*display-p3\s+{_SHARE * 3}(?:/\s*{_SHARE})?\)")
_P3_TO_SRGB: Final = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))


def read_svg(data: bytes) -> ElementTree.Element | None:
    """None if it is something else."""
    try:
        # Pasted markup often starts with a blank line, which XML forbids before its declaration.
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        if b"<svg" in data:
            raise ValueError(f"is a damaged SVG: {error}") from error
        return None
    return root if root.tag.removeprefix(_SVG) == "svg" else None


def drawn(svg: ElementTree.Element) -> bytes:
    """As a PNG."""
    _prepare(svg)
    lettered = any("".join(text.itertext()).strip() for text in svg.iter(f"{_SVG}text"))
    options = {
        "svg_string": ElementTree.tostring(svg, encoding="unicode"),
        **{"width": _SIDE, "height": _SIDE, "dpi": 96},
        **(_fonts() if lettered else {"skip_system_fonts": True}),
    }
    command = [sys.executable, "-P", "-c", _DRAW]
    done = subprocess.run(command, input=json.dumps(options).encode(), capture_output=True)
    before, _, picture = done.stdout.partition(b"\0")
    log = (before + done.stderr).decode(errors="replace").strip()
    if done.returncode:
        raise ValueError(f"is an SVG that cannot be drawn: {log[-200:]}")
    for skipped in _SKIPPED.findall(log):
        if not _HARMLESS.search(skipped):
            raise _unlike_a_browser(skipped.partition(". ")[0].rstrip("."))
    return picture


def _prepare(svg: ElementTree.Element) -> None:
    level = [svg]
    for _ in range(_DEEPEST):
        level = [child for parent in level for child in parent]
    if level:
        raise ValueError(f"nests more than {_DEEPEST} levels deep; export a PNG")
    for element in svg.iter():
        if not element.tag.startswith("{"):  # Markup that was copied out of a web page.
            element.tag = _SVG + element.tag
    with_fallback = {child for switch in svg.iter(f"{_SVG}switch") for child in switch[:-1]}
    for element in svg.iter():
        kind = element.tag.removeprefix(_SVG)
        if kind == "foreignObject" and len(element) and element not in with_fallback:
            raise _unlike_a_browser("it holds HTML in a foreignObject")
        if kind == "style":
            element.text = _drawable(_FOR_DARK_PAGES.sub("", element.text or ""))
        for name, value in element.items():
            if name in ("style", "fill", "stroke", "color") or name.endswith("-color"):
                element.set(name, _drawable(value))
            linked = name.rpartition("}")[2] == "href" and kind in ("image", "feImage", "use")
            if linked and not value.strip().startswith(("#", "data:")):
                raise ValueError(f"needs another file, {value!r:.60}; embed that, or export a PNG")


def _drawable(style: str) -> str:
    if unknown := _SKIPPED_IN_SILENCE.search(style):
        raise _unlike_a_browser(f"its style has {unknown[0].strip()}")
    return _DISPLAY_P3.sub(_in_srgb, style)


def _in_srgb(colour: re.Match[str]) -> str:
    """Figma writes every colour in Display P3. Both spaces have the same curve."""
    shares = map(float, colour.groups()[:3])
    light = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in _P3_TO_SRGB)
    curved = (12.92 * m if m <= 0.0031308 else 1.055 * m ** (1 / 2.4) - 0.055 for m in mixed)
    red, green, blue = (round(255 * min(max(share, 0), 1)) for share in curved)
    return f"rgba({red},{green},{blue},{colour[4] or 1})"


def _unlike_a_browser(cause: str) -> ValueError:
    return ValueError(f"would not look as it does in a browser ({cause:.120}); export a PNG")


def _fonts() -> dict[str, str]:
    """resvg knows no font of this computer as `serif` or `sans-serif` until it is told."""
    fonts = {}
    for generic, names in _GENERIC_FONTS.items():
        if not (found := next(filter(_is_installed, (*names, *_SANS)), None)):
            raise ValueError("has text, and this computer has no font for it; outline the text")
        fonts[f"{generic}_family"] = found
    return fonts


@cache
def _is_installed(font: str) -> bool:
    sample = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="9">{}</text></svg>'
    # Its last resort is the serif font, so that must be this one too.
    letter, blank = (
        resvg_py.svg_to_bytes(sample.format(text), font_family=font, serif_family=font)
        for text in ("M", "")
    )
    return letter != blank
