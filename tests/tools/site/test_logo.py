"""Logos as drawing programs and cameras save them."""

import io
from base64 import b64encode

import pytest
from PIL import Image, ImageCms

from ludo.tools.site.logo import MOST_BYTES, read_logo

RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
HALVES = '<path d="M0 0h5v10H0z" fill="#dc1e1e"/><path d="M5 0h5v10H5z" fill="#1e1edc"/>'
SVG = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><!-- é -->{HALVES}</svg>'
INKSCAPE = (
    "font-style:normal;font-variant:normal;font-weight:normal;font-stretch:normal;line-height:1.25;"
    "font-family:'No Such';-inkscape-font-specification:'No Such, Normal';letter-spacing:normal;"
    "word-spacing:normal;text-transform:none;text-decoration:none;writing-mode:lr-tb;marker:none;"
    "baseline-shift:baseline;dominant-baseline:auto;isolation:auto;mix-blend-mode:normal;"
    "vector-effect:none;stroke-dasharray:none;paint-order:normal;enable-background:accumulate"
)
DECLARED = '<?xml version="1.0" encoding="{}"?>\r\n' + SVG


def saved(picture, kind="PNG", **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def halves(mode="RGB"):
    picture = Image.new("RGB", (64, 64), RED)
    picture.paste(BLUE, (32, 0, 64, 64))
    return picture.convert(mode, dither=Image.Dither.NONE, palette=Image.Palette.ADAPTIVE)


def sideways():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90), "JPEG", exif=exif)


@pytest.fixture
def logo(tmp_path):
    def read(content):
        (path := tmp_path / "logo.png").write_bytes(content)  # The name decides nothing.
        return read_logo(path)

    return read


def colour(png, *place):
    return pytest.approx(Image.open(io.BytesIO(png)).getpixel(place), abs=12)


FORMS = {
    **{kind: saved(halves(), kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "ICO")},
    "palette": saved(halves("P")),
    "with a profile": saved(halves("RGBA"), icc_profile=SRGB),
    "with a broken profile": saved(halves(), icc_profile=SRGB[:99]),
    "CMYK": saved(halves("CMYK"), "JPEG"),
    "from a camera on its side": sideways(),
    "SVG": SVG.encode(),
    "SVG after a blank line": b"\n" + DECLARED.format("UTF-8").encode(),
    "SVG with a byte order mark": SVG.encode("utf-8-sig"),
    "SVG in UTF-16": DECLARED.format("UTF-16").encode("utf-16"),
    "SVG in Latin-1": DECLARED.format("ISO-8859-1").encode("latin-1"),
    "SVG from Illustrator": (
        '<!DOCTYPE svg [<!ENTITY ns "http://ns.adobe.com/AdobeIllustrator/10.0/">]>'
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns;" viewBox="0 0 10 10">'
        '<switch><foreignObject requiredExtensions="&ns;"/>'
        f'<g i:extraneous="self">{HALVES}</g></switch></svg>'
    ).encode(),
    "SVG round a PNG": (
        '<svg xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 64 64"><image width="64" '
        f'height="64" xlink:href="data:image/png;base64,{b64encode(saved(halves())).decode()}"/>'
        "</svg>"
    ).encode(),
    "SVG from Figma, in Display P3": SVG.replace(
        'fill="#dc1e1e"', 'style="fill:#000;fill:color(display-p3 0.7931 0.2127 0.1727)"'
    ).encode(),
    "SVG with a style for dark pages": SVG.replace(
        "<!-- é -->", "<style>@media (prefers-color-scheme: dark) { path { fill: #fff } }</style>"
    ).encode(),
    "SVG from Inkscape": SVG.replace(
        "<!-- é -->", f'<text style="{INKSCAPE}" y="9" font-size="1">.</text>'
    ).encode(),
    "SVG of no stated size": f"<svg>{HALVES}</svg>".encode(),
    "SVG from a web page": f'<svg viewBox="0 0 10 10">{HALVES}</svg>'.encode(),
    "SVG in millimetres": SVG.replace("<svg", '<svg width="2mm" height="2mm"').encode(),
    "SVG with wide margins": SVG.replace("0 0 10 10", "-30 -5 50 40").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_one_picture_gives_the_same_icon(logo, form):
    icon = logo(FORMS[form]).icon(100)
    assert (colour(icon, 25, 20), colour(icon, 75, 80)) == (RED, BLUE)


def test_sixteen_bits_of_grey_stay_grey(logo):
    assert colour(logo(saved(Image.new("I;16", (8, 8), 0x8000))).icon(8), 4, 4) == (128,) * 3


@pytest.mark.parametrize(("ink", "ground"), [("#fff", (29, 37, 71)), ("#123", WHITE)])
def test_a_transparent_logo_gets_a_ground_on_which_it_shows(logo, ink, ground):
    disc = f'<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{ink}"/></svg>'
    assert colour(logo(disc.encode()).icon(50), 0, 0) == ground


def test_a_round_mask_cuts_nothing_off(logo):
    icon = Image.open(io.BytesIO(logo(FORMS["SVG with wide margins"]).maskable_icon(100)))
    inked = [(x, y) for x in range(100) for y in range(100) if icon.getpixel((x, y))[1] < 128]
    assert 36 < max(abs(complex(x - 49.5, y - 49.5)) for x, y in inked) <= 40


@pytest.mark.parametrize("font", ["sans-serif", "serif", "monospace", "cursive", "No Such Font"])
def test_text_is_drawn_whatever_font_it_asks_for(logo, font):
    words = f'<svg viewBox="0 0 90 30"><text y="20" font-family="{font}">Owl Club</text></svg>'
    assert logo(words.encode()).badge(10)[1] > 30


UNLIKE_A_BROWSER = {
    "oklch": '<rect width="5" height="5" fill="oklch(.6 .2 30)"/>',
    "var": '<rect width="5" height="5" style="--ink:red;fill:var(--ink)"/>',
    "rotate": '<rect width="5" height="5" style="transform:rotate(45deg)"/>',
    "rx:2px": '<rect width="5" height="5" style="rx:2px"/>',
    "nth-child": "<style>path:nth-child(2){fill:red}</style>",
    "font-face": "<style>@font-face{font-family:Own;src:url(data:,)}</style>",
    "U.378": '<text y="5">\u0378</text>',
    "foreignObject": '<foreignObject width="5" height="5"><p>Owl</p></foreignObject>',
}


@pytest.mark.parametrize("cause", UNLIKE_A_BROWSER)
def test_what_would_be_left_out_or_drawn_wrongly_is_refused(logo, cause):
    with pytest.raises(ValueError, match=f"as it does in a browser .*{cause}"):
        logo(SVG.replace("<!-- é -->", UNLIKE_A_BROWSER[cause]).encode())


REFUSED = {
    "is empty": [b""],
    "is not a picture": [b"%PDF-1.7", b"<html><p>Not found</p></html>"],
    "is damaged": [FORMS["PNG"][:90], FORMS["JPEG"][:-60]],
    "is a damaged SVG": [SVG.encode()[:-9]],
    "the limit is 5 MB": [FORMS["PNG"] + bytes(MOST_BYTES)],
    "the limit is 25 million pixels": [saved(Image.new("1", (5001, 5000)))],
    "is wholly transparent": [saved(Image.new("RGBA", (9, 9))), b'<svg viewBox="0 0 1 1"/>'],
    "needs another file, 'owl.png'": [b'<svg viewBox="0 0 1 1"><image href="owl.png"/></svg>'],
    "cannot be drawn": [b'<svg width="0" height="0"/>'],
    "nests more than 64 levels": [b"<svg>" + b"<g>" * 800 + b"</g>" * 800 + b"</svg>"],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(logo, cause):
    for content in REFUSED[cause]:
        with pytest.raises(ValueError, match=rf"the logo .*logo\.png .*{cause}"):
            logo(content)
