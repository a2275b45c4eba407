"""The ways to choose a language."""

import re

from playwright.sync_api import expect

from e2e.player import phase
from e2e.scenes import a_choice, match_where, open_on, press
from ludo.tools.catalogues import read


def test_the_page_follows_the_browsers_language(new_context):
    page = new_context(locale="ur-PK").new_page()
    open_on(page, match_where(a_choice))
    expect(page.locator("#status")).to_contain_text(read("ur")["Pick a token."].string)
    expect(page.locator("html")).to_have_attribute("dir", "rtl")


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
    expect(page.locator("#why")).to_be_visible()
    page.keyboard.press("b")
    for name in ("Menu", "Settings"):
        press(page, name)
    page.get_by_role("combobox", name="Language").select_option("hi")
    for name in ("Close", "Resume"):
        press(page, read("hi")[name].string)
    shown = page.locator("#game, #toast").all_text_contents()
    assert re.findall("[A-Za-z]{2,}", " ".join(shown)) == ["Ludo"]
