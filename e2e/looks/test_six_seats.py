"""Six cards and a real die's keypad on a short screen."""

import json

from e2e.player import phase
from ludo.app.storage.settings import Settings
from tests.visitor import shelf_with


def test_a_short_screen_says_roll_again_above_the_whole_keypad(page):
    match = Settings(rules="classic", own_die=True).seating(6).new_match()
    match.game.play(match.game.enter_roll(6).moves[0])
    page.set_viewport_size({"width": 640, "height": 360})
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(shelf_with(game=match))})")
    page.goto("?play=1")
    phase(page, "roll")
    line, keypad, card = (page.locator(s).bounding_box() for s in ("#status p", "#keypad", ".on-5"))
    assert page.inner_text("#status p span").startswith("Roll again!")
    assert line["height"] >= 12 and line["width"] >= 80
    assert card["y"] + card["height"] <= line["y"] < keypad["y"] <= 360 - keypad["height"]
