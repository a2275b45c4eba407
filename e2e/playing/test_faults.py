"""Faults that players meet in other Ludo games. Layout and storage have their own files."""

import pytest
from playwright.sync_api import expect

from e2e.player import hurry_to_the_end, phase, tokens
from e2e.scenes import (
    FRAME,
    HIDE,
    PHONE,
    a_choice,
    a_late_choice,
    match_where,
    open_frozen,
    open_on,
    press,
    saved_game,
    saved_records,
    the_winning_roll,
    tokens_of,
)
from ludo.app.games.layout import layout_for
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.engine.games.ludo import LUDO

centre_of = layout_for(LUDO).centre_of
MOVING = "[...document.querySelectorAll('.token, .cube')].some(e => e.getAnimations().length)"


def token(page, seat, progress):
    return page.locator(f'[data-seat="{seat}"][data-progress="{progress}"]').first


def test_tapping_the_die_again_gives_one_roll(page):
    open_frozen(page, Settings().new_match(1))
    page.dblclick("#die")
    page.clock.run_for(600)
    page.click("#die")
    assert len(saved_game(page).record.steps) == 1


def test_an_overshoot_by_the_last_token_passes_the_turn_with_the_reason(page):
    match = match_where(lambda d: d.position.tokens[0] == (54, 56, 56, 56) and d.roll == 5)
    open_frozen(page, match)
    page.clock.run_for(1000)
    expect(page.locator("#status")).to_contain_text("the centre needs exactly 2")
    page.clock.run_for(300)
    expect(page.locator("#status")).to_contain_text("Tom to play")


def test_a_6_cannot_move_a_token_in_the_home_column_which_shakes_and_says_why(page):
    match = match_where(lambda d: a_choice(d) and d.roll == 6 and 53 in d.position.tokens[0])
    open_frozen(page, match)
    expect(token(page, 0, 53)).not_to_have_attribute("data-movable", "")
    token(page, 0, 53).evaluate("t => { t.firstChild.animate = () => { t.shaken = true } }")
    token(page, 0, 53).click()
    expect(page.locator("#status")).to_contain_text("the centre needs exactly 3")
    assert token(page, 0, 53).evaluate("t => t.shaken")
    assert (phase(page, "choose"), saved_game(page).turns) == ("choose", match.game.turns)


def test_each_movable_token_of_a_mixed_stack_can_be_picked_by_touch(new_context):
    def crowd(decision):
        hands = decision.position.tokens
        others = sum(centre_of(s, p) == centre_of(1, 8) for s in (0, 2, 3) for p in hands[s])
        return a_choice(decision) and hands[1].count(8) == 2 and others

    match = match_where(crowd, rules="classic")
    page = new_context(viewport=PHONE, has_touch=True).new_page()
    match.assisted = True
    open_frozen(page, match)
    for index in range(2):
        page.locator('[data-movable][data-progress="8"]').nth(index).tap()
        assert [turn.move.start for turn in saved_game(page).turns[len(match.game.turns) :]] == [8]
        press(page, "Undo")


def test_a_tap_beside_a_token_picks_it_and_hovering_shows_the_capture(page):
    match = match_where(lambda d: a_choice(d) and len(d.moves) == 2 and d.moves[1].captures)
    move = match.game.pending.moves[1]
    open_frozen(page, match)
    token(page, 0, move.start).hover()
    expect(page.locator(".preview .strike")).to_have_count(1)
    box = token(page, 0, move.start).bounding_box()
    page.mouse.click(box["x"] - 1, box["y"] - 1)
    assert saved_game(page).turns[-1].move == move


@pytest.mark.parametrize("moment", ["after a roll", "during a hop", "in the computer's turn"])
def test_a_reload_keeps_the_game_and_its_roll(page, moment):
    match = match_where(a_choice, computer=moment == "in the computer's turn")
    open_frozen(page, match)
    if moment == "during a hop":
        page.locator("[data-movable]").last.click()
        page.clock.run_for(200)
    before = saved_game(page)
    page.clock.resume()
    page.reload()
    phase(page, "setup")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 600"))
    press(page, "Continue")
    assert (saved_game(page).to_record(), tokens(page)) == (before.to_record(), tokens_of(before))


@pytest.mark.parametrize("seat", [0, 3])
def test_a_win_from_any_seat_is_counted_once_however_often_the_results_reload(page, seat):
    table = [Player("hard")] * 3
    table.insert(seat, Player("person"))
    open_on(page, match_where(the_winning_roll, rules="classic", full_table=tuple(table)))
    phase(page, "over")
    page.evaluate("history.replaceState(null, '', '?')")
    page.reload()
    phase(page, "over")
    expect(page.locator("#results h2")).to_have_text("You win!")
    ((table, score),) = saved_records(page).scores.items()
    assert (table.level, score.wins, score.losses) == ("hard", 1, 0)


def test_a_pause_in_mid_hop_stops_everything_and_play_goes_on(page):
    open_frozen(page, match_where(a_choice))
    for pause, resume in (
        (lambda: press(page, "Menu"), lambda: press(page, "Resume")),
        (lambda: page.evaluate(HIDE, True), lambda: page.evaluate(HIDE, False)),
    ):
        while phase(page, "roll", "choose") == "roll":
            page.click("#die", force=True)
            page.clock.run_for(60_000)
        page.locator("[data-movable]").last.click()
        page.clock.run_for(100)
        pause()
        phase(page, "paused")
        before = saved_game(page)
        page.clock.run_for(60_000)
        assert saved_game(page).to_record() == before.to_record()
        assert tokens(page) == tokens_of(before) and not page.evaluate(MOVING)
        resume()
        page.clock.run_for(60_000)
    assert phase(page, "roll", "choose")


def test_a_new_game_while_the_computer_thinks_gets_no_move_from_the_old_one(page):
    open_frozen(page, match_where(a_choice, computer=True, level="hard"))
    for name in ("Menu", "New game", "Cancel", "New game", "New game", "Play"):
        press(page, name)
    page.clock.run_for(60_000)
    assert (phase(page, "roll"), saved_game(page).turns) == ("roll", [])
    assert {progress for _, progress in tokens(page)} == {-1}


def test_rotating_in_mid_hop_leaves_the_game_alone_and_tokens_on_their_squares(new_page):
    page = new_page(viewport=PHONE)
    open_frozen(page, match_where(a_choice))
    page.locator("[data-movable]").last.click()
    before = saved_game(page)
    page.set_viewport_size(FRAME)
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    move = before.turns[-1].move
    board, box = page.locator(".tokens").bounding_box(), token(page, 0, move.end).bounding_box()
    x, y = ((box[at] + box["width"] / 2 - board[at]) / board["width"] * 15 for at in "xy")
    assert (x, y) == pytest.approx(centre_of(0, move.end), abs=0.3)
    assert board["height"] > 330
    assert saved_game(page).to_record() == before.to_record()


def test_a_finished_seat_never_rolls_again_while_the_others_play_on(page):
    match = match_where(lambda d: d.moves[0].position.finished == (1,), rules="popular")
    open_on(page, match)
    assert hurry_to_the_end(page) == "over"
    later = saved_game(page).turns[len(match.game.turns) + 1 :]
    assert {turn.before.turn for turn in later} == {0, 2, 3}
    expect(page.locator("#results tbody small")).to_have_text(["1st", "2nd", "3rd", "4th"])


def test_undo_asks_once_and_keeps_the_game_out_of_the_streak(page):
    match = match_where(a_late_choice)
    open_on(page, match)
    page.locator("[data-movable]").last.click()
    phase(page, "roll", "choose")
    press(page, "Undo")
    press(page, "Yes")
    phase(page, "choose")
    assert saved_game(page).to_record() == match.game.to_record()
    hurry_to_the_end(page)
    (score,) = saved_records(page).scores.values()
    assert (score.games, score.assisted, score.best_streak) == (1, 1, 0)
