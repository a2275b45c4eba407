"""One tap does one thing, the one that was meant. Back never traps."""

import pytest
from playwright.sync_api import expect

from e2e.player import phase, play, tokens
from e2e.scenes import (
    PHONE,
    a_choice,
    match_where,
    open_frozen,
    open_on,
    press,
    saved_game,
    stored,
    the_winning_roll,
)
from ludo.app.storage.settings import Settings

COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_late_tap_or_space_does_not_start_a_rematch(new_page):
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    match = match_where(lambda d: the_winning_roll(d) and len(d.moves) == 1)
    open_frozen(page, match)
    while not page.locator("#results").count():
        page.clock.run_for(200)
    page.mouse.click(*middle(page.locator("#rematch")))
    page.clock.run_for(1000)
    page.keyboard.press("Space")
    assert (phase(page, "over"), stored(page, "game")["id"]) == ("over", match.id)
    page.mouse.click(*middle(page.locator("#rematch")))
    assert phase(page, "roll") == "roll"


def test_the_second_half_of_a_double_tap_presses_nothing_new(new_page):
    page = new_page(hasty=True, reduced_motion="reduce")
    open_frozen(page, match_where(a_choice))
    page.clock.run_for(500)
    page.keyboard.press("p")
    # The answer covers the whole window, so it lies wherever the question was asked.
    page.add_style_tag(content="#question .primary { position: fixed; inset: 0 }")
    page.get_by_role("button", name="New game").dblclick()
    expect(page.locator("#question")).to_be_visible()
    page.clock.run_for(500)
    page.mouse.down()
    page.mouse.up()
    assert phase(page, "setup") == "setup"


def test_a_tap_on_a_rivals_token_captures_it(page):
    match = match_where(lambda d: a_choice(d) and len(d.moves) > 2 and d.moves[1].captures)
    move = match.game.pending.moves[1]
    open_frozen(page, match)
    seat, progress = move.captures[0]
    page.locator(f'[data-seat="{seat}"][data-progress="{progress}"]').click()
    assert saved_game(page).turns[-1].move == move


def test_undo_says_how_far_it_went_and_redo_returns(page):
    match = match_where(a_choice)
    match.assisted = True
    open_on(page, match)
    play(page, taps=1)
    ahead, rolls = tokens(page), len(saved_game(page).turns) - len(match.game.turns)
    press(page, "Undo")
    expect(page.locator("#status")).to_contain_text(f"Went back {rolls} roll")
    press(page, "Redo")
    assert tokens(page) == ahead
    expect(page.locator("#redo")).to_be_hidden()


def test_space_rolls_after_a_click_on_the_shield(page):
    open_frozen(page, Settings().new_match(1))
    page.click("#danger")
    page.keyboard.press("Space")
    assert (stored(page, "settings")["danger"], bool(saved_game(page).pending)) == (True, True)


def test_the_log_holds_the_whole_game(page):
    match = match_where(lambda d: a_choice(d) and d.position.tokens[0].count(56) == 2)
    open_on(page, match)
    press(page, "Move log")
    assert page.locator("#move-log li").count() == len(match.game.turns) > 60


@pytest.mark.usefixtures("context")  # A tab that another has opened has nothing to go back to.
@pytest.mark.parametrize("dialogs", [[], ["Menu", "Settings"]])
def test_back_closes_each_dialog_then_pauses_then_leaves(page, dialogs):
    page.goto("?speed=instant&seed=1")
    phase(page, "setup")
    for name in ("Play", *dialogs):
        press(page, name)
    for left in (*reversed(range(len(dialogs))), 1):
        page.evaluate("history.back()")
        expect(page.locator("dialog[open]")).to_have_count(left)
    assert phase(page, "paused") == "paused"
    page.go_back()
    assert page.url == "about:blank"


def test_the_screen_is_kept_awake_only_while_there_is_nothing_to_tap(page):
    page.add_init_script(COUNT_LOCKS)
    open_frozen(page, match_where(a_choice, computer=True))
    assert (phase(page, "busy"), page.evaluate("locks")) == ("busy", 1)
    page.clock.run_for(60_000)
    assert (phase(page, "roll"), page.evaluate("locks")) == ("roll", 0)
