"""The regional games' switches, their own moments and their reasons for refusing a token.

The worked positions of tests/tools/test_engine_games.py hold their plain rules.
"""

from dataclasses import replace

import pytest

from ludo import Game, computer
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.game import Decision, Turn
from tests.support import position

REGIONAL = ("german", "danish", "parchis", "nigerian")


def engine(name, **switches):
    return engine_for(replace(PRESETS[name].rules, **switches))


def spanish(*hands, **more):
    return position(*hands, **{"newcomers": (None,) * 4, **more})


def legs(engine, where, roll):
    return [(move.start, move.end) for move in engine.moves(where, roll)]


@pytest.mark.parametrize(
    ("name", "switches", "hand"),
    [
        ("german", {}, (-1, -1, -1, 0)),
        ("german", {"start_tokens": 0}, (-1, -1, -1, -1)),
        ("parchis", {}, (-1, -1, -1, -1)),
        ("parchis", {"start_tokens": 1}, (-1, -1, -1, 0)),
    ],
)
def test_the_opening(name, switches, hand):
    assert Game(engine(name, **switches).rules).position.tokens == (hand,) * 4


@pytest.mark.parametrize(
    ("name", "switch", "where", "roll", "usual", "switched"),
    [
        (
            "german",
            {"goal_row_passing": False},
            position([39, 41], []),
            3,
            [(39, 42)],
            [(None, None)],
        ),
        ("german", {"goal_row_passing": False}, position([5, 6], []), 2, *[[(5, 7), (6, 8)]] * 2),
        ("german", {"must_capture": True}, position([3, 9], [2]), 3, [(3, 6), (9, 12)], [(9, 12)]),
        ("german", {"must_capture": True}, position([0, 9], [2]), 3, [(0, 3)], [(0, 3)]),
        ("danish", {"finish": "exact"}, position([54], []), 5, [(54, 53)], [(None, None)]),
        ("parchis", {"barriers": "safe"}, spanish([17], [2, 2]), 3, [(None, None)], [(17, 20)]),
        ("parchis", {"barriers": "safe"}, spanish([17], [2, 2]), 2, *[[(None, None)]] * 2),
        ("parchis", {"barriers": "safe"}, spanish([22], [7, 7]), 3, *[[(None, None)]] * 2),
        ("parchis", {"barriers": "safe"}, spanish([2, 2, 20], []), 6, [(2, 8)], [(2, 8), (20, 26)]),
    ],
)
def test_a_switch_changes_the_moves(name, switch, where, roll, usual, switched):
    assert legs(engine(name), where, roll) == usual
    assert legs(engine(name, **switch), where, roll) == switched


@pytest.mark.parametrize(
    ("switch", "where", "end", "left"),
    [
        ({}, position([18], [8, 8]), 56, (-1, -1, -1, 8)),
        ({"captor_home": False}, position([18], [8, 8]), 21, (-1, -1, -1, 8)),
        ({"safe_squares": "stars"}, position([18], [8]), 21, (-1, -1, -1, 8)),
        ({"pairs": "block"}, position([18], [8, 8]), None, (-1, -1, 8, 8)),
        ({}, position([18], [8], None, [34]), 56, (-1, -1, -1, 8)),
    ],
)
def test_the_switches_of_two_dice(switch, where, end, left):
    (move,) = engine("nigerian", **switch).moves(where._replace(owed=(3,)), 3)
    assert (move.end, move.position.tokens[1]) == (end, left)


def test_a_block_stops_a_total_from_the_yard_but_not_on_the_start_square():
    blocks = engine("nigerian", pairs="block")
    assert legs(blocks, position([], [39, 39]), (6, 4)) == [(-1, 0), (-1, 4)]
    assert legs(blocks, position([], [41, 41]), (6, 4)) == [(-1, 0)]


@pytest.mark.parametrize("name", ["german", "danish"])
def test_three_tries_can_be_switched_off(name):
    turns = [
        engine(name, three_tries=on).after(position([], []), 2, None).turn for on in (True, False)
    ]
    assert turns == [0, 1]


@pytest.mark.parametrize(
    ("penalty", "last", "shifts"), [(True, 20, ((0, 20, -1),)), (True, 66, ()), (False, 20, ())]
)
def test_the_third_six_sends_the_last_token_back_from_the_track(penalty, last, shifts):
    where = spanish([20, 66], [], sixes=2, last=last)
    (move,) = engine("parchis", sixes_penalty=penalty).moves(where, 6)
    assert (Turn(where, 6, False, move).taken_back, move.position.turn) == (shifts, 1)


@pytest.mark.parametrize(
    ("name", "where", "roll", "count", "landing", "leaps", "captures"),
    [
        ("danish", position([15], []), 2, 2, 17, [("star", 24)], ()),
        ("danish", position([48], []), 2, 2, 50, [("star", 56)], ()),
        ("danish", position([19], [8]), 2, 2, 21, [("sent_back", -1)], ()),
        (
            "danish",
            position([15], [4, 11, 11]),
            2,
            2,
            17,
            [("star", 24), ("sent_back", -1)],
            ((1, 4),),
        ),
        ("nigerian", position([10], [4]), (2, 5), 7, 17, [("captor", 56)], ((1, 4),)),
        ("parchis", spanish([9, 71, 71, 71], []), 6, 7, 16, [], ()),
        ("parchis", spanish([9], [], owed=(20,)), 20, 20, 29, [], ()),
    ],
)
def test_a_move_tells_its_own_moments(name, where, roll, count, landing, leaps, captures):
    move = engine(name).moves(where, roll)[-1]
    assert (move.count, move.path[-1], move.captures) == (count, landing, captures)
    assert list(move.leaps) == leaps


@pytest.mark.parametrize(
    ("rules", "where", "roll", "refusals"),
    [
        (engine("german"), position([3, 5, 43], []), 2, ["in_yard", "own_token", None, "at_home"]),
        (
            engine("german"),
            position([0, 5, 42], []),
            6,
            ["own_token", None, "must_clear_start", "overshoot"],
        ),
        (engine("german"), position([5], []), 6, [None, "must_enter"]),
        (
            engine("german", must_capture=True),
            position([3, 9], [2]),
            3,
            ["in_yard", "must_capture", None],
        ),
        (
            engine("german", goal_row_passing=False),
            position([39, 41], []),
            3,
            ["in_yard", "no_passing", "overshoot"],
        ),
        (engine("parchis"), spanish([15, 17], [2, 2]), 4, ["in_yard", "full", "blocked"]),
        (engine("parchis"), spanish([0, 0], []), 5, ["full", None]),
        (engine("parchis"), spanish([9], []), 5, [None, "must_enter"]),
        (engine("parchis"), spanish([2, 2, 20], []), 6, ["in_yard", None, "must_open"]),
        (engine("parchis"), spanish([9], [], sixes=2), 6, ["third_six"] * 2),
        (engine("nigerian"), position([9], []), (2, 4), ["in_yard", None]),
        (engine("nigerian"), position([52, 55], []), (1, 4), ["in_yard", None, None]),
        (engine("nigerian"), position([53], []), (6, 6), [None, "overshoot"]),
    ],
)
def test_a_refused_token_is_told_the_rule(rules, where, roll, refusals):
    assert [rules.obstacle(where, roll, p) for p in sorted(set(where.tokens[0]))] == refusals


def test_a_capture_that_would_waste_a_die_is_refused_for_that():
    two_dice, where = engine("nigerian"), position([15], [4])
    assert [two_dice.obstacle(where, (2, 5), 15, n) for n in (2, 5, 7)] == [
        "must_use_both",
        None,
        None,
    ]


@pytest.mark.parametrize("level", ["normal", "hard", "dash", "shelly", "bruno", "rusty"])
def test_no_computer_throws_a_token_away_if_it_has_another_move(level):
    danish, where = engine("danish"), position([1, 19], [8])
    assert computer(level)(Decision(danish.rules, where, 2, danish.moves(where, 2))).start == 1


def test_hard_counts_on_the_move_that_it_will_be_owed():
    two_dice, where = engine("nigerian"), position([15, 20, 56, 56], [4, 12])
    decision = Decision(two_dice.rules, where, (2, 5), two_dice.moves(where, (2, 5)))
    after = computer("hard")(decision).position
    assert any(then.over for then in two_dice.results(after, after.owed[0]))


def test_a_computer_keeps_to_the_counts_that_it_is_left():
    two_dice, where = engine("nigerian"), position([10], [4])
    moves = two_dice.moves(where, (2, 5))
    assert computer("normal")(Decision(two_dice.rules, where, (2, 5), moves[:2])) in moves[:2]
