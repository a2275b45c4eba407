"""The coach during a game: the tour, hints and the danger overlay."""

import re

from playwright.sync_api import expect

from e2e.player import QUICK_GAME, phase, play, python
from e2e.scenes import PHONE, a_choice, match_where, open_on, press, saved_game, stored
from ludo.ai.coach.choices import weigh_options
from ludo.ai.coach.danger import danger
from ludo.ai.thinking import finish
from ludo.app.coach.numbers import percent, percents
from ludo.app.coach.reasons import advice, compare
from ludo.engine.engines import engine_for

WEIGHTS = re.compile(r"/duel\.bin")
LOADED = "import sys; result = sorted(name for name in sys.modules if 'coach.' in name)"


def badges(page):
    return sorted(page.locator("#board .badge").all_text_contents())


def risks_in(decision):
    return finish(danger(engine_for(decision.rules), decision.position, 0))


def a_risky_choice(decision):
    return a_choice(decision) and max(risks_in(decision).values(), default=0) > 0.15


def test_the_tour_is_offered_once_and_never_in_the_way(page):
    page.set_viewport_size(PHONE)
    page.goto(QUICK_GAME)
    assert phase(page, "roll") == "roll"
    expect(page.get_by_role("button", name="Take a tour")).to_be_visible()
    for control in page.locator("#die, [data-seat='0'], #menu-button, #hint").all():
        control.hover(trial=True)
    assert python(page, LOADED) == [
        "ludo.app.coach.advice",
        "ludo.app.coach.doors",
        "web.coach.doors",
    ]
    play(page, taps=6)
    expect(page.locator("#tour-offer")).to_have_count(0)
    page.reload()
    phase(page, "roll", "choose")
    expect(page.locator("#tour-offer")).to_have_count(0)


def test_the_tour_by_keyboard_points_at_the_real_board(page):
    page.set_viewport_size(PHONE)
    page.goto(QUICK_GAME)
    phase(page, "roll")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    drawn = []
    for step in range(1, 6):
        expect(page.get_by_role("dialog", name=f"Step {step} of 5")).to_be_visible()
        drawn.append(page.locator("#board .advice").count())
        page.keyboard.press("Enter")
    assert drawn == [1, 1, 8, 0, 0]
    assert phase(page, "roll") == "roll"
    page.keyboard.press("Space")
    assert saved_game(page).record.steps


def test_danger_and_a_hint_by_keyboard(page):
    page.set_viewport_size(PHONE)
    match = match_where(a_risky_choice)
    decision, engine = match.game.pending, match.game.engine
    open_on(page, match)
    heard = page.locator("#game .live")
    assert badges(page) == []

    page.keyboard.press("d")
    expect(page.locator("#danger")).to_have_attribute("aria-pressed", "true")
    expect(heard).to_contain_text(re.compile(r"In danger: square \d+: \d+%"))
    assert badges(page) == sorted(map(percent, risks_in(decision).values()))
    assert not stored(page, "game").get("assisted")

    page.keyboard.press("h")
    press(page, "Cancel")
    assert not stored(page, "game").get("assisted")
    page.keyboard.press("h")
    page.keyboard.press("Enter")
    options = finish(weigh_options(engine, decision.position, decision.roll))
    found = finish(compare(engine, decision.position, options)).contrast
    expect(page.locator("#status")).to_contain_text(advice(engine, found))
    expect(heard).to_contain_text(advice(engine, found))
    assert badges(page) == []
    page.locator("#why").press("Enter")
    expect(page.locator("#hint-details .contrast figure")).to_have_count(2)
    assert sorted(page.locator("dialog .badge").all_text_contents()) == sorted(
        percents(options.chances)
    )
    page.keyboard.press("Escape")
    assert stored(page, "game").get("assisted")
    assert phase(page, "choose") == "choose"

    page.keyboard.press("d")
    page.keyboard.press("d")
    expect(page.locator("#board .badge").first).to_be_attached()
    assert badges(page) == sorted(map(percent, risks_in(decision).values()))
    page.keyboard.press("h")
    expect(page.locator("#board .advice")).to_have_count(1)

    page.keyboard.press(str(options.best + 1))
    assert saved_game(page).turns[len(match.game.turns)].move == options.moves[options.best]
    expect(page.locator("#board .advice")).to_have_count(0)
    page.keyboard.press("d")
    assert badges(page) == []


def test_a_hint_that_cannot_load_says_so_and_costs_nothing(page, watch):
    watch.allow("Failed to load resource")
    open_on(page, match_where(a_choice))
    page.route(WEIGHTS, lambda route: route.abort())
    page.click("#hint")
    press(page, "Yes")
    expect(page.locator("#toast")).to_contain_text("The coach could not be loaded")
    assert not stored(page, "game").get("assisted")
    page.unroute(WEIGHTS)
    page.click("#hint")
    press(page, "Yes")
    expect(page.locator("#why")).to_be_visible()
