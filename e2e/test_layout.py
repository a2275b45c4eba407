"""Nothing is cut off, on any screen, at any size."""

import pytest

from e2e.scenes import DESKTOP, FRAME, PHONE, match_where, open_on
from e2e.screens import cut_off, cut_text, walk
from ludo.app.matches.match import Player


@pytest.mark.parametrize("size", [PHONE, FRAME, DESKTOP], ids=["phone", "frame", "desktop"])
def test_every_screen_fits_and_the_board_fills_the_short_side(new_context, size):
    page = new_context(viewport=size, reduced_motion="reduce").new_page()
    assert {screen: found for screen in walk(page) if (found := cut_off(page))} == {}
    assert page.locator("#board").bounding_box()["width"] > 0.95 * min(size.values())
    menu = page.locator("#menu-button").bounding_box()
    assert max(menu["x"], menu["y"]) < 24


@pytest.mark.parametrize("size", [PHONE, FRAME], ids=["phone", "frame"])
def test_text_at_200_percent_grows_and_still_fits(new_context, size):
    page = new_context(viewport=size, reduced_motion="reduce").new_page()
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    assert {screen: found for screen in walk(page) if (found := cut_off(page))} == {}
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"


def test_the_check_notices_a_control_that_is_cut_off(new_context):
    page = new_context(viewport=PHONE, reduced_motion="reduce").new_page()
    next(screen for screen in walk(page) if screen == "game")
    page.evaluate("die.style.translate = '300px'")
    assert cut_off(page)


def test_six_seats_and_two_dice_fit_at_every_size_with_long_names(new_context):
    names = ["Muhammad Abdul Rahman Al", "Maximiliane Wohlgemuth-M"]
    table = [Player("person", name) for name in names] * 3
    match = match_where(lambda d: len(d.moves) > 5, rules="nigerian", full_table=tuple(table))
    page = new_context(viewport=PHONE, reduced_motion="reduce", locale="de").new_page()
    open_on(page, match)
    page.keyboard.press("2")
    page.wait_for_selector("[data-count]")
    for size in (PHONE, FRAME, DESKTOP):
        page.set_viewport_size(size)
        assert (size, cut_off(page) + cut_text(page, may_break=names)) == (size, [])
        assert page.locator("#board").bounding_box()["width"] > 0.9 * min(size.values())
