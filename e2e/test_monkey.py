"""Random taps, keys, resizes, pauses and reloads never break a game."""

from random import Random

import pytest

from e2e.player import phase, play, tokens
from e2e.scenes import DESKTOP, FRAME, HIDE, PHONE, open_on, saved_game, saved_records, tokens_of
from ludo.app.settings import Settings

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


@pytest.mark.parametrize(("seed", "rules", "speed"), [(1, "duel", "fast"), (2, "quick", "instant")])
def test_a_game_survives_a_monkey(page, seed, rules, speed):
    page.on("filechooser", lambda _: None)
    match = Settings(rules=rules).new_match(seed)
    match.dice = "random"
    open_on(page, match, f"speed={speed}&rules={rules}")
    random = Random(seed)
    for _ in range(250):
        mischief(page, random)
        assert page.get_attribute("body", "data-phase") != "error"

    # Wherever the monkey left things, the stored game goes on to a legal end.
    page.goto("?play=1&speed=instant&rules=quick")
    now = play(page)
    game = saved_game(page)
    assert (now, game.over, tokens(page)) == ("over", True, tokens_of(game))
    finished = page.evaluate("JSON.parse(localStorage['ludo.history']).games.map(g => g.save)")
    assert saved_records(page).games == sum(save["dice"] == "random" for save in finished)
