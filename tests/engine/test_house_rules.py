"""Each option, and each interplay that docs/rules.md settles."""

import pytest

from ludo import Game, Rules
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.game import Turn
from tests.support import position


def play(where, roll, start, **options):
    engine = engine_for(Rules(**options))
    assert start in (engine.starts(where, roll) or [None])
    return engine.move(where, roll, start)


def starts(where, roll, **options):
    return engine_for(Rules(**options)).starts(where, roll)


PAIR_AHEAD = position([28], None, [5, 5])  # Green's 5 is cyan's 31.


def test_a_safe_pair_can_be_passed_and_shared_but_not_captured():
    assert play(PAIR_AHEAD, 4, 28, pairs="safe").end == 32
    landing = play(PAIR_AHEAD, 3, 28, pairs="safe", capture_roll=True)
    assert (landing.end, landing.captures, landing.position.turn) == (31, (), 2)


@pytest.mark.parametrize("stack", [[5] * 3, [5] * 4])
def test_more_than_two_are_as_safe_as_a_pair(stack):
    assert play(position([28], None, stack), 3, 28, pairs="safe").captures == ()


def test_on_a_shared_square_each_rival_colour_is_judged_alone():
    move = play(position([28], [18], [5, 5]), 3, 28, pairs="safe")
    assert move.captures == ((1, 18),)
    assert move.position.tokens[2] == (-1, -1, 5, 5)


@pytest.mark.parametrize(
    ("safe_squares", "on_star", "on_start"),
    [("stars", 0, 0), ("starts", 1, 0), ("none", 1, 1)],
)
def test_safe_squares_decide_where_captures_happen(safe_squares, on_star, on_start):
    star = play(position([30], None, [8]), 4, 30, safe_squares=safe_squares)
    start = play(position([], None, [26]), 6, -1, safe_squares=safe_squares)
    assert (len(star.captures), len(start.captures)) == (on_star, on_start)


def test_a_token_leaving_the_yard_joins_a_block_on_an_unsafe_start():
    move = play(position([], None, [26, 26]), 6, -1, safe_squares="none", pairs="block")
    assert (move.end, move.captures) == (0, ())


@pytest.mark.parametrize(("roll", "movable"), [(2, [7, 10]), (3, [10]), (5, [10]), (6, [-1, 10])])
def test_a_block_may_stop_its_owner_from_landing_on_it_or_passing_it(roll, movable):
    where = position([7, 10, 10], None, [])
    assert starts(where, roll, pairs="block", blocks_stop_owner=True) == movable
    assert 7 in starts(where, roll, pairs="block")
    assert 7 in starts(where, roll, pairs="safe", blocks_stop_owner=True)


def test_an_own_block_stops_no_token_from_the_yard_none_in_the_column_and_no_partner():
    options = {"pairs": "block", "blocks_stop_owner": True}
    assert starts(position([0, 0], None, []), 6, **options) == [-1, 0]
    assert starts(position([50, 52, 52], None, []), 3, **options) == [50, 52]
    assert starts(position([28], [], [5, 5], []), 4, teams=True, **options) == [28]


def test_leaving_on_a_one_earns_no_roll_and_ends_the_wait():
    waiting = position([], None, [], waits=(2, 0, 0, 0))
    after = play(waiting, 1, -1, leave_on_one=True, helping_hands=True).position
    assert (after.tokens[0][-1], after.turn, after.waits) == (0, 2, (0, 0, 0, 0))


def test_a_stranded_seat_gets_three_tries_and_each_counts_as_a_wait():
    where, turns = position([56], None, []), []
    for _ in range(3):
        where = play(where, 2, None, three_tries=True, helping_hands=True).position
        turns.append(where.turn)
    assert (turns, where.tries, where.waits[0]) == ([0, 0, 2], 0, 3)


def test_a_try_that_moves_a_token_in_the_home_column_ends_the_turn():
    assert play(position([52], None, []), 2, 52, three_tries=True).position.turn == 2


def test_a_move_ends_the_tries_and_a_failed_try_ends_a_run_of_sixes():
    out = play(position([], None, [], tries=2), 6, -1, three_tries=True).position
    assert (out.turn, out.tries, out.sixes) == (0, 0, 1)
    failed = play(position([], None, [], sixes=2), 3, None, three_tries=True).position
    assert (failed.turn, failed.tries, failed.sixes) == (0, 1, 0)


def test_a_six_that_earns_a_roll_without_a_move_gives_no_tries_back():
    after = play(position([53, 56, 56, 56], None, [], tries=1), 6, None, three_tries=True).position
    assert (after.turn, after.tries, after.sixes) == (0, 1, 1)


def test_a_blocked_seat_gets_no_tries():
    assert play(PAIR_AHEAD, 4, None, three_tries=True, pairs="block").position.turn == 2


def test_a_third_six_ends_the_turn_despite_three_tries():
    assert play(position([], None, [], sixes=2), 6, None, three_tries=True).position.turn == 2


@pytest.mark.parametrize(("home_roll", "turn"), [(True, 0), (False, 2)])
def test_a_token_home_may_earn_a_roll(home_roll, turn):
    assert play(position([53], None, []), 3, 53, home_roll=home_roll).position.turn == turn


def test_sixes_may_have_no_limit():
    after = play(position([3], None, [], sixes=2), 6, 3, three_sixes=False).position
    assert (after.tokens[0][-1], after.turn, after.sixes) == (9, 0, 3)


def played_on(where, *rolls, **options):
    """Moves the foremost token each time, and returns the last turn."""
    engine = engine_for(Rules(sixes_take_back=True, **options))
    for roll in rolls:
        turn = Turn(where, roll, False, engine.moves(where, roll)[-1])
        where = turn.move.position
    return turn


def test_a_third_six_takes_back_the_whole_turn_with_its_captures():
    where = position([28], None, [5, 17], closed=(0, 2))
    turn = played_on(where, 3, 6, 6, 6, capture_roll=True, capture_first=True)
    assert (turn.before.tokens[2], turn.before.closed) == ((-1, -1, -1, -1), (2,))
    assert turn.move.position == where._replace(turn=2)
    assert turn.taken_back == ((0, 43, 28), (2, -1, 5), (2, -1, 17))


def test_a_third_six_takes_back_a_partners_finish():
    where = position([50, 56, 56, 56], [], [9], [])
    turn = played_on(where, 6, 6, 6, teams=True)
    assert (turn.before.finished, turn.move.position) == ((0,), where._replace(turn=1))


def test_moves_stand_once_their_turn_has_passed_and_where_sixes_have_no_limit():
    where = position([3], None, [7])
    assert played_on(where, 6, 6, 1, 6, 6, 6).move.position == position([16], None, [7])
    assert played_on(where, 6, 6, 6, three_sixes=False).move.position.tokens[0][-1] == 21


@pytest.mark.parametrize(
    ("finish", "path"), [("bounce", (55, 56, 55, 54, 53)), ("enough", (55, 56))]
)
def test_an_overshoot_bounces_or_is_enough(finish, path):
    assert play(position([54], None, []), 5, 54, finish=finish).path == path


def test_passing_through_the_centre_on_a_bounce_wins_nothing():
    assert not play(position([55, 56, 56, 56], None, []), 2, 55, finish="bounce").position.over


def test_tokens_lap_until_their_seat_has_captured():
    shut = position([49], None, [], closed=(0, 2))
    assert play(shut, 4, 49, capture_first=True).path == (50, 57, 0, 1)
    assert play(shut._replace(closed=(2,)), 4, 49, capture_first=True).end == 53


def test_a_capture_on_the_lap_square_opens_the_column_for_the_next_lap():
    move = play(position([50], None, [25], closed=(0, 2)), 1, 50, capture_first=True)
    assert (move.end, move.captures, move.position.closed) == (57, ((2, 25),), (2,))
    assert play(move.position._replace(turn=0), 2, 57, capture_first=True).path == (0, 1)


def test_a_block_on_the_lap_square_stops_only_lapping_tokens():
    where = position([49], None, [25, 25], closed=(0,))
    assert starts(where, 3, capture_first=True, pairs="block") == []
    assert starts(where._replace(closed=()), 3, capture_first=True, pairs="block") == [49]


def test_a_column_opens_when_nothing_is_left_to_capture():
    where = position([10], None, [50, 52, 56, 56], turn=2, closed=(0,))
    assert play(where, 1, 52, capture_first=True).position.closed == (0,)
    assert play(where, 1, 50, capture_first=True).position.closed == ()


def test_the_yard_of_a_finished_seat_holds_no_prey():
    where = position([10], [56], [50, 52, 52, 52], turn=2, closed=(0,), finished=(1,))
    assert play(where, 1, 50, capture_first=True, goal=1, play_on=True).position.closed == ()


def test_quick_starts_with_two_out_and_ends_with_one_home():
    assert Game("quick").position.tokens[0] == (-1, -1, 0, 0)
    engine = engine_for(PRESETS["quick"].rules)
    after = engine.after(position([55], [], [], []), 1, 55)
    assert (after.over, engine.winners(after)) == (True, (0,))
    assert engine.after(position([7, 55], [], [], []), 1, 55).tokens[0] == (-1, -1, 7, 56)


def test_a_finished_seat_loses_its_extra_roll_and_its_leftover_tokens():
    after = play(position([7, 7, 50], [], []), 6, 50, goal=1, play_on=True, home_roll=True).position
    assert (after.tokens[0], after.turn, after.over) == ((-1, -1, -1, 56), 1, False)
    assert play(after._replace(turn=2), 1, None, goal=1, play_on=True).position.turn == 1


def test_play_for_places_ends_when_one_seat_is_left():
    engine = engine_for(Rules(play_on=True))
    after = engine.after(position([55, 56, 56, 56], [3], [56] * 4, finished=(2,)), 1, 55)
    assert (after.over, engine.winners(after), engine.standings(after)) == (True, (2,), [2, 0, 1])


def test_the_rest_are_ranked_by_tokens_home_and_then_by_steps_since_their_start():
    where = position([57], [50, 50, 50], [56], [3])
    assert engine_for(Rules(capture_first=True)).standings(where) == [2, 1, 3, 0]


def test_partners_neither_block_nor_capture_nor_protect_each_other():
    where = position([28], [], [5, 5], [])
    assert play(where, 3, 28, teams=True, pairs="block").captures == ()
    together = position([31], [15], [5], [], turn=1)
    assert len(play(together, 3, 15, teams=True, pairs="block").captures) == 2


def test_a_finished_partner_rolls_for_the_other_and_they_win_together():
    engine = engine_for(Rules(teams=True))
    where = engine.after(position([50, 56, 56, 56], [], [54, 56, 56, 56], []), 6, 50)
    assert (where.turn, engine.winners(where)) == (0, ())
    (move,) = engine.moves(where, 2)
    assert (move.seat, move.position.over) == (2, True)
    assert sorted(engine.winners(move.position)) == [0, 2]


def test_tries_waits_and_laps_follow_the_tokens_that_a_partner_rolls_for():
    options = {"teams": True, "three_tries": True, "helping_hands": True, "capture_first": True}
    after = play(position([56] * 4, [], [], [], finished=(0,)), 2, None, **options).position
    assert (after.turn, after.tries, after.waits) == (0, 1, (0, 0, 1, 0))
    lapping = position([56] * 4, [], [50], [], finished=(0,), closed=(2,))
    assert play(lapping, 2, 50, **options).path == (57, 0)


def test_a_long_wait_gives_no_six_to_a_seat_with_a_token_on_the_track():
    where = position([9], None, [], waits=(3, 0, 0, 0))
    assert engine_for(Rules(helping_hands=True)).throw(where).chance(6) == 1 / 6


def test_helping_hands_follow_the_tokens_that_a_partner_rolls_for():
    where = position([56] * 4, [], [], [], finished=(0,), waits=(0, 0, 3, 0))
    assert engine_for(Rules(teams=True, helping_hands=True)).throw(where).chance(6) == 1


@pytest.mark.parametrize(
    ("where", "roll", "progress", "obstacle"),
    [
        (PAIR_AHEAD, 4, 28, "blocked"),
        (PAIR_AHEAD, 4, -1, "in_yard"),
        (PAIR_AHEAD, 2, 28, None),
        (position([51, 56], None, []), 6, 51, "overshoot"),
        (position([51, 56], None, []), 6, 56, "at_home"),
        (position([3], None, [], sixes=2), 6, 3, "third_six"),
    ],
)
def test_a_stuck_token_has_a_reason(where, roll, progress, obstacle):
    assert engine_for(PRESETS["duel"].rules).obstacle(where, roll, progress) == obstacle
