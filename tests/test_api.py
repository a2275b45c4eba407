"""The public API behaves as Python users expect."""

import copy
import itertools
import pickle
import pickletools

import numpy as np
import pytest

from ludo import Game, Move, Rules, computer
from ludo.engine.rules import rules_to_json
from tests.support import play_randomly, position

COPIES = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda value: pickle.loads(pickle.dumps(value)),
    "oldest pickle": lambda value: pickle.loads(pickle.dumps(value, 0)),
}
each_copy = pytest.mark.parametrize("duplicate", COPIES.values(), ids=COPIES)


def at_a_choice(rules="duel"):
    game = play_randomly(Game(rules, seed=4), 40)
    while len(game.roll().moves) < 2:
        game.play(game.roll().moves[0])
    return game


def played_out(game, bot):
    while not game.over:
        game.play(bot(game.roll()))
    return game.to_record()


@pytest.mark.parametrize("meddle", [list.reverse, list.clear, list.pop, lambda m: m.insert(0, 7)])
def test_a_bot_may_do_what_it_likes_with_its_list_of_moves(meddle):
    def meddler(decision):
        move = decision.moves[-1]
        meddle(decision.moves)
        return move

    expected = played_out(Game("duel", seed=1), lambda decision: decision.moves[-1])
    assert played_out(Game("duel", seed=1), meddler) == expected
    game = at_a_choice()
    meddle(game.roll().moves)
    assert game.roll() == at_a_choice().roll()


def test_a_move_that_a_bot_adds_to_its_list_cannot_be_played():
    game = at_a_choice()
    moves = game.roll().moves
    moves.append(moves[0]._replace(end=56))
    with pytest.raises(ValueError, match="not one of the moves"):
        game.play(moves[-1])


def test_all_else_in_a_decision_is_immutable():
    decision = at_a_choice().roll()
    frozen = decision._replace(moves=tuple(decision.moves))
    assert hash(frozen) == hash(copy.deepcopy(frozen))
    with pytest.raises(AttributeError):
        decision.rules.goal = 1


def test_the_game_keeps_its_own_move_rather_than_an_equal_one():
    game = at_a_choice()
    move = game.roll().moves[0]
    game.play(move._replace(position=tuple(move.position)))
    assert game.position is move.position


def test_a_record_is_the_callers_to_change():
    game = at_a_choice()
    for value in game.to_record().values():
        if isinstance(value, list | dict):
            value.clear()
    assert game.to_record() == at_a_choice().to_record()


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "master"])
def test_a_computer_chooses_the_same_from_reordered_moves(level):
    decision = at_a_choice().roll()
    expected = computer(level, 1)(decision)
    decision.moves.reverse()
    assert computer(level, 1)(decision) == expected


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "master"])
def test_a_computer_chooses_among_the_moves_that_it_is_left(level):
    game = Game("classic", [0, 2], seed=3, first=0)
    game.position = position([3, 10, 27], None, [4])
    decision = game.roll()
    decision.moves.remove(favourite := computer(level, 1)(decision))
    assert favourite != computer(level, 1)(decision) in decision.moves
    assert len(decision.moves) > 1


@each_copy
@pytest.mark.parametrize("rolled", [False, True])
def test_a_copy_of_a_game_is_whole_and_independent(duplicate, rolled):
    game = at_a_choice()
    if not rolled:
        game.play(game.roll().moves[0])
    before, twin = game.to_record(), duplicate(game)
    assert (twin.to_record(), twin.turns, twin.position) == (before, game.turns, game.position)
    ending = played_out(twin, computer("random", 1))
    assert game.to_record() == before
    assert played_out(game, computer("random", 1)) == ending
    assert duplicate(game).winners == Game.from_record(ending).winners != ()


@each_copy
def test_a_copy_of_a_computer_makes_the_same_choices_on_its_own(duplicate):
    bot = computer("easy")
    bot(at_a_choice().roll())
    twin = duplicate(bot)
    assert played_out(Game("duel", seed=1), twin) == played_out(Game("duel", seed=1), bot)


@each_copy
def test_values_survive_copying_and_a_copied_move_can_be_played(duplicate):
    game = at_a_choice(Rules(pairs="block", goal=2))
    decision = game.roll()
    for value in (decision, decision.rules, decision.position, decision.moves[1]):
        assert (duplicate(value), type(duplicate(value))) == (value, type(value))
    game.play(duplicate(decision.moves[1]))
    assert game.position == decision.moves[1].position


def test_a_pickle_of_rules_names_its_options_so_that_a_new_one_shifts_none():
    saved = b"cludo.engine.rules\nrules_from_json\n((dVboard\nVludo\nsVgoal\nI2\nstR."
    assert pickletools.optimize(pickle.dumps(Rules(goal=2), 0)) == saved
    assert pickle.loads(saved) == Rules(goal=2)


def hard_with(**changes):
    return computer("hard")(at_a_choice().roll()._replace(**changes))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game("chess"), "unknown rules 'chess'"),
        (lambda: Game(None), "a preset's name"),
        (lambda: Game("duel", 4), "need 2 seats"),
        (lambda: Game("classic", 7), "need 2 to 6 seats"),
        (lambda: Game(Rules(teams=True), 3), "need 4 or 6 seats"),
        (lambda: Game("classic", [1, 1]), "must not repeat"),
        (lambda: Game("classic", [1, 4]), "from 0 to 3, not 4"),
        (lambda: Game("classic", itertools.count()), "seats"),
        (lambda: Game("classic", 2.0), "a count or a list, not 2.0"),
        (lambda: Game(seed="x"), "seed must be a whole number"),
        (lambda: Rules(goal=0), "goal must be one of 1, 2, 3, 4"),
        (lambda: Rules(teams=1), "teams must be one of false, true"),
        (lambda: Rules(blocks=True), "unknown rule option 'blocks'"),
        (lambda: Rules("duel"), "by name, not as 'duel'"),
        (lambda: at_a_choice().play(0), "not one of the moves on offer: 0"),
        (lambda: at_a_choice().play((*at_a_choice().roll().moves[0],)), "offer"),
        (lambda: Game.from_record("{}"), "must be an object"),
        (lambda: computer("genius"), "unknown level 'genius'; choose from random"),
        (lambda: computer("easy", object()), "seed must be"),
        (lambda: computer("easy")(None), "takes a decision"),
        (lambda: computer("easy")(Game()), "takes a decision"),
        (lambda: hard_with(rules="duel"), "takes a decision"),
        (lambda: hard_with(position=None), "takes a decision"),
        (lambda: hard_with(roll=7), "takes a decision"),
        (lambda: hard_with(moves=[1, 2]), "takes a decision"),
        (lambda: hard_with(moves=[]), "moves"),
    ],
)
def test_a_bad_argument_is_a_plain_value_error(call, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        call()
    assert type(caught.value) is ValueError


def test_a_bad_decision_does_not_end_a_loop_in_silence():
    good = at_a_choice().roll()
    with pytest.raises(ValueError, match="none of the decision's moves"):
        list(map(computer("hard"), [good, good._replace(moves=[]), good]))


@pytest.mark.parametrize("whole", [np.int64, np.uint8])
def test_numpys_whole_numbers_do_as_well_as_pythons(whole):
    def games(n, array):
        tokens = [[n(3), n(9), n(20), n(56)], None, [n(0), n(1), n(5), n(40)], None]
        start = Game.from_position("duel", {"tokens": tokens, "turn": n(2), "sixes": n(1)}, n(5))
        yield Game(Rules(goal=n(1)), n(3), n(7), first=n(3))
        yield Game("quick", array([n(0), n(2)]), n(250))
        yield start.fork(n(6))
        yield Game.from_position("duel", start.position._replace(turn=n(0)), n(5))
        guests = [[0, 17, 40, 41], None, [0, 40, 41, 51], None]
        recalled = {"last": n(17), "sixes": 1, "newcomers": [None, n(2), None, None]}
        yield Game.from_position("parchis", {"tokens": guests, "turn": 0} | recalled, 5)

    for game, expected in zip(games(whole, np.array), games(int, list), strict=True):
        for each, seed in ((game, whole(3)), (expected, 3)):
            bot = computer("random", seed)
            while not each.over:
                each.play(bot(each.roll()))
        assert repr((game.rules, game.seed, game.turns)) == repr(
            (expected.rules, expected.seed, expected.turns)
        )


JUNK = [
    None,
    True,
    -1,
    2.5,
    10**30,
    "",
    "x",
    b"x",
    [],
    [None],
    [[1]],
    {},
    {1: 2},
    {3},
    object(),
    Move,
]


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: type(junk).__name__)
def test_no_argument_raises_anything_but_a_value_error_or_harms_the_game(junk):
    game = at_a_choice()
    record = game.to_record()
    calls = [Game, Game.from_record, game.play, computer, computer("normal"), Rules]
    calls += [lambda x, key=key: Game(**{key: x}) for key in ("seats", "seed", "first", "holdings")]
    calls += [lambda x, key=key: Rules(**{key: x}) for key in rules_to_json(game.rules)]
    calls += [lambda x, key=key: Game.from_record(record | {key: x}) for key in record]
    forked = game.fork().to_record()
    calls += [lambda x, key=key: Game.from_record(forked | {key: x}) for key in forked]
    refused = 0
    for call in calls:
        try:
            call(junk)
        except ValueError:
            refused += 1
    assert refused > len(calls) / 2
    assert game.to_record() == record
