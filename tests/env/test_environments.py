import copy
import pickle
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

from ludo import Game, Rules, computer
from ludo.app.games.layout import layout_for
from ludo.engine.games import GAMES, PRESETS, seat_counts_for
from ludo.engine.rules import options_on
from ludo.env import as_bot, env, episodes
from ludo.tools.cli import main

TABLES = [(name, count) for name, preset in PRESETS.items() for count in preset.seat_counts]
ODD_RULES = Rules(capture_first=True, three_tries=True, helping_hands=True, goal=1, play_on=True)
CHASE = {"tokens": [[-1, -1, 10, 53], None, [-1, 0, 0, 40], None], "turn": 0}

pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:Action mask numpy array is all zeros",  # As it is once the game is over.
)


def gym(**arguments):
    return gymnasium.make("ludo.env:Ludo-v0", **arguments)


def play_out(table, seed=1):
    """Each agent's last reward, and whether it was terminated and truncated."""
    table.reset(seed=seed)
    choice, endings = Random(1).choice, {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated
            table.step(None)
        else:
            assert reward == 0
            table.step(choice(seen["action_mask"].nonzero()[0]))
    return endings


def episode(table, seed):
    observation, info = table.reset(seed=seed)
    steps = []
    while not steps or not (steps[-1][2] or steps[-1][3]):
        assert observation in table.observation_space
        steps.append(table.step(info["action_mask"].nonzero()[0][-1]))
        observation, *_, info = steps[-1]
    return steps


def with_roll(table, position, roll):
    for seed in range(1000):
        table.reset(seed=seed, options={"position": position})
        if table.game.roll().roll == roll:
            return table.last()[0]
    raise AssertionError(f"no seed rolls {roll}")


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_pettingzoo_accepts_every_table(rules, seats):
    api_test(env(rules, seats), num_cycles=20)
    seed_test(lambda: env(rules, seats), num_cycles=10)


@pytest.mark.parametrize("rules", [*PRESETS, ODD_RULES], ids=lambda rules: f"{rules!s:.8}")
def test_pettingzoo_accepts_a_whole_game(rules):
    api_test(env(rules), num_cycles=10_000)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_gymnasium_accepts_every_table(rules, seats):
    check_env(gym(rules=rules, seats=seats, opponent="easy").unwrapped, skip_render_check=True)


def test_gymnasium_accepts_self_play():
    check_env(gym(opponent="self").unwrapped, skip_render_check=True)


@pytest.mark.parametrize(
    ("rules", "seats"),
    [("duel", 2), ("teams", 6), (ODD_RULES, 4), ("danish", 2), ("parchis", 3), ("nigerian", 2)],
)
def test_each_move_has_one_action_and_a_seed_gives_the_dice_of_a_game(rules, seats):
    table, game, choice = env(rules, seats), Game(rules, seats, seed=5), Random(1).choice
    table.reset(seed=np.int64(5))
    while not game.over:
        decision, seen = game.roll(), table.last()[0]
        assert table.agent_selection == f"player_{game.seats.index(game.position.turn)}"
        actions = seen["action_mask"].nonzero()[0]
        assert len(actions) == len(decision.moves)
        action = choice(actions)

        def policy(observation, mask, seen=seen, action=action):
            assert (observation == seen["observation"]).all()
            assert (mask == seen["action_mask"]).all()
            return action

        game.play(as_bot(policy)(decision))
        table.step(action)
    assert table.game.to_record() == game.to_record()


@settings(max_examples=40)
@given(data=st.data(), board=st.sampled_from([*GAMES]), seats=st.integers(2, 6))
def test_any_house_rules_stay_within_the_spaces_and_the_rules(data, board, seats):
    options = {name: data.draw(st.sampled_from(each)) for name, each in options_on(board).items()}
    rules = Rules(board=board, **options)
    seats = min(seats, seat_counts_for(rules)[-1])
    table, choice = env(rules, 4 if rules.teams or rules.two_colours else seats), Random(1).choice
    table.reset(seed=1)
    space = table.observation_space("player_0")["observation"]
    for _ in table.agent_iter(300):
        seen, _, terminated, *_ = table.last()
        assert seen["observation"] in space
        if terminated:
            break
        decision = table.game.roll()
        assert decision.position == table._episodes.position
        table.step(action := choice(seen["action_mask"].nonzero()[0]))
        move = table.game.turns[-1].move
        if move.start is not None:
            captures = seen["observation"][table.observation_parts["captures"]]
            assert captures[action] == bool(move.captures)
        assert seen["action_mask"].sum() == len(decision.moves)


def test_sampling_under_a_mask_is_uniform_and_as_gymnasium_has_it_otherwise():
    space = env().action_space("player_0")
    space.seed(1)
    samples = [space.sample(np.array([0, 1, 0, 1, 1], np.int8)) for _ in range(3000)]
    assert np.bincount(samples) == pytest.approx([0, 1000, 0, 1000, 1000], rel=0.1)
    assert space.sample(np.zeros(5, np.int8)) == 0
    assert space.sample() in space == gymnasium.spaces.Discrete(5)


def test_both_libraries_accept_every_way_to_render(capsys):
    render_test(env)
    check_env(gym().unwrapped)
    assert "has rolled" in capsys.readouterr().out


def test_the_picture_shows_each_token_where_the_page_does():
    with_roll(table := env("duel", render_mode="rgb_array"), CHASE, 4)
    picture, layout = table.render(), layout_for(table.game.board)

    def colour(seat, progress):
        x, y = (round(at * 480 / layout.size) for at in layout.centre_of(seat, progress))
        return picture[y, x - 8].tobytes().hex()

    assert picture.shape == (512, 480, 3)
    assert [colour(0, 10), colour(2, 40), colour(0, 9)] == ["4fd0fa", "0d8560", "ffffff"]


def test_an_observation_holds_what_the_manual_says():
    table = env("duel")
    seen = with_roll(table, CHASE, 4)
    part = {name: seen["observation"][where] for name, where in table.observation_parts.items()}
    board = part["board"].reshape(4, 59)
    assert {(row, cell): board[row, cell] for row, cell in np.argwhere(board)} == {
        **{(0, 0): 2, (0, 11): 1, (0, 55): 1},
        **{(2, 0): 1, (2, 27): 2, (2, 15): 1},
    }
    assert part["tokens"] * 57 == pytest.approx([0, 0, 11, 54])
    assert part["ends"] * 57 == pytest.approx([0, 0, 15, 0])
    assert [*part["captures"], *part["roll"]] == [0, 0, 1, 0, 0, 0, 0, 1, 0, 0]
    assert list(seen["action_mask"]) == [0, 0, 1, 0, 0]
    waiting = table.observe("player_1")
    assert list(waiting["observation"][table.observation_parts["turn"]]) == [0, 0, 1, 0]
    assert not waiting["action_mask"].any()


def test_every_seat_sees_its_own_game_alike():
    turned = {"tokens": [None, CHASE["tokens"][2], None, CHASE["tokens"][0]], "turn": 3}
    one, other = with_roll(env("duel"), CHASE, 6), with_roll(env("duel", [1, 3]), turned, 6)
    assert (one["observation"] == other["observation"]).all()


def test_two_dice_have_actions_for_the_lower_the_higher_and_the_total():
    table = env("nigerian", [0, 2])
    position = {"tokens": [[3, 56, 56, 56], None, [-1] * 4, None], "turn": 0}
    for action, end in ((0, 5), (4, 8), (8, 10)):
        assert list(with_roll(table, position, (5, 2))["action_mask"].nonzero()[0]) == [0, 4, 8]
        table.step(action)
        assert table.game.position.tokens[0][0] == end


@pytest.mark.parametrize(
    ("rules", "seats", "expected"),
    [
        ("duel", 2, [1, -1]),
        ("quick", 3, [1, -0.5, -0.5]),
        ("popular", 3, [1, 0, -1]),
        (Rules(teams=True, goal=1), 6, [1, 1, -0.5, -0.5, -0.5, -0.5]),
    ],
)
def test_rewards_follow_the_standings(rules, seats, expected):
    endings = play_out(table := env(rules, seats))
    game = table.game
    agents = [f"player_{game.seats.index(seat)}" for seat in game.engine.standings(game.position)]
    assert [endings[agent] for agent in agents] == [(reward, True, False) for reward in expected]
    assert Game.from_record(game.to_record()).winners == game.winners


def test_a_game_without_end_is_truncated(monkeypatch):
    monkeypatch.setattr(episodes, "MOST_ROLLS", 30)
    assert set(play_out(env()).values()) == {(0, False, True)}
    assert episode(gym(), 1)[-1][1:4] == (0, False, True)


def test_resets_after_a_seeded_one_differ_and_repeat():
    def seeds(table):
        return [table.reset(seed=seed) or table.game.seed for seed in (1, None, None)]

    assert seeds(env()) == seeds(env())
    assert len(set(seeds(env()))) == 3


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_plays_on_alike(duplicate):
    table = gym(rules="quick", opponent="easy").unwrapped
    table.reset(seed=1)
    twin = duplicate(table)
    assert (twin.step(0)[0] == table.step(0)[0]).all()
    assert play_out(duplicate(env("quick"))) == play_out(env("quick"))


def test_a_bad_action_is_refused_and_changes_nothing():
    table = env("duel")
    with pytest.raises(ValueError, match="call reset"):
        table.step(0)
    with_roll(table, CHASE, 4)
    for action, cause in ((0, r"may play \[2\]"), (5, "from 0 to 4"), (None, "None"), (2.0, "2.0")):
        with pytest.raises(ValueError, match=cause):
            table.step(action)
    assert table.game.turns == []
    with pytest.raises(ValueError, match="may play only"):
        as_bot(lambda *_: 4)(with_roll(table, CHASE, 6) and table.game.roll())


def test_gymnasium_plays_a_legal_move_for_a_masked_one_and_says_so():
    table = gym(rules="duel", seat=0)
    _, info = table.reset(seed=1, options={"position": CHASE})
    assert list(table.unwrapped.action_masks()) == list(info["action_mask"])
    assert table.step(info["action_mask"].argmin())[4]["illegal"]
    assert table.unwrapped.game.turns


def test_the_learner_gets_its_sides_choices_and_each_opponent_its_seat():
    seen = {0: set(), 1: set()}

    def watcher(number):
        return lambda decision: seen[number].add(decision.position.turn) or decision.moves[0]

    table = gym(rules=Rules(teams=True, goal=1), seat=2, opponent=[watcher(0), watcher(1)])
    *steps, (_, reward, _, _, info) = episode(table, 1)
    assert seen == {0: {3}, 1: {1}}
    assert all(step[4]["action_mask"].sum() > 1 and not step[4]["illegal"] for step in steps)
    assert (reward == 1) == info["is_success"] == (2 in table.unwrapped.game.winners)
    with pytest.raises(ValueError, match="call reset"):
        table.step(0)


def test_a_seed_fixes_the_seat_the_dice_and_the_levels():
    table = gym(rules="quick", opponent=["easy", "random", computer("normal")])

    def record(seed):
        episode(table, seed)
        return table.unwrapped.seat, table.unwrapped.game.to_record()

    assert record(1) == record(1)
    assert {record(seed)[0] for seed in range(16)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: env("chess"), "unknown rules"),
        (lambda: env("duel", 3), "need 2 seats"),
        (lambda: env(render_mode="svg"), "unknown render mode"),
        (lambda: env().reset(seed="x"), "seed must be"),
        (lambda: env().reset(options={"position": CHASE}), "has the seats"),
        (lambda: gym(opponent="genius"), "unknown level"),
        (lambda: gym(opponent="mybot:greedy"), 'function itself, or "self"'),
        (lambda: gym(opponent=["easy"]), "needs 3 opponents"),
        (lambda: gym(rules="duel", seat=1), "seat must be one of"),
    ],
)
def test_a_bad_argument_is_refused_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.filterwarnings("ignore")
def test_the_benchmark_compares_every_loop_with_ludopy(capsys):
    assert main(["bench", "env", "--repeats=1"]) == 0
    assert capsys.readouterr().out.count("times ludopy") == 7
