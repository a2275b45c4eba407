"""The colours on the screen: skins, colour blindness and forced colours."""

from base64 import b64encode
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from e2e.checks import violations
from e2e.player import phase
from e2e.scenes import match_where, open_frozen, open_on
from ludo.app.matches.player import Player
from ludo.app.storage.settings import SKINS, Settings


def colours_at(page, points):
    """The screen's colours at these points, as CIELAB."""
    return page.evaluate(
        """async ([png, points]) => {
            const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            document.head.style.forcedColorAdjust = "none";
            return points.map(([x, y]) => {
                const [r, g, b] = canvas.getImageData(x, y, 1, 1).data;
                document.head.style.color = `lab(from rgb(${r} ${g} ${b}) l a b)`;
                return getComputedStyle(document.head).color.match(/-?[\\d.e-]+/g).map(Number);
            });
        }""",
        [b64encode(page.screenshot()).decode(), points],
    )


def point_in(page, selector, across, down):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


@pytest.mark.parametrize("skin", SKINS)
def test_each_skin_passes_axe_and_its_colours_differ_under_each_colour_blindness(page, skin):
    open_on(page, Settings(rules="classic").seating(6).new_match(1), skin=skin)
    if skin != Settings().skin:
        expect(page.locator("html")).to_have_attribute("data-skin", skin)
    assert violations(page) == []
    body = {"wood": 0.55, "paper": 0.14, "night": 0.48}[skin]  # Clear of the symbol.
    points = [point_in(page, f'[data-seat="{seat}"]', 0.5, body) for seat in range(6)]
    devtools = page.context.new_cdp_session(page)
    seen = []
    for kind in ("none", "protanopia", "deuteranopia", "tritanopia"):
        devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": kind})
        seen.append(colours := colours_at(page, points))
        # A distance of about 2 is the least that can be noticed.
        assert min(dist(a, b) for a, b in combinations(colours, 2)) > 20, kind
    assert all(a != b for a, b in combinations(seen, 2))


@pytest.mark.parametrize(
    "look", [{}, {"color_scheme": "dark"}, {"color_scheme": "dark", "forced_colors": "active"}]
)
def test_the_die_is_plain_to_read_on_yellow_and_the_board_keeps_its_colours(new_page, look):
    page = new_page(reduced_motion="reduce", **look)
    table = (Player("nobody"), Player("nobody"), Player("easy"), Player("person"))
    match = match_where(lambda d: d.position.turn == 3, rules="classic", full_table=table)
    match.game = match.game.rewound(0)
    match.game.play(match.game.pending.moves[0])
    open_frozen(page, match)
    assert (phase(page, "roll"), page.locator("#die.seat-3").count()) == ("roll", 1)
    spots = [point_in(page, "#die .cube", x / 10, y / 10) for x in range(2, 9) for y in range(2, 9)]
    *die, red_yard = colours_at(page, [*spots, point_in(page, "#board", 0.8, 0.04)])
    assert max(die)[0] - min(die)[0] > 80
    assert red_yard[1] > 40
