"""Nothing is lost: other tabs, a full or damaged store, a crash, export and import."""

import json
from itertools import count
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from e2e.player import hurry_to_the_end, phase, play, python, tokens
from e2e.scenes import (
    BREAK_STORAGE,
    EXPORT,
    FILL_STORAGE,
    MAKE_ROOM,
    a_choice,
    a_late_choice,
    match_where,
    open_games,
    open_on,
    open_players,
    press,
    saved_game,
    saved_records,
    store,
    stored,
    tick,
    tokens_of,
    unfold,
)
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.links import rules_link
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings
from ludo.engine.rules import Rules
from tests.support import finished_match

EVERYTHING = "Object.fromEntries(Object.entries(localStorage))"


def late_in_a_duel():
    return match_where(a_late_choice)


@pytest.fixture
def choose_file(tmp_path):
    numbers = count()

    def choose(page, content):
        (path := tmp_path / f"{next(numbers)}.json").write_bytes(content)
        with page.expect_file_chooser() as chooser:
            press(page, "Import")
        chooser.value.set_files(path)

    return choose


def test_a_change_outlives_its_tab_although_a_stale_write_covered_it(page, context):
    page.goto("")
    press(page, "Together here")
    name = page.get_by_label("Name for Cyan")
    stale = page.evaluate("localStorage['ludo.settings']")
    name.fill("Asha")
    press(page, "Close")
    assert "Asha" in page.evaluate("localStorage['ludo.settings']")
    page.evaluate("text => localStorage['ludo.settings'] = text", stale)
    other = context.new_page()
    page.close()
    other.goto("")
    expect(other.locator("#setup-summary")).to_contain_text("Asha")
    other.wait_for_function("localStorage['ludo.settings'].includes('Asha')")


def test_the_stale_tab_says_so_can_take_over_and_the_result_counts_once(page, context):
    open_on(page, late_in_a_duel())
    other = context.new_page()
    other.goto("?play=1&speed=instant")
    play(other, taps=2)
    expect(page.get_by_role("dialog", name="Playing in another tab")).to_be_visible()
    ahead = other.evaluate("localStorage['ludo.game']")
    page.wait_for_function("text => localStorage['ludo.game'] == text", arg=ahead)

    press(page, "Play here")
    expect(other.get_by_role("dialog", name="Playing in another tab")).to_be_visible()
    assert tokens(page) == tokens(other)
    assert hurry_to_the_end(page) == "over"
    other.wait_for_function("localStorage['ludo.history']")
    press(other, "Play here")
    assert (phase(other, "over"), saved_records(other).games) == ("over", 1)


def test_open_dialogs_follow_another_tab_and_both_tabs_changes_hold(page, context):
    kept = (RuleSet("Nani", Rules(goal=1)), RuleSet("Dada", Rules(goal=2)))
    store(page, settings=Settings(rule_sets=kept))
    other = context.new_page()
    for tab in (page, other):
        tab.goto("")
        phase(tab, "setup")
    open_players(other)
    tick(other, "Hard")
    press(other, "Close")
    expect(page.locator("#setup-alone")).to_contain_text("Hard")
    for tab in (page, other):
        press(tab, "Settings")
    tick(page, "Dark")
    tick(other, "Slow")
    expect(page.get_by_role("radio", name="Slow", exact=True)).to_be_checked()
    expect(other.get_by_role("radio", name="Dark", exact=True)).to_be_checked()
    for tab in (page, other):
        press(tab, "Close")
        open_games(tab)
        press(tab, "House rules")
    press(other, "Delete Nani")
    press(other, "Delete")
    expect(page.locator(".kept-set")).to_have_text(["Dada"])
    press(page, "Dada")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Dada")


def test_the_editor_asks_before_it_drops_or_overwrites_anything(page):
    page.add_init_script("navigator.storage.persist = async () => window.askedToPersist = true")
    store(page, settings=Settings(rule_sets=(RuleSet("Nani", Rules(goal=1)),)))
    page.goto("")
    phase(page, "setup")
    open_games(page)
    press(page, "House rules")
    name = page.get_by_role("textbox", name="Name")
    name.fill("Typed")
    for leave in (
        lambda: page.keyboard.press("Escape"),
        lambda: press(page, "Nani"),
        lambda: page.evaluate("location.hash = 'house=1.100011110003001.4'"),
    ):
        leave()
        expect(page.get_by_role("alertdialog")).to_contain_text("Discard your changes?")
        press(page, "Cancel")
        expect(name).to_have_value("Typed")
    for button in ("Nani", "Discard"):
        press(page, button)
    tick(page, "Bounce back")
    for button in ("Use these rules", "Replace"):
        press(page, button)
    (kept,) = Settings.from_json(stored(page, "settings")).rule_sets
    assert (kept.rules, page.evaluate("askedToPersist")) == (Rules(goal=1, finish="bounce"), True)


def test_play_goes_on_while_the_storage_throws_and_after_it_is_emptied(page):
    open_on(page, late_in_a_duel(), theme="dark")
    page.evaluate(BREAK_STORAGE, True)
    play(page, taps=2)
    expect(page.locator("#toast")).to_contain_text("does not let the game save")
    page.evaluate(BREAK_STORAGE, False)
    page.evaluate("localStorage.clear()")
    assert hurry_to_the_end(page) == "over"
    assert saved_game(page).over
    assert (stored(page, "settings")["theme"], saved_records(page).games) == ("dark", 1)


def test_a_game_that_ends_in_a_full_store_is_written_once_there_is_room(page):
    open_on(page, late_in_a_duel())
    page.evaluate(FILL_STORAGE)
    assert hurry_to_the_end(page) == "over"
    wins, losses, *_ = page.locator("#results .figures dd").all_text_contents()
    assert (int(wins) + int(losses), stored(page, "records")) == (1, None)
    page.evaluate(MAKE_ROOM)
    page.keyboard.press("x")  # Any message will do.
    assert (saved_game(page).over, saved_records(page).games) == (True, 1)
    assert len(stored(page, "history")["games"]) == 1


@pytest.mark.parametrize(
    ("text", "explanation"),
    [('{"version": 1, "over": false', "is damaged"), ('{"version": 7}', "newer version")],
)
def test_an_unreadable_save_is_explained_and_kept_and_the_records_survive(page, text, explanation):
    records = Records()
    records.count(finished_match())
    store(page, game=text, records=records)
    page.goto("?play=1")
    expect(page.get_by_role("alertdialog")).to_contain_text(explanation)
    for name in ("OK", "Menu", "Settings"):
        press(page, name)
    with page.expect_download() as download:
        press(page, "Download it")
    assert json.loads(download.value.path().read_text()) == {"aside.game.1": text}
    assert saved_records(page).games == 1


def test_an_unexpected_exception_offers_a_way_back_with_the_game_intact(page, watch):
    watch.allow("ZeroDivisionError")
    match = late_in_a_duel()
    open_on(page, match)
    python(
        page,
        "from ludo.app.matches.flow import Flow\n"
        "def fail_once(flow, *_, pick=Flow.pick, **named):\n"
        "    type(flow).pick = pick\n"
        "    flow.match.game.position = 1 / 0\n"
        "Flow.pick, result = fail_once, 0",
    )
    page.locator("[data-movable]").last.click()
    assert phase(page, "error")
    press(page, "Continue")
    assert (phase(page, "choose"), tokens(page)) == ("choose", tokens_of(match.game))
    assert hurry_to_the_end(page) == "over"


def test_an_export_moves_everything_and_an_import_can_be_undone(page, new_page, choose_file):
    open_on(page, late_in_a_duel(), theme="dark")
    hurry_to_the_end(page)
    for name in ("Rematch", "Menu", "Settings"):
        press(page, name)
    unfold(page)
    with page.expect_download() as download:
        press(page, "Export")
    resaved = json.dumps(json.loads(download.value.path().read_text()), indent=2)

    device = new_page()
    mine = match_where(a_choice, rules="classic")
    open_on(device, mine)
    press(device, "Menu")
    for encoding in ("utf-16", "utf-8-sig"):
        press(device, "Settings")
        unfold(device)
        choose_file(device, resaved.replace("\n", "\r\n").encode(encoding))
        expect(device.get_by_role("row", name="Unfinished game")).to_contain_text("Duel")
        press(device, "Replace")
        for key in ("settings", "records", "history"):
            assert stored(device, key) == stored(page, key)
    expect(device.locator("html")).to_have_attribute("data-theme", "dark")
    assert saved_game(device).seed == saved_game(page).seed

    press(device, "Settings")
    unfold(device)
    choose_file(device, EXPORT.read_bytes())
    expect(device.locator("#import")).to_contain_text("before your last import will be lost")
    with device.expect_download() as download:
        press(device, "Download it")
    assert json.loads(download.value.path().read_text())["game"]["id"] == mine.id
    for name in ("Cancel", "Undo the import", "Replace", "Continue"):
        press(device, name)
    assert (tokens(device), saved_records(device).games) == (tokens_of(mine.game), 0)


def test_a_wrong_file_is_refused_with_the_cause_and_changes_nothing(page, choose_file):
    open_on(page, late_in_a_duel())
    press(page, "Menu")
    press(page, "Settings")
    unfold(page)
    before = page.evaluate(EVERYTHING)
    for content, cause in [
        (b"name,score\n", "not a Ludo export"),
        (b"", "is empty"),
        (b'["ludo-backup",' + b"[" * 500_000, "is damaged"),
        (b" " * 7_000_000, "limit of 6 MB"),
        (
            EXPORT.read_bytes().replace(b'"seed": 9', b'"seed": 8'),
            "This part of the file is damaged",
        ),
    ]:
        choose_file(page, content)
        expect(page.get_by_role("alertdialog")).to_contain_text(cause)
        press(page, "OK")
    choose_file(page, EXPORT.read_bytes())
    press(page, "Cancel")
    assert page.evaluate(EVERYTHING) == before


def test_links_open_as_the_browser_hands_them_over_after_a_rough_trip(page):
    old = "house=1.100011110003001.4&name=%E0%A4%A8+%26+Jo"
    new = rules_link(RuleSet("न & Jo", Rules(goal=1)))
    for address in (
        f'?utm_source=mail#{old.replace("&", "&amp;")}">.',
        f"?from=chat{quote(f'#{old}', safe='')}",
        f"#{new[:30]} {new[30:]}”).?fbclid=1",
    ):
        page.goto(address)
        expect(page.get_by_role("textbox", name="Name")).to_have_value("न & Jo")
        assert "house" not in page.url
