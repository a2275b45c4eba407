"""A whole game of American, of Pachisi and of Horses, by real clicks."""

import pytest
from playwright.sync_api import expect

from e2e.player import click_to_the_end, phase, play, tokens
from e2e.scenes import saved_game, tokens_of

SHORT_GAMES = {"american": 537, "pachisi": 4351, "horses": 783}
"""Seeds that need few taps."""


@pytest.mark.parametrize("rules", SHORT_GAMES)
def test_a_whole_game_ends_with_its_tokens_where_the_record_says(new_page, rules):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page.goto(f"?play=1&speed=instant&seats=2&level=normal&rules={rules}&seed={SHORT_GAMES[rules]}")
    phase(page, "roll")
    assert click_to_the_end(page) == "over"
    game = saved_game(page)
    assert (game.rules.board, game.over, tokens(page)) == (rules, True, sorted(tokens_of(game)))
    expect(page.locator("#results")).to_be_visible()


def test_cowries_are_thrown_and_a_roll_is_declined(page):
    page.goto("?play=1&speed=instant&seats=2&rules=pachisi&seed=1")
    expect(page.locator("#die .cowries span")).to_have_count(6)
    while play(page, taps=1) != "choose":
        pass
    rolls = len(saved_game(page).turns)
    page.click("#decline")
    assert saved_game(page).turns[rolls].move.start is None


def test_two_colours_each_are_played_from_the_switch_to_the_podium(new_page):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page.goto("?speed=instant&rules=nigerian&seed=5935")
    phase(page, "setup")
    page.click("#setup-alone")
    page.check("#two-colours")
    expect(page.locator(".sitter")).to_have_count(2)
    page.click("#play-table")
    phase(page, "roll")
    expect(page.locator(".player")).to_have_count(2)
    assert click_to_the_end(page) == "over"
    game = saved_game(page)
    assert (game.holdings, tokens(page)) == (((0, 2), (1, 3)), sorted(tokens_of(game)))
    expect(page.locator(".podium li")).to_have_count(2)
    expect(page.locator(".podium .winner .chip")).to_have_count(2)
