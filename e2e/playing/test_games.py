"""Whole games, by real clicks."""

import pytest
from playwright.sync_api import expect

from e2e.player import click_to_the_end, hurry_to_the_end, phase, play_an_opening, tokens
from e2e.scenes import (
    PHONE,
    choose_game,
    match_where,
    open_frozen,
    open_on,
    open_players,
    press,
    rewound_from_the_end,
    saved_game,
    saved_records,
    skip_the_middle,
    store,
    stored,
    tick,
    tokens_of,
    unfold,
)
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.app.table.narration import verdict


def open_title(page, query="speed=instant&seed=1"):
    page.goto(f"?{query}")
    phase(page, "setup")


def finish(page, way=hurry_to_the_end):
    """Plays to the end, and holds the screen to the stored game."""
    assert way(page) == "over"
    match = Match.from_json(stored(page, "game"))
    assert tokens(page) == tokens_of(match.game)
    expect(page.locator("#results h2")).to_have_text(verdict(match))
    seats = match.game.engine.standings(match.game.position)
    tallies = [str(figure) for seat in seats for figure in match.tally(seat)]
    expect(page.locator("#results tbody td")).to_have_text(tallies)
    return match


def seat(page, colour, kind):
    page.get_by_role("button", name=f"Who plays {colour}?").click()
    page.locator("#seat").get_by_role("button", name=kind).click()


@pytest.mark.parametrize(
    ("level", "way"), [("Easy", click_to_the_end), ("Master", skip_the_middle)]
)
def test_a_duel_reaches_the_records_and_offers_a_rematch(page, level, way):
    open_title(page, "speed=instant")
    open_players(page)
    tick(page, level)
    press(page, "Play")
    match = finish(page, way)
    assert match.players == {0: Player("person"), 2: Player(level.lower())}
    won = 0 in match.game.winners
    figures = ["1", "0", "100%", "1", "1"] if won else ["0", "1", "0%", "0", "0"]
    expect(page.locator("#results .figures dd")).to_have_text(figures)

    press(page, "Rematch")
    assert phase(page, "roll") and saved_game(page).seed != match.game.seed
    assert {progress for _, progress in tokens(page)} == {-1}
    assert saved_records(page).games == 1


def test_classic_with_three_seats(page):
    open_title(page)
    choose_game(page, "classic")
    open_players(page)
    seat(page, "Green", "Nobody")
    press(page, "Play")
    match = finish(page, skip_the_middle)
    assert (len(match.players), match.people, match.game.first) == (3, [1], 1)
    assert stored(page, "records") is None  # The seed was fixed.


SHORT_GAMES = {"german": 4500, "danish": 592, "parchis": 1492, "nigerian": 225}
"""Seeds that need few taps."""


@pytest.mark.parametrize(("rules", "seats"), [*((r, 2) for r in SHORT_GAMES), ("nigerian", 6)])
def test_each_regional_game_on_a_phone(new_page, rules, seats):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    open_title(page, f"speed=instant&seed={SHORT_GAMES[rules]}&seats={seats}")
    choose_game(page, rules)
    press(page, "Play")
    match = finish(page, click_to_the_end if seats == 2 else skip_the_middle)
    assert (match.preset, len(match.players)) == (rules, seats)


def test_two_dice_by_a_tap_on_a_landing_spot_and_by_keys(page):
    def two_tokens_out(decision):
        starts = {move.start for move in decision.moves}
        return len(decision.moves) == 6 and len(starts) == 2 and min(starts) > 0

    match = match_where(two_tokens_out, rules="nigerian")
    moves = match.game.pending.moves
    open_on(page, match)
    expect(page.locator("[data-count]")).to_have_count(0)
    page.keyboard.press("2")
    expect(page.locator("[data-count]")).to_have_text([str(move.count) for move in moves[3:]])
    expect(page.locator("[data-count]").first).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-count]").nth(1)).to_be_focused()
    label = page.locator(".overlay .count").last.bounding_box()
    page.mouse.click(label["x"] + label["width"] / 2, label["y"] + label["height"] / 2)
    assert saved_game(page).turns[len(match.game.turns)].move == moves[-1]


def test_a_jump_and_a_capture_are_animated_to_the_right_places(page):
    def leaps_onto_a_rival(decision):
        return len(decision.moves) > 1 and decision.moves[-1].leaps and decision.moves[-1].captures

    match = match_where(leaps_onto_a_rival, rules="danish")
    move = match.game.pending.moves[-1]
    open_frozen(page, match)
    page.locator(f'[data-movable][data-progress="{move.start}"]').last.click(force=True)
    expect(page.locator("#status")).to_contain_text("A star!")
    match.game.play(move)
    assert tokens(page) == tokens_of(match.game)
    assert page.locator(".sparks .ring").count() == len(move.captures)


def test_two_people_at_one_screen_keep_their_names_as_text_and_stay_out_of_the_records(page):
    names = {"Red": "<b>x</b>", "Yellow": "زينب 🎲"}
    open_title(page, "speed=instant&rules=quick")
    open_players(page)
    for colour in ("Cyan", "Green", "Yellow"):
        seat(page, colour, "Nobody")
    expect(page.get_by_role("alert")).to_have_text("At least two colours must play.")
    seat(page, "Yellow", "Chef")
    for colour, name in names.items():
        page.get_by_label(f"Name for {colour}").fill(name)
    press(page, "Play")
    assert finish(page, skip_the_middle).people == [1, 3]
    for name in names.values():
        expect(page.locator("#players")).to_contain_text(name)
        expect(page.locator("#results table")).to_contain_text(name)
    assert page.locator("b", has_text="x").filter(has_not_text="<b>").count() == 0
    assert saved_records(page).games == 0


def test_teams_with_a_level_for_each_computer(page):
    open_title(page, "speed=instant&seed=2&rules=teams&level=easy")
    open_players(page)
    seat(page, "Yellow", "Hard")
    press(page, "Play")
    match = finish(page, skip_the_middle)
    assert [player.kind for player in match.players.values()] == ["easy", "person", "easy", "hard"]
    assert len(match.game.winners) == 2


def test_a_game_with_the_animations_on_by_touch(new_context):
    page = new_context(viewport=PHONE, has_touch=True).new_page()
    table = (Player("nobody"), Player("person"), Player("nobody"), Player("computer"))
    settings = Settings(rules="quick", full_table=table)
    store(page, settings=settings, game=rewound_from_the_end(settings.new_match(3), 10))
    page.add_init_script("""const { animate } = Element.prototype; window.animated = new Set();
        addEventListener("animationstart", (event) => animated.add(event.animationName));
        Element.prototype.animate = function (...all) {
            animated.add(this.classList[0]);
            return animate.apply(this, all);
        }""")
    open_title(page, "speed=fast")
    page.tap("#continue")
    while (now := phase(page, "roll", "choose", "over")) != "over":
        page.locator("#die" if now == "roll" else "[data-movable]").last.tap()
    finish(page)
    assert {"tumble", "token"} <= set(page.evaluate("[...animated]"))


def test_the_next_visit_remembers_the_choice_and_continues_the_game(page):
    open_title(page)
    choose_game(page, "quick")
    open_players(page)
    tick(page, "Hard")
    press(page, "Play")
    before = play_an_opening(page)
    page.reload()
    phase(page, "setup")
    expect(page.locator("#setup-game")).to_contain_text("Quick")
    expect(page.locator("#setup-alone")).to_contain_text("Hard")
    press(page, "Continue")
    phase(page, "roll", "choose")
    assert tokens(page) == before
    play_an_opening(page)


def test_a_real_die_is_entered_for_every_seat(page):
    open_title(page, "speed=instant")
    open_players(page)
    unfold(page)
    page.get_by_role("switch", name="Use my own die").check()
    press(page, "Play")
    for face in "634":
        phase(page, "roll")
        press(page, face)
    phase(page, "roll")
    page.keyboard.press("5")
    phase(page, "roll")
    game = saved_game(page)
    assert [step.faces for step in game.record.steps] == [(6,), (3,), (4,), (5,)]
    assert not game.rules.helping_hands
    assert [0, 8] in tokens(page)
