"""What a position holds for rules that owe a count, or that return to a turn's beginning."""

import pytest

from ludo import Game, Move, Rules, computer
from ludo.engine.engines import engine_for
from ludo.engine.notation import position_from_json, position_to_json
from ludo.engine.position import with_turn
from ludo.game import Turn
from tests.support import position

CLASSIC = engine_for(Rules())


def test_owed_counts_are_played_in_order_before_the_turn_passes():
    where = position([10], None, [], owed=(4, 2))
    assert CLASSIC.throw(where).outcomes == ((4, 30),)
    where = CLASSIC.after(where, 4, 10)
    assert (where.turn, where.owed, CLASSIC.throw(where).chance(2)) == (0, (2,), 1)
    where = CLASSIC.after(where, 2, 14)
    assert (where.turn, where.owed, where.tokens[0][-1]) == (2, (), 16)


@pytest.mark.parametrize("hand", [[10], [55, 56, 56, 56]], ids=["played", "lost"])
@pytest.mark.parametrize(("sixes", "turn"), [(0, 2), (1, 0), (2, 0)])
def test_an_owed_six_is_no_roll_and_the_six_that_owed_it_still_earns_one(hand, sixes, turn):
    move = CLASSIC.moves(position(hand, None, [], owed=(6,), sixes=sixes), 6)[-1]
    assert move.end == (16 if hand == [10] else None)
    assert (move.position.turn, move.position.sixes, move.position.owed) == (turn, sixes, ())


def test_a_seat_that_has_taken_its_place_owes_nothing():
    where = position([54, 56, 56, 56], [], [], owed=(2, 4))
    after = engine_for(Rules(play_on=True)).after(where, 2, 54)
    assert (after.turn, after.owed) == (1, ())


def test_an_owed_count_is_no_wait_for_a_helping_hand():
    where = position([], None, [], owed=(3,), waits=(1, 0, 0, 0))
    assert engine_for(Rules(helping_hands=True)).after(where, 3, None).waits == where.waits


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_game_throws_no_die_for_an_owed_count(level):
    game = Game("classic", [0, 2], seed=3, first=0)
    game.position = position([10, 27], None, [4], owed=(3,), sixes=1)
    game.play(computer(level)(game.roll()))
    assert (game.turns[0].move.captures, game.record.steps) == (((2, 4),), (((), 1),))
    assert game.roll().roll == Game("classic", [0, 2], seed=3, first=0).roll().roll


BEGAN = position([3, 9], None, [35])
LATER = position([9, 15], None, [], sixes=2, began=BEGAN)


def test_a_turn_says_which_tokens_a_rule_took_back():
    back = Move(0, None, None, (), (), BEGAN._replace(turn=2))
    assert Turn(LATER, 6, False, back).taken_back == ((0, 15, 3), (2, -1, 35))
    assert Turn(BEGAN, 1, False, CLASSIC.moves(BEGAN, 1)[0]).taken_back == ()


def test_another_seats_turn_keeps_nothing_of_this_one():
    assert with_turn(LATER._replace(owed=(2,), tries=1), 2) == position([9, 15], None, [], turn=2)


def test_the_beginning_of_a_turn_survives_json():
    assert position_from_json(CLASSIC, position_to_json(Rules(), LATER)) == LATER


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"owed": [20]}, "no count is ever owed"),
        ({"began": []}, "began must be a position"),
        ({"began": position_to_json(Rules(), LATER)}, "no began of its own"),
        ({"began": position_to_json(Rules(), BEGAN._replace(turn=2))}, "own seats and turn"),
        ({"began": position_to_json(Rules(), position([3], [3]))}, "own seats and turn"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        position_from_json(CLASSIC, position_to_json(Rules(), LATER) | change)


def test_a_seat_that_has_taken_its_place_cannot_have_the_turn():
    rules = Rules(play_on=True)
    with pytest.raises(ValueError, match="seat 0, which has finished"):
        position_from_json(engine_for(rules), position_to_json(rules, position([56] * 4, [], [])))
