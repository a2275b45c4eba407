"""The coach after a game: the review, puzzles, dice, past games and links."""

import re
from dataclasses import replace
from functools import cache

from playwright.sync_api import expect

from e2e.player import phase, play, tokens
from e2e.scenes import (
    PHONE,
    a_choice,
    match_where,
    open_on,
    press,
    store,
    stored,
    the_winning_roll,
    tick,
    tokens_of,
)
from ludo.ai.coach.review import Review
from ludo.ai.thinking import finish
from ludo.app.coach import words
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.history import Entry, History
from ludo.app.storage.links import game_link
from ludo.app.storage.records import Records, faces_rolled
from ludo.engine.games import PRESETS
from ludo.engine.presets import preset_for
from ludo.formats.link import LONGEST_FRAGMENT
from tests.support import finished_match, play_randomly

WEIGHTS = re.compile(r"/duel\.bin")
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"


@cache
def reviewed_duel():
    match = finished_match(2)
    review = Review(match.game)
    finish(review.fill_in())
    return match, review


def fragment(match):
    return f"#{game_link(match)}"


def open_records(page, *matches):
    history, records = History(), Records()
    for match in matches:
        history.add(Entry.of(match))
        records.count(match)
    store(page, history=history, records=records)
    page.goto("")
    phase(page, "setup")
    page.click("#setup-me")
    press(page, "Records")


def on_board(page, dialog="#review"):
    script = "all => all.map(token => [+token.dataset.seat, +token.dataset.progress])"
    return sorted(page.eval_on_selector_all(f"{dialog} [data-seat]", script))


def standing(position):
    return [[seat, progress] for seat, hand in enumerate(position.tokens) for progress in hand]


def test_from_the_results_to_the_review_and_back(page):
    match = match_where(the_winning_roll)
    held = []
    page.route(WEIGHTS, lambda route: held.append(route))
    open_on(page, match)
    with page.expect_request(WEIGHTS):
        play(page)
    match.game.play(match.game.pending.moves[0])
    review = Review(match.game)
    finish(review.fill_in())

    expect(page.locator("#results")).not_to_have_class(re.compile("settling"))
    place = page.locator("#rematch").bounding_box()
    page.click("#open-review")
    expect(page.get_by_role("progressbar", name="Studying the game…")).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Continue").last).to_be_focused()
    assert "accuracy" not in stored(page, "history")["games"][0]
    while held:
        held.pop().continue_()
    page.unroute(WEIGHTS)
    press(page, "Previous roll")
    assert on_board(page) == standing(match.game.turns[-1].before)

    press(page, "Continue")
    expect(page.locator(".verdict")).to_have_text(words.luck_or_skill(match, review))
    assert stored(page, "history")["games"][0]["accuracy"] == round(review.accuracy(0), 1)
    assert page.locator(".graph .turning").count() == len(review.turning_points())
    assert page.locator(".graph .capture").count() > 0
    assert page.locator(".no-chances").count() == 0
    page.keyboard.press("Escape")
    assert (phase(page, "over"), tokens(page)) == ("over", tokens_of(match.game))
    expect(page.locator("#open-review")).to_be_focused()

    expect(page.locator("#retry-lesson")).to_be_visible()
    assert page.locator("#rematch").bounding_box() == place
    page.click("#retry-lesson")
    lesson = stored(page, "history")["games"][0]["study"]["drills"][0]
    assert on_board(page, "#puzzle") == standing(match.game.turns[lesson["turn"]].before)


def test_a_review_is_replayed_tried_again_and_read_on_a_phone(page):
    match, review = reviewed_duel()
    page.goto(fragment(match))
    expect(page.locator(".verdict")).to_be_visible()
    replay_by_keys_taps_and_autoplay(page, match, review)
    try_the_worst_choices_again(page, match, review)
    find_the_findings_on_a_phone(page)


def replay_by_keys_taps_and_autoplay(page, match, review):
    turns = match.game.turns
    slider = page.get_by_role("slider", name="Replay")
    slider.press("Home")
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    assert on_board(page) == standing(turns[12].before)
    spoken = re.compile(r"Roll 13\. Chance of winning: Cyan \d+%, Tom \d+%")
    expect(slider).to_have_attribute("aria-valuetext", spoken)

    moments = sorted({*review.errors([0]), *review.turning_points()})
    press(page, "Next key moment")
    expect(slider).to_have_value(str(next(index for index in moments if index > 12)))

    worst = review.worst_errors([0])[0]
    box = page.locator(".graph").bounding_box()
    page.mouse.click(box["x"] + box["width"] * worst / len(turns), box["y"] + 30)
    assert on_board(page) == standing(turns[worst].before)
    expect(page.locator(".moment")).to_contain_text(words.grade_name(review.choices[worst].grade))
    expect(page.locator("#review .advice")).to_have_count(1)

    slider.press("End")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    press(page, "Replay")
    expect(slider).to_have_value(str(len(turns)))
    assert on_board(page) == tokens_of(match.game)


def try_the_worst_choices_again(page, match, review):
    first, second, _ = review.worst_errors([0])
    page.locator("[data-do=open_puzzle]").first.click()
    feedback = page.locator("#puzzle .moment")
    assert on_board(page, "#puzzle") == standing(match.game.turns[first].before)
    options, played = review.choices[first]
    page.keyboard.press(str(played + 1))
    expect(feedback).to_contain_text("That was the move in the game.")
    best = options.moves[options.best].start
    page.locator(f"#puzzle [data-movable][data-progress='{best}']").last.click()
    expect(feedback).to_contain_text("You found it!")
    page.keyboard.press("Enter")
    assert on_board(page, "#puzzle") == standing(match.game.turns[second].before)
    press(page, "Show the answer")
    expect(page.locator("#puzzle .advice")).to_have_count(1)
    press(page, "Next")
    press(page, "Show the answer")
    press(page, "Done")
    expect(page.locator("[data-do=open_puzzle]").first).to_be_focused()


def test_past_games_are_listed_rated_and_plotted(page):
    (match, review), other = reviewed_duel(), finished_match(3)
    open_records(page, match, other)
    games = page.locator("#records [data-do=review_past]")
    expect(games).to_have_count(2)
    assert [game.get_attribute("data-with")[2:-2] for game in games.all()] == [other.id, match.id]
    press(page, "Add 2 games to the graph")
    expect(page.locator(".trend circle")).to_have_count(2)
    expect(
        page.get_by_role("img", name=re.compile(rf"^{review.accuracy(0):.0f}%, "))
    ).to_be_visible()
    games.last.click()
    assert on_board(page) == tokens_of(match.game)

    press(page, "Dice")
    cyan = page.locator("#dice section").first
    faces = faces_rolled(match.game, 0)
    assert cyan.locator(".faces b").all_inner_texts() == list(map(str, faces.fair))
    assert cyan.locator(".face.helped").count() == sum(map(bool, faces.helped)) > 0
    tick(page, "All time")
    both = faces.plus(faces_rolled(other.game, 0))
    assert cyan.locator(".faces b").all_inner_texts() == list(map(str, both.fair))


def test_a_shared_game_leaves_the_viewers_own_alone(new_page):
    match, _ = reviewed_duel()
    sender = new_page()
    open_records(sender, match)
    sender.click("#records [data-do=review_past]")
    press(sender, "Share")
    link = sender.get_by_role("textbox", name="Link").input_value()
    sender.close()

    page = new_page()
    own = match_where(a_choice)
    open_on(page, own)
    before = page.evaluate(STORAGE)
    page.evaluate("hash => { location.hash = hash }", link.partition("#")[2])
    expect(page.locator(".verdict")).to_contain_text("Cyan")
    assert on_board(page) == tokens_of(match.game)
    page.keyboard.press("Escape")

    for damaged, cause in (
        (link.partition("#")[2][:-20], "The end of the link is missing"),
        (f"game=1.{'a' * LONGEST_FRAGMENT}", "too long for a link"),
    ):
        page.evaluate("hash => { location.hash = hash }", damaged)
        expect(page.get_by_role("alertdialog")).to_contain_text(cause)
        press(page, "OK")
    assert (phase(page, "choose"), tokens(page)) == ("choose", tokens_of(own.game))
    assert page.evaluate(STORAGE) == before


def test_house_rules_get_no_chances_and_names_stay_text(page):
    rules = replace(PRESETS["quick"].rules, finish="bounce", play_on=True, start_tokens=4)
    players = {0: Player(PERSON, "<b>x</b>"), 1: Player(PERSON, "سلمى"), 3: Player("easy")}
    match = Match.begin(preset_for(rules), players, own_die=True)
    play_randomly(match.game)
    page.goto(fragment(match))
    expect(page.locator(".no-chances")).to_contain_text("compares moves")
    expect(page.get_by_role("columnheader", name="<b>x</b>")).to_be_visible()
    expect(page.locator(".chances")).to_contain_text("Chance of the next place")


def find_the_findings_on_a_phone(page):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size(PHONE)
    page.get_by_role("slider", name="Replay").press("Home")
    press(page, "Next key moment")
    expect(page.locator(".balance")).not_to_be_in_viewport()
    press(page, "Luck against skill")
    expect(page.locator(".balance")).to_be_in_viewport(ratio=1)
    expect(page.locator(".findings")).to_be_focused()
