"""Random input, reloads, a second tab and an unruly storage never break a game."""

from random import Random

import pytest

from e2e.player import phase, tokens
from e2e.scenes import (
    BREAK_STORAGE,
    DESKTOP,
    FILL_STORAGE,
    FRAME,
    HIDE,
    MAKE_ROOM,
    PHONE,
    open_on,
    saved_game,
    saved_records,
    skip_the_middle,
    tokens_of,
)
from ludo.app.storage.settings import Settings

KEYS = ["Space", "Enter", "ArrowLeft", "ArrowRight", "1", "2", "r", "u", "b", "h", "p", "Tab"]


def mischief(page, random):
    luck, size = random.random(), page.viewport_size
    if luck < 0.25:
        page.keyboard.press(random.choice(KEYS))
    elif luck < 0.4:
        page.keyboard.press("Escape")
    elif luck < 0.6:
        x, y = random.uniform(0, size["width"]), random.uniform(0, size["height"])
        page.mouse.click(x, y, click_count=random.randint(1, 2))
    elif luck < 0.9:
        centre = """selector => {
            const box = document.querySelector(selector)?.getBoundingClientRect();
            return box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
        }"""
        page.mouse.click(*page.evaluate(centre, random.choice(["#die", "[data-movable]"])))
    elif luck < 0.95:
        page.set_viewport_size(random.choice([PHONE, FRAME, DESKTOP]))
    elif luck < 0.985:
        page.evaluate(HIDE, True)
        page.evaluate(HIDE, False)
    else:
        page.reload()
        phase(page, "roll", "choose", "busy", "paused", "setup", "over")


def upset_storage(page, random):
    match random.randrange(5):
        case 0:
            page.evaluate(BREAK_STORAGE, False)
            page.evaluate(random.choice([FILL_STORAGE, "localStorage.clear()"]))
        case 1:
            page.evaluate(BREAK_STORAGE, True)
        case _:
            mend_storage(page)


def mend_storage(page):
    page.evaluate(BREAK_STORAGE, False)
    page.evaluate(MAKE_ROOM)


@pytest.mark.parametrize(
    ("seed", "rules", "speed", "unruly"),
    [(1, "duel", "fast", False), (2, "quick", "instant", True)],
)
def test_a_game_survives_a_monkey(new_page, new_context, seed, rules, speed, unruly):
    page = new_context().new_page() if unruly else new_page()
    match = Settings(rules=rules).new_match(seed)
    match.dice = "random"
    open_on(page, match, f"speed={speed}&rules={rules}")
    random, tabs = Random(seed), [page]
    if unruly:
        tabs.append(page.context.new_page())
        tabs[1].goto(page.url)
        phase(tabs[1], "roll", "choose", "busy")
    for tab in tabs:
        tab.on("filechooser", lambda _: None)
    for _ in range(25):
        tab = random.choice(tabs)
        if unruly:
            upset_storage(tab, random)
            tab.evaluate("document.querySelector('#stale .primary')?.click()")
        for _ in range(10):
            mischief(tab, random)
            assert "error" not in [each.evaluate("document.body.dataset.phase") for each in tabs]
    for tab in reversed(tabs):
        mend_storage(tab)
        tab.evaluate(HIDE, True)
    for tab in tabs[1:]:
        tab.close()

    # Wherever the monkey left things, the stored game goes on to a legal end.
    page.goto("?play=1&speed=instant&rules=quick")
    now = phase(page, "roll", "choose", "over")
    now = now if now == "over" else skip_the_middle(page)
    game = saved_game(page)
    assert (now, game.over, tokens(page)) == ("over", True, tokens_of(game))
    finished = page.evaluate("JSON.parse(localStorage['ludo.history']).games.map(g => g.save)")
    assert saved_records(page).games == sum("dice" not in save for save in finished)
