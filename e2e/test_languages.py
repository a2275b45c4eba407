"""Each language on the smallest phone, and the ways to choose one."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from e2e.player import phase
from e2e.scenes import PHONE, a_choice, match_where, open_on, press
from e2e.screens import cut_off, cut_text, walk, walk_the_coach
from ludo.app.matches.match import PERSON, Player
from ludo.app.matches.seating import COMPUTER
from ludo.app.storage.settings import Settings
from ludo.formats.fields import NAME_LENGTH
from ludo.tools.catalogues import TRANSLATED, forms_of, read

TEXTS = """() => {
    const all = [...document.querySelectorAll("#game *, dialog[open] *")];
    const own = all.filter((each) => !each.children.length).map((each) => each.textContent);
    return [...own, ...all.map((each) => each.ariaLabel)];
}"""
NAMES = ["Muhammad Abdul Rahman Al", "Wolfeschlegelsteinhausen", "Maximiliane Wohlgemuth-M"]
PEOPLE = [Player(PERSON, name) for name in NAMES]
LONG_NAMES = {
    "full_table": (*PEOPLE[:2], Player(COMPUTER), PEOPLE[2]),
    "rules": "custom",
    "custom": Settings().custom._replace(name=NAMES[1]),
}
SAY = """(texts) => {
    document.querySelectorAll("#status p > *").forEach((line, n) => line.innerText = texts[n]);
}"""


def assert_long_messages_fit(page, catalog):
    """Each name under the die, with a move that does everything at once. The board stays clear."""

    def said(*messages, **values):
        texts = (
            forms_of(catalog[each].string)[-1] if each in catalog else each for each in messages
        )
        return " ".join(texts).format(**values)

    board = page.locator("#board").bounding_box()
    detail = said("The home column opens.")
    for name in NAMES:
        page.evaluate(SAY, [said("{name} captures {victim}!", name=name, victim=NAMES[0]), detail])
        assert cut_off(page) + cut_text(page, may_break=NAMES) == []
        assert page.locator("#board").bounding_box() == pytest.approx(board, abs=0.1)
        assert page.locator("#status").bounding_box()["y"] >= board["y"] + board["height"]


def test_the_check_notices_text_that_is_cut_spills_or_breaks(new_context):
    page = new_context(viewport=PHONE, reduced_motion="reduce").new_page()
    next(screen for screen in walk(page, **LONG_NAMES) if screen == "game")
    assert {len(name) for name in NAMES} == {NAME_LENGTH}
    for style, fault in (
        ("#status span { width: 2.2em; word-break: break-all }", "broken in #status"),
        (".who { white-space: nowrap; font-size: 20px !important }", "too wide in #players"),
        ("#status span { position: relative; top: -1.3em }", "overlapping in #status"),
        ("#status { max-height: 20px; min-height: 0 }", "too tall in #status"),
    ):
        added = page.add_style_tag(content=style)
        assert any(found.startswith(fault) for found in cut_text(page, may_break=NAMES)), fault
        added.evaluate("style => style.remove()")


@pytest.mark.parametrize("tag", ["en", *TRANSLATED])
def test_every_screen_follows_the_browsers_language_and_fits_with_long_names(new_context, tag):
    page = new_context(viewport=PHONE, locale=tag, reduced_motion="reduce").new_page()
    catalog = read(tag)
    english = {each.id for each in catalog if each.id} - {each.string for each in catalog}
    for screen in chain(walk(page, **LONG_NAMES), walk_the_coach(page, LONG_NAMES["full_table"])):
        faults = cut_off(page) + cut_text(page, may_break=NAMES)
        assert not faults, (screen, *faults)
        assert not english & set(page.evaluate(TEXTS)), screen
        if screen == "game":
            assert_long_messages_fit(page, catalog)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if tag in ("ar", "ur") else "ltr")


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
