"""Play by keyboard, by screen reader and with reduced motion."""

import re

from playwright.sync_api import expect

from e2e.player import phase
from e2e.scenes import a_choice, match_where, open_frozen, open_on, saved_game, stored
from ludo.app.matches.match import Match
from ludo.app.table.narration import outcome, rolled

SHORT_GAME = "?speed=instant&seed=3&rules=quick&seats=2"
FOCUS = """() => {
    const focused = document.activeElement;
    const visible = focused.matches(":focus-visible") && getComputedStyle(focused).outlineWidth;
    return visible == "3px" && (focused.id || focused.dataset.key || focused.innerText);
}"""
OVERHEAR = """window.heard = [];
new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
    if (target.role == "log") addedNodes.forEach((node) => heard.push(node.textContent));
})).observe(document, { childList: true, subtree: true })"""


def test_a_whole_game_by_keyboard_with_the_focus_always_visible(page):
    page.goto(SHORT_GAME)
    phase(page, "setup")
    page.keyboard.press("Enter")
    choices = 0
    while (now := phase(page, "roll", "choose", "over")) != "over":
        assert page.evaluate(FOCUS) == ("die" if now == "roll" else "1")
        if now == "roll":
            page.keyboard.press("Space")
            continue
        choices += 1
        before = saved_game(page)
        if choices == 1:
            page.keyboard.press("Escape")
            assert (phase(page, "paused"), page.evaluate(FOCUS)) == ("paused", "Resume")
            page.keyboard.press("Enter")
            assert page.evaluate(FOCUS) == "1"
        if choices % 2:
            page.keyboard.press("ArrowRight")
            assert (page.evaluate(FOCUS), page.locator(".preview .route").count()) == ("2", 1)
        page.keyboard.press("Enter" if choices % 2 else "2")
        assert saved_game(page).turns[len(before.turns)].move == before.pending.moves[1]
    assert (page.evaluate(FOCUS), choices > 5) == ("results-title", True)


def test_a_whole_game_by_roles_and_names_announces_each_roll_and_move_once(page):
    page.add_init_script(OVERHEAR)
    page.goto(SHORT_GAME)
    expect(page.get_by_role("button", name="Together here")).to_be_enabled()
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    results = page.get_by_role("dialog", name=re.compile("wins?!"))
    choices = page.get_by_role("button", name=re.compile(r"^\d: From .+ to .+, (safe|in d|out of)"))
    latest = page.get_by_role("main").get_by_role("log").get_by_role("paragraph").last
    prompt = latest.filter(has_text=re.compile("Your turn|Pick a token"))
    while True:
        prompt.or_(results).first.wait_for(state="attached")
        if results.count():
            break
        if choices.count():
            choices.last.dispatch_event("click")  # As a screen reader presses it.
        else:
            page.get_by_role("button", name="Roll").press("Enter")

    match = Match.from_json(stored(page, "game"))
    told = [
        sentence
        for turn in match.game.turns
        for sentence in (rolled(match, turn.before, turn.roll), outcome(match, turn))
    ]
    heard = page.evaluate("heard")
    assert [sentence for sentence in heard if sentence in set(told)] == told


def test_one_key_reads_the_position(page):
    open_on(page, match_where(a_choice))
    page.keyboard.press("b")
    expect(page.get_by_role("main").get_by_role("log")).to_contain_text(
        re.compile(r"You: square \d+ \(.*Tom \(Green\): .*in the yard")
    )


def test_with_reduced_motion_nothing_is_animated(new_page):
    page = new_page(reduced_motion="reduce")
    open_frozen(page, match_where(a_choice))
    assert page.evaluate("document.getAnimations().length") == 0
    page.locator("[data-movable]").last.click()
    assert page.evaluate("document.getAnimations().length") == 0
