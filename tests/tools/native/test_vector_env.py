"""The batched environment gives what as many single ones give."""

import pickle
from random import Random
from unittest.mock import patch

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo import Rules
from ludo.engine.games import PRESETS, seat_counts_for
from ludo.env import episodes
from ludo.tools.native import heap
from ludo.tools.train.recipes import random_rules
from ludo.tools.vector_env import playing, rows, twister
from ludo.tools.vector_env.environment import ManyGames

LAST_STEPS = {"tokens": [[54, 55, 56, 56], None, [55, 56, 56, 56], None], "turn": 0}


def batched(count=2, **arguments):
    return gymnasium.make_vec("ludo.env:Ludo-v0", count, **arguments)


def by_its_roll(decision):
    return decision.moves[hash(decision.roll) % len(decision.moves)]


def compare(steps, seed, options=None, count=2, **arguments):
    """Plays both ways, with a masked action now and then, and counts the games that end."""
    many, single = (
        batched(count, **arguments),
        batched(count, vectorization_mode="sync", **arguments),
    )
    assert type(many) is ManyGames
    assert many.observation_space == single.observation_space
    assert many.action_space == single.action_space
    got, expected = (each.reset(seed=seed, options=options) for each in (many, single))
    rng, endings = np.random.default_rng(seed), 0
    for _ in range(steps):
        assert data_equivalence(got, expected, exact=True)
        mask = got[-1]["action_mask"]
        actions = (rng.random(mask.shape) + 0.8 * mask).argmax(1)
        got, expected = many.step(actions), single.step(actions)
        endings += (got[2] | got[3]).sum()
    return endings


@pytest.fixture
def uncompiled(monkeypatch):
    """The same source in Python, since each game's own class takes long to compile."""

    def play_ready(self, seen):
        for number, row in enumerate(self._batch.rows):
            if row[rows.STATE] == rows.READY:
                playing.play_on(self._batch, number, seen[number].ctypes.data)

    monkeypatch.setattr(ManyGames, "_play_ready", play_ready)


@pytest.mark.parametrize("seed", [0, 7, 2**32, 2**56 + 5, "bot 12", "bot 1234"])
def test_a_stream_draws_as_python_does(seed):
    streams, uniform = np.zeros(twister.BLOCK_BYTES, np.uint8), Random(seed).random
    twister.seed_stream(streams.ctypes.data, 1, seed)
    for below in [30, 2**53] * 400:
        assert twister.draw(streams.ctypes.data, 1, below) == int(uniform() * below)


@settings(max_examples=20)
@given(
    seed=st.integers(0, 2**60),
    seats=st.integers(2, 6),
    opponent=st.sampled_from(["self", "random", "easy", "normal", "rusty", by_its_roll]),
)
def test_compiled_it_equals_single_environments_under_any_house_rules(seed, seats, opponent):
    rules = random_rules(Random(seed))
    seats = min(seat_counts_for(rules), key=lambda count: abs(count - seats))
    compare(100, seed, rules=rules, seats=seats, opponent=opponent)


@pytest.mark.parametrize("opponent", ["self", "pip", "normal"])
@pytest.mark.parametrize("rules", [*PRESETS], ids=lambda r: f"{r!s:.8}")
def test_every_game_equals_single_environments(uncompiled, rules, opponent):
    seats = None if opponent == "self" or rules not in PRESETS else PRESETS[rules].seat_counts[0]
    compare(
        250 if opponent == "self" else 60, 1, count=1, rules=rules, seats=seats, opponent=opponent
    )


@pytest.mark.parametrize("opponent", ["self", "easy"])
@pytest.mark.parametrize("board", ["ludo", "nigerian"])
def test_two_colours_each_equal_single_environments(uncompiled, board, opponent):
    compare(150, 1, count=1, rules=Rules(board=board, two_colours=True), opponent=opponent)


@pytest.mark.parametrize("opponent", ["self", "easy", ["hard", "rusty"]])
def test_games_end_and_begin_again_alike(opponent):
    rules = Rules(goal=1, start_tokens=2, play_on=True)
    assert (
        compare(250 if opponent == "self" else 70, 2, rules=rules, seats=3, opponent=opponent) > 0
    )


def test_a_game_that_ends_before_the_learners_first_roll_is_dealt_again_alike():
    assert compare(5, 1, {"position": LAST_STEPS | {"turn": 2}}, 30, rules="duel", seat=0) > 20


def test_a_game_without_end_is_truncated_alike():
    with patch.object(episodes, "MOST_ROLLS", 30):
        assert compare(30, 1) > 5


def test_in_self_play_each_seat_moves_and_gets_its_reward():
    games = batched(16, rules="duel", opponent="self")
    _, info = games.reset(seed=1, options={"position": LAST_STEPS})
    movers = info["seat"]
    _, rewards, over, _, info = games.step(info["action_mask"].argmax(1))
    assert {*rewards[over]} == {1, -1}
    assert (info["rewards"][range(16), movers] == rewards).all()
    assert (info["rewards"][:, 2] == -rewards).all()


def test_a_copy_plays_on_alike_and_steps_leave_nothing_on_the_heap():
    games, actions = batched(rules="quick"), np.zeros(2, int)
    assert data_equivalence(games.reset(seed=np.arange(1, 3)), games.reset(seed=1), exact=True)
    twin = pickle.loads(pickle.dumps(games))
    assert data_equivalence(twin.step(actions), games.step(actions), exact=True)
    used = int(heap._words[0]), len(heap._copies)
    assert sum(games.step(actions)[2].sum() for _ in range(200)) > 2
    assert (heap._words[0], len(heap._copies)) == used
    assert games.rolls > 400


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda _: batched(0), "num_envs must be"),
        (lambda _: batched(opponent="genius"), "unknown level"),
        (lambda _: batched(opponent="self", seat=0), "every seat"),
        (lambda _: batched(render_mode="ansi"), "draws no pictures"),
        (lambda _: batched().step([0, 0]), "call reset"),
        (lambda _: batched(opponent=lambda _: None, seat=0).reset(), "not one of its moves"),
        (lambda games: games.reset(seed=[1]), "a list of 2"),
        (lambda games: games.step([0]), "2 whole numbers"),
        (lambda games: games.step([0.0, 1.0]), "not float64"),
        (lambda games: games.step([0, 5]), "from 0 to 4, not 5"),
        (lambda games: games.step([-1, 0]), "from 0 to 4, not -1"),
    ],
)
def test_bad_input_is_refused_with_the_cause(call, cause):
    (games := batched()).reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        call(games)
