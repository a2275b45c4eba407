from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo import Game, computer
from ludo.ai.coach.choices import GradedChoice, Options, accuracy, weigh_options
from ludo.ai.coach.review import Review, prospects
from ludo.ai.thinking import finish
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.engine.moves import is_real_choice
from tests.support import any_rules, play_randomly, position, seeds

DUEL = engine_for(PRESETS["duel"].rules)


def by_hint(decision):
    rules, where, roll, moves = decision
    return moves[finish(weigh_options(engine_for(rules), where, roll)).best if moves[1:] else 0]


def against_normal(level, rules, seed):
    """A finished game, and the seat that `level` played."""
    game = Game(rules, 2, seed)
    seat = game.seats[seed % 2]
    bot, normal = by_hint if level == "hints" else computer(level, seed), computer("normal")
    while not game.over:
        decision = game.roll()
        game.play((bot if decision.position.turn == seat else normal)(decision))
    return game, seat


def reviewed(game):
    review = Review(game)
    finish(review.fill_in())
    return review


def options(*chances, seats=2):
    where = position([3, 9, 20], [] if seats > 2 else None, [])
    return Options(DUEL.moves(where, 1)[: len(chances)], [(c, 0, 1 - c, 0) for c in chances])


@pytest.fixture(scope="module")
def duel():
    return reviewed(against_normal("random", "duel", 0)[0])


@pytest.mark.parametrize(
    ("loss", "of_two", "of_more"),
    [
        (0, "best", "best"),
        (0.0009, "best", "best"),
        (0.004, "good", "good"),
        (0.01, "good", "slip"),
        (0.02, "slip", "mistake"),
        (0.05, "mistake", "blunder"),
        (0.1, "blunder", "blunder"),
    ],
)
def test_a_move_is_graded_by_the_chance_it_gives_away(loss, of_two, of_more):
    assert options(0.5, 0.5 - loss).grade(1) == of_two
    assert options(0.5, 0.5 - loss, seats=3).grade(1) == of_more


def test_accuracy_is_the_share_kept_of_all_that_was_at_stake():
    small, large = options(0.5, 0.49), options(0.3, 0.33, 0.32)
    assert accuracy([GradedChoice(small, 0), GradedChoice(large, 1)] * 2) == 100
    assert accuracy([GradedChoice(small, 1), GradedChoice(large, 0)] * 2) == pytest.approx(0)
    assert accuracy([GradedChoice(small, 1), GradedChoice(large, 2)] * 2) == pytest.approx(50)
    assert accuracy([]) is accuracy([GradedChoice(options(0.5, 0.5), 1)]) is None


def test_there_is_no_accuracy_where_one_choice_or_mere_noise_would_decide_it():
    assert (
        accuracy([GradedChoice(options(0.5, 0.49), 0)] * 9 + [GradedChoice(options(0.5, 0.3), 1)])
        is None
    )
    assert accuracy([GradedChoice(options(0.5, 0.4999), 1)] * 20) is None


@settings(max_examples=25)
@given(any_rules, seeds, st.integers(0, 120))
def test_luck_averages_zero_over_every_draw_of_the_real_die(rules, seed, rolls):
    game = play_randomly(Game(rules, seed=seed), rolls, seed)
    where = game.turns[-1].before if game.turns else game.position
    ahead = prospects(game.engine, where)
    lucks = [ahead.luck(roll) for roll in engine_for(rules).throw(where).rolls]
    assert [fmean(column) for column in zip(*lucks, strict=True)] == pytest.approx(
        [0] * 4, abs=1e-12
    )


@pytest.mark.parametrize(("level", "games"), [("hard", 12), ("random", 20)])
def test_luck_averages_zero_over_many_games_for_the_strong_and_the_weak(level, games):
    lucks = []
    for seed in range(games):
        game, seat = against_normal(level, "duel", seed)
        review = Review(game)
        finish(review.trace())
        lucks += [luck[seat] for luck in review.luck]
    # Each roll's luck has mean zero whatever came before, so the rolls are uncorrelated.
    assert abs(fmean(lucks)) < 3.5 * stdev(lucks) / sqrt(len(lucks))
    assert stdev(lucks) > 0.005


def test_the_roll_that_wins_is_lucky_and_a_certain_six_is_not():
    last_gasp = position([54, 56, 56, 56], None, [55, 56, 56, 56])
    ahead = prospects(DUEL, last_gasp)
    assert ahead.by_roll[2][0] == 1
    assert ahead.luck(2)[0] > 0.1 > 0 > ahead.luck(5)[0]
    assert prospects(DUEL, position([], None, [9], waits=(3, 0, 0, 0))).luck(6) == (0, 0, 0, 0)


def test_only_real_choices_are_graded(duel):
    turns = duel.game.turns
    real = [
        index
        for index, turn in enumerate(turns)
        if len({move.position for move in DUEL.moves(turn.before, turn.roll)}) > 1
    ]
    assert sorted(duel.choices) == real
    assert 0 < len(real) < len(turns)
    for index, (offered, played) in duel.choices.items():
        assert offered.moves[played] == turns[index].move


def test_one_seats_errors_are_the_others_gain(duel):
    lost = {seat: sum(c.loss for c in duel.choices_of([seat]).values()) for seat in (0, 2)}
    assert duel.total_skill(0) == pytest.approx(lost[2] - lost[0], abs=1e-4)
    assert duel.total_luck(0) == pytest.approx(-duel.total_luck(2), abs=1e-4)


def test_puzzles_are_the_costliest_errors(duel):
    losses = sorted((choice.loss for choice in duel.choices_of([0]).values()), reverse=True)
    assert [duel.choices[index].loss for index in duel.worst_errors([0])] == losses[:3]


def test_turning_points_are_the_largest_swings():
    review = Review(against_normal("normal", "duel", 1)[0])
    winner, count = review.game.winners[0], len(review.game.turns)
    line = [0.5] * 10 + [0.2] * 10 + [0.26] * 10 + [0.6] * 10 + [0.98] * (count - 40) + [1.0]
    review.chances = [(c, 0, 1 - c, 0) if winner == 0 else (1 - c, 0, c, 0) for c in line]
    assert review.turning_points() == [9, 29, 39]


def test_a_review_that_is_cancelled_again_and_again_ends_the_same(duel):
    review, progress = Review(duel.game), []
    while not review.complete:
        progress.append(review.progress)
        list(islice(review.fill_in([2]), 150))
    assert progress == sorted(progress)
    assert (progress[0], len(progress) > 3, review.progress) == (0, True, 1)
    assert (review.chances, review.luck, review.choices) == (duel.chances, duel.luck, duel.choices)


def test_after_the_first_winner_the_chances_are_of_the_next_place():
    game = play_randomly(Game("popular", 3, seed=1))
    review, (first, second) = reviewed(game), game.position.finished
    assert game.turns[review.contested].before.finished == (first,)
    assert not game.turns[review.contested - 1].before.finished
    assert all(sum(chances) == pytest.approx(1, abs=1e-4) for chances in review.chances)
    assert {chances[first] for chances in review.chances[review.contested :]} == {0}
    assert review.chances[-1][second] == 1
    assert not any(map(any, review.luck[review.contested :]))
    assert any(c.options.stake for i, c in review.choices.items() if i >= review.contested)


def test_partners_share_their_chances_and_luck():
    review = Review(play_randomly(Game("teams", seed=1)))
    finish(review.trace())
    assert all(chances[:2] == chances[2:] for chances in review.chances)
    assert review.total_luck(1) == review.total_luck(3) != 0
    assert [seat for seat in range(4) if review.chances[-1][seat]] == sorted(review.game.winners)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [("german", 2), ("danish", 3), ("parchis", 2), ("nigerian", 2), ("quick", 6)],
)
def test_every_game_is_reviewed_whole(rules, seats):
    short = {"preset": rules} | ({} if rules == "german" else {"goal": 1})
    game = play_randomly(Game(short, seats, seed=1), 10_000)
    review = Review(game)
    finish(review.fill_in())
    assert review.complete
    assert [sum(chances) for chances in review.chances] == pytest.approx(
        [1] * (len(game.turns) + 1)
    )
    real = [
        i for i, t in enumerate(game.turns) if is_real_choice(game.engine.moves(t.before, t.roll))
    ]
    assert sorted(review.choices) == real
    # An owed count is no roll, so it brings no luck.
    owed = [luck for turn, luck in zip(game.turns, review.luck, strict=True) if turn.before.owed]
    assert not any(map(any, owed))
    assert review.chances[-1][game.winners[0]] == 1


def test_with_two_dice_a_choice_has_a_stake_and_luck_averages_zero():
    engine = engine_for(PRESETS["nigerian"].rules)
    where = position([-1, -1, 3, 20], None, [-1, -1, 48, 49])
    ahead = prospects(engine, where)
    assert len(ahead.by_roll) == 36
    assert ahead.luck((2, 5)) == ahead.luck((5, 2))
    assert sum(ahead.luck(roll)[0] for roll in ahead.by_roll) == pytest.approx(0, abs=1e-9)
    assert finish(weigh_options(engine, where, (2, 4))).stake > 0.01
