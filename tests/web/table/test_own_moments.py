"""What American, Pachisi and Horses show and say, through the page's own markup."""

import re
from itertools import product
from math import comb
from random import Random

import pytest

from ludo import Game
from ludo.app.games.refusals import why_not
from ludo.app.games.registry import look_of
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.table.keys import press_key
from ludo.app.table.narration import happening, log_line, outcome, was_declined
from ludo.app.table.spoken import describe_choice, read_position
from ludo.app.table.view import Face
from ludo.engine.games import GAMES
from ludo.engine.position import mover_of
from ludo.engine.rules import Rules, options_on
from ludo.tools.catalogues import read
from tests.app.friends.party import Party, one_record, until_choice
from tests.web.table.test_regional import Y, enter, posed, red_dice, tap
from tests.web.visits import seated
from web.art import pictures
from web.shell.routes import sheet_for
from web.table import hud

THREE = ["american", "pachisi", "horses"]


def play(visitor, progress, count):
    visitor.send(turns.pick_count(progress, count))
    visitor.settle()
    return visitor.view.table.status


def last_line(visitor):
    return log_line(visitor.match, visitor.match.game.turns[-1])


def fixtures(visitor):
    board = visitor.view.table.board
    return pictures.fixtures(board.layout, board.rules, board.position)


def test_a_doublet_shows_its_bottoms_and_which_counts_are_left():
    visitor = posed("american", (1, 20, 30, 40), yellow=(Y, Y, Y, 1))
    assert "bottoms count too: two 5s" in enter(visitor, 2, 2).detail
    assert red_dice(visitor) == (Face(2), Face(2), Face(5), Face(5))
    assert play(visitor, 20, 2).headline == "You have 2, 5, 5 to move"
    assert red_dice(visitor) == (Face(2, True), Face(2), Face(5), Face(5))
    status = play(visitor, 30, 5)
    assert status.headline == "You have 2, 5, 20 to move" and "a move of 20" in status.detail
    assert red_dice(visitor) == (Face(20), Face(2), Face(5, True), Face(5))
    assert last_line(visitor).roll == 5
    assert "Seat 1 owes 2, 5, 20, in any order." in str(visitor.match.game)


def test_twins_are_marked_and_may_not_meet_again():
    visitor = posed("american", (Y, 10, 10, 30))
    enter(visitor, 3, 3)
    visitor.send(turns.pick_count(10, 3))
    while visitor.model.table.flow.step == "hop":
        visitor.tick()
    assert fixtures(visitor).count("#twin") == 2
    assert "Twins" in visitor.view.table.status.detail and "Twins" in tap(visitor, 10)
    assert "Twins on 10 and 13." in str(visitor.match.game)
    play(visitor, 30, 3)
    assert "#twin" not in fixtures(visitor)


def test_the_dice_enter_together_and_a_third_doublet_costs_the_front_token():
    assert "Together the dice make a 5." in enter(posed("american", (Y, Y, Y, 9)), 1, 4).detail
    assert "barrier" in enter(posed("american", (Y, Y, Y, Y), (Y, Y, 34, 34)), 3, 5).detail
    status = enter(posed("american", (Y, Y, 9, 66), sixes=2), 4, 4)
    assert status.detail == (
        "A third double in a row ends the turn. The front token goes back to its yard."
    )


def test_the_cowries_show_as_many_mouths_as_make_their_count_with_its_true_odds():
    mouths, dice = look_of("pachisi").mouths, GAMES["pachisi"].dice
    assert [comb(6, mouths[count]) for count in dice.faces] == [*dice.weights]
    visitor = posed("pachisi", (Y, 3, 20, 30))
    for up, count in enumerate((25, 10, 2, 3, 4, 5, 6)):
        visitor.send(press_key(str(up)))
        assert (visitor.settle(), visitor.match.game.pending.roll) == ("choose", count)
        card = hud.regions(visitor.view)["players"].split("cowries")
        assert next(each for each in card if f"<i>{count}</i>" in each).count("-mouth") == up
        assert ("A grace!" in visitor.view.table.status.detail) == (count > 5)
        visitor.send(press_key("0"))
        visitor.settle()
        visitor.match.game.position = visitor.match.game.position._replace(turn=1)
    visitor.press("Own die")
    tally = sheet_for(visitor.model.top, visitor.view.settings).markup
    assert re.findall(r"(\d+)/64", tally)[:7] == [*map(str, dice.weights)]


def test_a_roll_is_declined_by_one_button_and_the_log_says_so():
    visitor = posed("pachisi", (Y, Y, 11, 30))
    assert "decline" not in [each.get("id") for each in visitor.screen.controls]
    enter(visitor, 3)
    assert len(visitor.view.table.board.choices) == 2
    assert "moves[2]: declines the roll" in str(visitor.match.game)
    visitor.press("decline")
    assert visitor.match.game.position.tokens[1] == (Y, Y, 11, 30)
    assert (last_line(visitor).what, visitor.match.game.position.turn) == ("No move, by choice.", 3)


@pytest.mark.parametrize(
    ("red", "yellow", "asks"),
    [
        (11, Y, False),  # Nobody is near.
        (11, 44, True),  # It would leave a castle just ahead of a rival.
        (12, 44, False),  # It is in danger as it stands.
        (11, 48, False),  # It captures.
        (78, Y, True),  # Home is a likelier roll from here than from there.
        (80, Y, False),
    ],
)
def test_only_a_doubtful_move_waits_to_be_declined(red, yellow, asks):
    visitor = posed("pachisi", (Y, Y, Y, red), (Y, Y, Y, yellow))
    enter(visitor, 3)
    assert (visitor.settle() == "choose") == asks
    assert visitor.match.game.position.tokens[1][-1] == red + 3 * (not asks)


def test_undo_offers_to_decline_an_obvious_move():
    match = Settings(rules="pachisi").seating(2).new_match(1)
    visitor = seated(match)
    visitor.play(1)
    assert match.game.turns == [] != visitor.match.game.turns
    visitor.send(turns.undo())
    visitor.press("decline")
    assert visitor.match.game.position.tokens[1] == (Y, Y, Y, Y)


@pytest.mark.parametrize(
    ("rules", "red", "yellow", "roll", "words"),
    [
        ("pachisi", (Y, Y, Y, 17), (Y, Y, Y, 54), 3, "A rival holds that castle."),
        ("pachisi", (82, 83, 83, 83), (Y,) * 4, 2, "any grace takes a token home"),
        ("pachisi", (Y, 83, 83, 83), (Y,) * 4, 2, "need a grace"),
        ("horses", (Y, Y), (Y, Y), 2, "It takes a 6 to leave the stable."),
        ("horses", (57, 62), (Y, Y), 2, "The next step needs a 3."),
        ("horses", (61, 62), (Y, Y), 2, "The next step needs a 6."),
        ("horses", (0, 62), (Y, 29), 5, "no room behind it"),
        ("horses", (Y, 10), (Y, 41), 5, "It cannot pass, and bounces back."),
        ("horses", (Y, 11), (Y, 41), 4, "It cannot pass, and bounces back."),
        ("horses", (Y, 53), (Y, Y), 5, "Too far: it bounces back from the ladder."),
        ("horses", (Y, 53), (Y, Y), 2, "At the ladder!"),
        ("horses", (Y, 57), (Y, Y), 3, "It climbs to step 3."),
        ("horses", (52, 55), (Y, Y), 3, "It stops behind its stablemate."),
        ("horses", (54, 55), (Y, Y), 2, "bounces back"),
    ],
)
def test_the_log_tells_what_happened(rules, red, yellow, roll, words):
    visitor = posed(rules, red, yellow)
    enter(visitor, roll)
    visitor.settle()
    assert words in last_line(visitor).what


@pytest.mark.parametrize("name", THREE)
def test_every_move_and_every_refusal_has_words_under_any_switches(name):
    random, options = Random(name), options_on(name)
    for values in random.sample([*product(*options.values())], 3):
        rules = Rules(board=name, **dict(zip(options, values, strict=True)))
        game = Game(rules, 4, seed=random.randrange(99))
        match = Match("", game, dict.fromkeys(game.seats, Player("person")), "", "", "seeded", 0)
        while not game.over and len(game.turns) < 300:
            _, position, roll, moves = game.roll()
            starts = {move.start for move in moves}
            for stuck in set(position.tokens[mover_of(position)]) - starts:
                assert why_not(game.engine, stuck, game.engine.obstacle(position, roll, stuck))
            game.play(random.choice(moves))
            assert happening(match, game.turns[-1]) and outcome(match, game.turns[-1])
        assert describe_choice(game.engine, moves[0]) and read_position(match, game.position)


def test_own_words_replace_sentences_that_exist():
    known = {each.id for each in read("de")}
    assert {line for name in GAMES for line in look_of(name).own_words} - known == set()


def test_friends_agree_on_cowries_and_on_obvious_and_declined_moves():
    party = Party()
    host, guest = party.seat(rules="pachisi")
    chooser = until_choice(party)[0]
    chooser.press("decline")
    party.play(30)
    game = host.match.game
    assert one_record(party) and len(game.turns) > 30
    assert any(was_declined(game.engine, turn) for turn in guest.match.game.turns)
    assert {turn.roll for turn in game.turns} <= {*game.engine.dice.faces}
