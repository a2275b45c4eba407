"""Stacks, Easy to see and cards that face sideways, as a phone draws them."""

from playwright.sync_api import expect

from e2e.checks import cut_off
from e2e.player import phase, tokens
from e2e.scenes import FRAME, a_choice, match_where, open_frozen, open_on, saved_game, tokens_of
from ludo.app.matches.player import Player

PHONE = {"width": 360, "height": 740}
WIDTHS = "all => all.map(each => each.offsetWidth)"

COUNTS = "all => all.map(token => token.lastElementChild.getAttribute('data-size'))"


def a_stack_may_move(decision):
    hand = decision.position.tokens[decision.position.turn]
    stacks = [move for move in decision.moves if move.start >= 0 and hand.count(move.start) == 3]
    return bool(stacks) and stacks[0].end not in hand


def test_a_stack_counts_its_tokens_and_each_can_be_clicked(new_page):
    match = match_where(lambda d: a_choice(d) and a_stack_may_move(d), rules="points")
    hand = match.game.position.tokens[seat := match.game.position.turn]
    page = new_page(viewport=PHONE)
    open_frozen(page, match)
    stack = page.locator(f'[data-seat="{seat}"][data-progress="{max(hand, key=hand.count)}"]')
    assert (stack.locator("svg:visible").count(), stack.evaluate_all(COUNTS)) == (
        1,
        ["3", None, None],
    )
    for token in stack.all():
        token.click(trial=True)
    before = page.inner_text("#status")
    stack.last.click()
    assert (phase(page, "busy"), stack.evaluate_all(COUNTS)) == ("busy", ["2", None])
    assert tokens(page) == tokens_of(saved_game(page))
    expect(page.locator("#status")).not_to_have_text(before, use_inner_text=True)


def test_high_contrast_brings_large_buttons_and_a_sideways_die_keeps_its_size(new_page):
    family = (Player("person"),) * 4
    match = match_where(lambda d: len(d.moves) == 4, rules="quick", full_table=family)
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    open_on(page, match, tabletop=True)
    buttons = page.locator("#moves button")
    expect(buttons).to_have_count(0)
    page.emulate_media(contrast="more")
    expect(buttons).to_have_count(4)
    for size in (FRAME, PHONE):
        page.set_viewport_size(size)
        boxes = [each.bounding_box() for each in buttons.all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 56
        assert len(set(page.locator("#game .cube").evaluate_all(WIDTHS))) == 1
        assert cut_off(page) == []
    buttons.last.click()
    assert saved_game(page).turns[len(match.game.turns)].move == match.game.pending.moves[-1]
