"""The rules and the levels know no particular board or die."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from ludo import Game, Rules, computer
from ludo.ai import levels, master
from ludo.ai.coach.danger import danger
from ludo.ai.thinking import finish
from ludo.engine.board import Board
from ludo.engine.dice import ONE_DIE, Dice
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS, board_for
from ludo.engine.games.ludo import LUDO
from ludo.engine.moves import Engine
from ludo.engine.tables import OUT_OF_REACH
from ludo.formats.record import read_record
from ludo.game import Turn
from tests.engine.test_random_play import check_turn
from tests.support import play_randomly, position

SIX_ARMS = board_for("ludo", 6)
LONG_ARMS = Board(name="long", arms=4, arm=17, skipped=4, column=7, stars=(7, 12), tokens=4)
SMALL = Board(name="small", arms=3, arm=10, skipped=0, column=3, stars=(), tokens=2)


@pytest.mark.parametrize(
    ("board", "last_track", "home"), [(LUDO, 50, 56), (SIX_ARMS, 76, 82), (LONG_ARMS, 63, 71)]
)
def test_a_board_has_its_published_measures(board, last_track, home):
    assert (board.last_track, board.home) == (last_track, home)
    for seat in board.seats:
        squares = [board.square_of(seat, p) for p in board.progress if board.on_track(p)]
        assert sorted(squares) == list(range(board.track_length))
        assert all(board.square_of(seat, board.progress_at(seat, s)) == s for s in squares)


def test_on_six_arms_the_last_seat_meets_the_first():
    engine = engine_for(Rules(capture_first=True), 6)
    where = position([3], [], [], [], [], [12], turn=5, closed=(0, 1, 5))
    (move,) = engine.moves(where, 4)
    assert (move.captures, move.position.turn, move.position.closed) == (((0, 3),), 0, (0, 1))
    lapping = position([75], [], [], [], [], [], closed=(0,))
    assert engine.moves(lapping, 3)[0].path == (76, 83, 0)
    assert engine.moves(lapping._replace(closed=()), 3)[0].path == (76, 77, 78)
    assert sorted(engine.safe_squares) == [n + star for n in range(0, 78, 13) for star in (0, 8)]


def test_distances_and_the_order_of_play_go_round_the_board():
    engine = engine_for(Rules(), 6)
    not_lapping, lapping = engine.steps[1][False], engine.steps[1][True]
    # The next seat's 63 is this seat's last square before its column, and its 66 this seat's 1.
    assert (not_lapping[63][74], not_lapping[66][74], lapping[66][74]) == (2, OUT_OF_REACH, 5)
    assert [engine.rolls_before(5, 1, turn) for turn in range(6)] == [0, 0, 1, 1, 1, 1]


def test_six_seats_make_three_teams_of_opposite_seats():
    engine = engine_for(PRESETS["teams"].rules, 6)
    where = position([], [82] * 4, [], [], [80, 82, 82, 82], [], turn=1, finished=(1,))
    (move,) = engine.moves(where, 2)
    assert (engine.rivals[1], move.seat) == ((0, 2, 3, 5), 4)
    assert engine.winners(move.position) == (4, 1)


def test_a_game_of_five_leaves_out_the_last_seat_and_replays_from_its_record():
    game = play_randomly(Game(PRESETS["popular"].rules, 5, seed=1))
    assert (game.seats, len(game.position.finished)) == ((0, 1, 2, 3, 4), 4)
    record = read_record(json.loads(json.dumps(game.to_record())))
    assert Game.replayed(record).turns == game.turns
    assert game.rewound(9).position == game.turns[9].before


def wins_on_six_arms(better, worse, games):
    """Each of the two makes a bot from a seed."""
    wins = 0
    for seed in range(games):
        game = Game(replace(PRESETS["quick"].rules, goal=2), 6, seed)
        bots = [better(seed), worse(seed)]
        while not game.over:
            game.play(bots[(game.position.turn + seed) % 2](game.roll()))
        wins += (game.winners[0] + seed) % 2 == 0
    return wins


def test_normal_beats_random_play_on_six_arms():
    assert wins_on_six_arms(partial(computer, "normal"), partial(computer, "random"), 36) > 0.6 * 36


def test_the_coach_sees_danger_across_the_last_arm_and_master_knows_who_is_ahead():
    engine = engine_for(Rules(), 6)
    where = position([3], None, None, None, None, [14, 82, 82, 82])
    assert finish(danger(engine, where, 0)) == {3: pytest.approx(1 / 6)}
    assert master.estimate(engine, where)[5] > 0.9


@pytest.mark.parametrize(
    "dice", [ONE_DIE, Dice((1, 2, 3, 4), (4,)), Dice((*range(1, 9),), (8,))], ids=str
)
@pytest.mark.parametrize("board", [LONG_ARMS, SMALL], ids=lambda board: board.name)
def test_whole_games_keep_the_rules_on_made_up_boards_and_dice(board, dice):
    rules = replace(PRESETS["duel"].rules, goal=2, capture_first=True, finish="bounce")
    engine, rng = Engine(rules, board, dice), Random(1)
    where, rolls = engine.opening(board.seats, 0), []
    while not where.over:
        assert len(rolls) < 5000
        rolls.append(roll := rng.choice(engine.throw(where).rolls))
        level = ("hard", "normal", "easy", "random")[where.turn]
        move = finish(levels.choose(level, engine, where, engine.moves(where, roll), rng))
        check_turn(engine, Turn(where, roll, False, move))
        assert move.start != -1 or roll == dice.sides
        where = move.position
    assert set(rolls) == set(range(1, dice.sides + 1))
    assert where.tokens[engine.winners(where)[0]].count(board.home) == 2
