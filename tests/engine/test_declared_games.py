"""A game is one declared value, made of parts that combine."""

import ast
import inspect
import json
import pickle
from collections import Counter
from dataclasses import replace
from textwrap import dedent

import pytest

from ludo import Game, Position, Rules, computer, rolls, winners
from ludo.engine.games import PRESETS
from ludo.engine.moves import Engine
from ludo.engine.rules import Option, offer_options
from ludo.tools.engine_command import reply_to
from tests.support import play_randomly


def test_a_position_is_built_in_the_order_of_its_fields():
    tree = ast.parse(dedent(inspect.getsource(Engine._next)))
    (call,) = [
        n for n in ast.walk(tree) if isinstance(n, ast.Call) and ast.unparse(n.func) == "_build"
    ]
    assert tuple(map(ast.unparse, call.args[1].elts)) == Position._fields


@pytest.mark.parametrize(
    "rules", [*PRESETS, Rules(capture_first=True, sixes_take_back=True, three_tries=True, goal=1)]
)
def test_every_position_of_a_game_reads_back_from_its_json(rules):
    game = play_randomly(Game(rules, seed=1))
    for turn in game.turns[::3]:
        data = json.loads(json.dumps(turn.before.to_json()))
        assert Game.from_position(rules, data).position == turn.before
    assert winners(rules, json.loads(json.dumps(game.position.to_json()))) == game.winners


def test_a_games_own_option_is_like_any_other():
    rules = replace(Game("german").rules, must_capture=True)
    assert (rules.must_capture, Rules().must_capture) == (True, False)
    assert pickle.loads(pickle.dumps(rules)) == rules == eval(repr(rules))
    assert replace(rules, must_capture=False) == Game("german").rules != rules
    with pytest.raises(ValueError, match="must_capture makes no sense on the ludo board"):
        replace(rules, board="ludo")


def test_two_games_cannot_give_one_option_two_defaults():
    with pytest.raises(ValueError, match="must_capture is already declared otherwise"):
        offer_options("other", [Option("must_capture", (False, True), True)])


def test_uneven_dice_fall_as_their_odds_say(toy):
    game = Game("toy", 2, seed=1)
    odds = {decision.roll: chance for chance, decision in rolls("toy", game.position)}
    assert (odds[1, 1], odds[4, 12], sum(odds.values())) == (9 / 64, 2 / 64, 1)
    faces = Counter(face for seed in range(800) for face in Game("toy", 2, seed).roll().roll)
    for face, weight in {1: 3, 2: 2, 4: 1, 12: 2}.items():
        assert faces[face] / 1600 == pytest.approx(weight / 8, abs=0.04)


def toy_moves(roll, own, rival):
    tokens = [own, None, rival, None]
    request = {"rules": "toy", "roll": roll, "position": {"tokens": tokens, "turn": 0}}
    reply = reply_to(json.dumps(request).encode())
    return {(move["from"], move["count"]): move["position"] for move in reply["moves"]}


def test_barriers_two_dice_and_rewards_combine(toy):
    """The rival's 2 is this seat's 20."""
    assert set(toy_moves([1, 4], [-1, 17], [2, 2])) == {(17, 1)}
    assert toy_moves([1, 2], [-1, 18], [-1, 2])[18, 2]["owed"] == [7, 1]
    assert [toy_moves([f, f], [-1, 3], [-1, -1])[3, 2 * f]["turn"] for f in (1, 2, 12)] == [0, 2, 0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "rusty"])
def test_the_levels_play_a_game_that_they_have_never_met(toy, level):
    game, bot = Game(replace(PRESETS["toy"].rules, big_rewards=True), 3, seed=1), computer(level, 1)
    while not game.over:
        assert Game.from_position(game.rules, game.position.to_json()).position == game.position
        game.play(bot(game.roll()))
    assert game.position.tokens[game.winners[0]] == (game.board.home,) * 2
