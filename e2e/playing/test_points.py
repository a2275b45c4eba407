"""A whole game of Points, by real clicks."""

from playwright.sync_api import expect

from e2e.player import click_to_the_end, phase, play, tokens
from e2e.scenes import choose_game


def test_points_is_played_from_the_title_to_its_scores(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("?speed=instant&seed=1")
    phase(page, "setup")
    choose_game(page, "points")
    page.click("#play")
    phase(page, "roll")
    expect(page.locator(".player.seat-1 .score")).to_have_accessible_name("0 points, 20 turns left")
    assert any(play(page, taps=1) == "choose" for _ in range(10))
    expect(page.locator("#board .stake.won").first).to_be_visible()
    assert click_to_the_end(page) == "over"
    scores = [
        sum(at + 56 * (at == 56) for owner, at in tokens(page) if owner == seat)
        for seat in range(4)
    ]
    expect(page.locator("#board .dial text")).to_have_text([str(score) for score in scores])
    ranked = [str(score) for score in sorted(scores, reverse=True)]
    expect(page.locator("#results tbody td:first-of-type")).to_have_text(ranked)
