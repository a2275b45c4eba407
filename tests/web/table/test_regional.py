"""The regional games and the larger tables, through the page's own markup."""

import pytest

from ludo.app.core import effects
from ludo.app.games.help.words import how_to_play
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.records import faces_rolled
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.table.keys import press_key
from ludo.app.table.narration import happening, status
from ludo.app.table.view import Face
from ludo.engine.games import PRESETS
from ludo.engine.rules import options_on
from tests.visitor import Visitor, shelf_with
from tests.web.visits import give_seat

GAMES = ["german", "danish", "parchis", "nigerian", "american", "pachisi", "horses"]
Y = -1


def posed(rules, red, yellow=(Y, Y, Y, Y), **fields):
    """Red is a person who is about to enter a real roll."""
    settings = Settings(rules=rules, own_die=True, tour_offered=True).seating(2)
    visitor = Visitor(shelf_with(game=settings.new_match(), settings=settings), play=1)
    game = visitor.match.game
    game.position = game.position._replace(tokens=((), red, (), yellow), **fields)
    return visitor


def enter(visitor, *faces):
    for face in faces:
        visitor.press(str(face))
    while visitor.model.table.flow.step == "tumble":
        visitor.tick()
    return visitor.view.table.status


def tap(visitor, progress):
    visitor.send(turns.tap_token(1, progress))
    return visitor.view.table.status.detail


def red_dice(visitor):
    return visitor.view.table.cards[0].dice


@pytest.mark.parametrize(
    ("rules", "seats"), [*((rules, 2) for rules in GAMES), ("nigerian", 5), ("quick", 6)]
)
def test_a_whole_game_is_played_saved_counted_logged_and_shared(rules, seats):
    visitor = Visitor(rules=rules, seats=seats, play=1, speed="instant", seed=3, level="easy")
    visitor.play(taps=25)
    again = Visitor(visitor.shelf, play=1, speed="instant")
    assert again.match.game.turns == visitor.match.game.turns
    assert (again.play(), again.dialogs) == ("over", ["results"])
    game = again.match.game
    assert (game.rules, len(game.seats)) == (PRESETS[rules].rules, seats)
    assert again.match.tally(game.winners[0]).home == game.engine.goal
    assert open_link(game_link(again.match)).game.record == game.record
    thrown = sum(len(step.faces) for step in game.record.steps)
    assert sum(sum(faces_rolled(game, seat).fair) for seat in game.seats) == thrown
    assert all(happening(again.match, turn) for turn in game.turns)


@pytest.mark.parametrize("rules", GAMES)
def test_the_help_and_the_editor_fit_the_board(rules):
    visitor = Visitor(rules=rules)
    visitor.press("Help")
    assert all(line in visitor.screen.text for line in how_to_play(PRESETS[rules].rules, 1))
    assert "our own choices" in visitor.screen.text
    visitor.press("Close", "setup-game", "House rules")
    offered = {
        each["data-with"].split('"')[1]
        for each in visitor.screen.controls
        if each["data-do"] == "edit_rule"
    }
    assert offered - {"name", "board", "two_seats"} == set(options_on(rules))


def test_the_editor_changes_the_board_and_keeps_a_switch():
    visitor = Visitor()
    visitor.press("setup-game", "House rules")
    visitor.fill("rules-board", "german")
    visitor.press("Compulsory capture", "Use these rules", "play")
    rules = visitor.match.game.rules
    assert (rules.board, rules.must_capture, rules.start_tokens) == ("german", True, 1)


def test_a_family_of_five_sits_down_and_keeps_its_names_at_a_smaller_table():
    visitor = Visitor(rules="classic")
    visitor.press("setup-alone", "5")
    give_seat(visitor, 4, "Chef")
    visitor.fill("Name for Purple", "Asha")
    give_seat(visitor, 0, "kind-nobody")
    assert "needs at least five colours" in visitor.screen.text
    give_seat(visitor, 0, "kind-easy")
    assert list(visitor.model.settings.new_match().players) == [0, 1, 2, 3, 4]
    visitor.press("2", "play-table")
    me, asha = Player("person", avatar="astronaut"), Player("person", "Asha", avatar="chef")
    assert visitor.match.players == {1: me, 3: asha}


@pytest.mark.parametrize(
    ("query", "preset", "seats"),
    [
        ({"seats": 6}, "classic", 6),
        ({"seats": 6, "rules": "teams"}, "teams", 6),
        ({"seats": 5, "rules": "teams"}, "teams", 4),
        ({"seats": 3, "rules": "duel"}, "duel", 2),
        ({"seats": 7, "rules": "danish"}, "danish", 4),
    ],
)
def test_the_address_asks_for_a_number_of_seats(query, preset, seats):
    for visitor in (Visitor(play=1, **query), Visitor(**query)):
        if visitor.dialogs:
            visitor.press("play")
        assert (visitor.match.preset, len(visitor.match.players)) == (preset, seats)
        warned = any(isinstance(each, effects.WarnInConsole) for each in visitor.done)
        assert warned == (seats != query["seats"])


def test_a_token_with_several_counts_asks_and_the_spent_die_is_marked():
    visitor = posed("nigerian", (Y, Y, 5, 20))
    assert enter(visitor, 3).detail == "Now enter the second die."
    assert (enter(visitor, 4).headline, visitor.counts) == ("You rolled 3 and 4", [])
    assert (tap(visitor, 5), visitor.phase) == ("How far?", "choose")
    assert [each["data-count"] for each in visitor.counts] == ["3", "4", "7"]
    visitor.use(visitor.counts[1])
    assert (visitor.settle(), visitor.counts) == ("choose", [])
    assert visitor.view.table.status.headline == "You have 3 to move"
    assert red_dice(visitor) == (Face(3), Face(4, spent=True))
    tap(visitor, 20)
    assert visitor.match.game.position.tokens[1] == (Y, Y, 9, 23)


def test_of_two_equal_dice_one_is_spent_and_keys_choose_the_count():
    visitor = posed("nigerian", (Y, Y, 5, 20))
    enter(visitor, 2, 2)
    for key in "21":
        visitor.send(press_key(key))
    visitor.settle()
    assert visitor.match.game.position.tokens[1] == (Y, Y, 5, 22)
    assert red_dice(visitor) == (Face(2, spent=True), Face(2))


def test_undo_takes_back_a_mistyped_first_die_and_then_a_whole_roll():
    settings = Settings(rules="nigerian", own_die=True).seating(2)
    visitor = Visitor(shelf_with(game=settings.new_match()), play=1)
    enter(visitor, 5)
    visitor.press("undo")
    assert enter(visitor, 6, 3).headline == "You rolled 6 and 3"
    visitor.send(turns.pick_count(Y, 6))
    assert (visitor.settle(), visitor.match.game.position.tokens[1]) == ("roll", (Y, Y, Y, 3))
    visitor.match.assisted = True
    visitor.press("undo")
    assert (visitor.phase, visitor.match.game.pending.roll) == ("choose", (6, 3))


def test_an_owed_count_survives_a_reload():
    match = Settings(rules="nigerian").seating(2).new_match(1)
    while not (match.game.position.owed and match.game.position.turn == 1):
        match.game.play(match.game.roll().moves[0])
    visitor = Visitor(shelf_with(game=Match.from_json(match.to_json())), play=1)
    assert visitor.match.game.pending.roll == match.game.position.owed[0]


@pytest.mark.parametrize(
    ("rules", "red", "yellow", "faces", "tapped", "reason"),
    [
        ("german", (Y, 0, 7, 20), (Y, Y, Y, Y), [3], 7, "must make room first"),
        ("german", (Y, Y, 7, 20), (Y, Y, Y, Y), [6], 7, "must bring a token out"),
        ("german", (4, 7, 20, 30), (Y, Y, Y, Y), [3], 4, "may not land on its own colour"),
        ("german", (4, 8, 20, 42), (Y, Y, Y, Y), [3], 42, "the goal row ends"),
        ("parchis", (Y, 9, 9, 20), (Y, Y, Y, Y), [6], 20, "must open the barrier"),
        ("parchis", (Y, 8, 9, 9), (Y, Y, Y, Y), [3], 8, "A barrier is in the way"),
        ("parchis", (Y, 6, 9, 9), (Y, Y, Y, Y), [3], 6, "holds only two"),
        ("parchis", (Y, 1, 9, 20), (Y, Y, Y, Y), [3], Y, "It takes a 5"),
        ("nigerian", (Y, Y, 5, 55), (Y, Y, Y, Y), [3, 4], 55, "needs exactly 1"),
    ],
)
def test_a_refused_move_names_its_rule(rules, red, yellow, faces, tapped, reason):
    visitor = posed(rules, red, yellow)
    enter(visitor, *faces)
    assert reason in tap(visitor, tapped)
    assert visitor.match.game.position.tokens[1] == red


@pytest.mark.parametrize(
    ("rules", "red", "yellow", "faces", "words"),
    [
        ("danish", (Y, Y, Y, 2), (Y, Y, Y, Y), [2], "A star! It jumps ahead."),
        ("danish", (Y, Y, Y, 48), (Y, Y, Y, Y), [2], "A star! It jumps ahead. A token is home!"),
        ("danish", (Y, Y, Y, 5), (Y, Y, Y, 34), [3], "A globe protects that rival"),
        ("danish", (Y, Y, Y, 2), (Y, Y, 37, 37), [2], "ahead. It lands on several rivals"),
        ("parchis", (Y, Y, Y, 2), (Y, Y, Y, 38), [2], "A capture earns a move of 20."),
        ("parchis", (Y, Y, 2, 69), (Y, Y, Y, Y), [2], "A token home earns a move of 10."),
        ("nigerian", (Y, Y, Y, 2), (Y, Y, Y, 31), [1, 2], "The captor goes straight home."),
    ],
)
def test_each_games_own_moments_are_explained(rules, red, yellow, faces, words):
    visitor = posed(rules, red, yellow)
    enter(visitor, *faces)
    move = visitor.match.game.pending.moves[-1]
    visitor.send(turns.pick_count(move.start, move.count))
    motion = visitor.model.table.motion
    assert words in status(visitor.model.table.flow).detail
    assert (motion.arrival_ms > motion.travel_ms) == (rules != "parchis")


def test_parchis_shows_the_20_and_explains_the_7_and_the_third_6():
    visitor = posed("parchis", (Y, Y, 2, 30), (Y, Y, Y, 38))
    enter(visitor, 2)
    tap(visitor, 2)
    assert (visitor.settle(), red_dice(visitor)) == ("choose", (Face(20),))
    assert "A capture earns a move of 20." in visitor.view.table.status.detail
    assert "a 6 counts 7" in enter(posed("parchis", (1, 2, 3, 4)), 6).detail
    third = enter(posed("parchis", (Y, Y, Y, 9), sixes=2, last=9), 6)
    assert "moved last goes back to its yard" in third.detail


def test_the_number_of_seats_holds_for_a_game_that_is_chosen_afterwards():
    visitor = Visitor(seats=2)
    visitor.press("setup-game", "game-german", "play")
    assert (visitor.match.preset, len(visitor.match.players)) == ("german", 2)


def test_five_people_sit_down_in_three_taps_from_the_first_screen():
    visitor = Visitor()
    visitor.press("setup-together", "5", "play-table")
    assert (visitor.match.preset, visitor.match.people) == ("classic", [0, 1, 2, 3, 4])


def test_a_hint_with_two_dice_names_the_count_and_weighs_each():
    visitor = posed("nigerian", (Y, Y, Y, 20), (Y, Y, Y, 27))
    enter(visitor, 1, 6)
    visitor.press("hint")
    visitor.settle()
    detail = visitor.view.table.status.detail
    assert "Move it" in detail and "capture" in detail
    assert "%" not in detail
    visitor.press("why")
    assert "%" in visitor.screen.text
    visitor.press("Close")
    tap(visitor, 20)
    assert len(visitor.counts) == 3
    visitor.press("hint")
    visitor.settle()
    visitor.press("danger")
    assert "Best move" not in visitor.view.table.status.detail
