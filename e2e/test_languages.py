"""Each language on the smallest phone, and the ways to choose one."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import phase
from e2e.scenes import PHONE, a_choice, match_where, open_on, press
from e2e.screens import cut_off, walk
from ludo.app.text import RIGHT_TO_LEFT
from ludo.tools.catalogues import TRANSLATED, read

TEXTS = """() => {
    const all = [...document.querySelectorAll("#game *, dialog[open] *")];
    const own = all.filter((each) => !each.children.length).map((each) => each.textContent);
    return [...own, ...all.map((each) => each.ariaLabel)];
}"""


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_browsers_language_is_followed_on_every_screen_and_fits(new_context, tag):
    page = new_context(viewport=PHONE, locale=tag, reduced_motion="reduce").new_page()
    catalog = read(tag)
    english = {each.id for each in catalog if each.id} - {each.string for each in catalog}
    for screen in walk(page):
        assert (screen, cut_off(page), english & set(page.evaluate(TEXTS))) == (screen, [], set())
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if tag in RIGHT_TO_LEFT else "ltr")


def test_switching_language_in_mid_game_mirrors_the_words_but_not_the_board(page):
    def places():
        return [part.bounding_box()["x"] for part in page.locator(".token, .player").all()]

    open_on(page, match_where(a_choice))
    before, arabic = places(), read("ar")
    for name in ("Menu", "Settings"):
        press(page, name)
    page.get_by_role("combobox", name="Language").select_option("ar")
    for name in ("Close", "Resume"):
        press(page, arabic[name].string)
    expect(page.locator("#status")).to_contain_text(arabic["Pick a token."].string)
    expect(page.locator("#status")).to_have_css("direction", "rtl")
    assert places() == before

    page.reload()
    phase(page, "choose")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    page.goto("?play=1&lang=DE-at")
    expect(page.locator("#status")).to_contain_text(read("de")["Pick a token."].string)


def test_a_change_of_language_leaves_no_word_of_the_old_one(page):
    open_on(page, match_where(a_choice), danger=True)
    page.keyboard.press("h")
    press(page, "Yes")
    expect(page.locator("#status")).to_contain_text("Best move")
    page.keyboard.press("b")
    for name in ("Menu", "Settings"):
        press(page, name)
    page.get_by_role("combobox", name="Language").select_option("hi")
    for name in ("Close", "Resume"):
        press(page, read("hi")[name].string)
    shown = page.locator("#game, #toast").all_text_contents()
    assert re.findall("[A-Za-z]{2,}", " ".join(shown)) == ["Ludo"]
