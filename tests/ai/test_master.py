import gzip
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ludo import Game, Position, computer
from ludo.ai import master, networks
from ludo.ai.network import decode
from ludo.ai.thinking import finish
from ludo.engine.engines import engine_for
from ludo.engine.games import GAMES, PRESETS, seat_counts_for
from ludo.engine.position import mover_of
from ludo.tools.train.recipes import RECIPES, TrainingSettings, random_rules

DUEL, CLASSIC, POPULAR, TEAMS = (PRESETS[n].rules for n in ("duel", "classic", "popular", "teams"))
FILES = {name: Path(master.weights_path(name)).read_bytes() for name in RECIPES}
HOME = (56, 56, 56, 56)


@pytest.mark.parametrize("name", RECIPES)
def test_the_weights_fit_their_size_limit(name):
    assert len(gzip.compress(FILES[name])) <= 250_000


@pytest.mark.parametrize("name", RECIPES)
def test_the_weights_are_stamped_with_the_settings_that_train_would_use(name):
    settings = RECIPES[name].settings
    stamp = decode(FILES[name]).settings
    assert (stamp.pop("network"), stamp.pop("done")) == (name, settings.rounds)
    stamp.pop("start", None)
    assert TrainingSettings(**stamp) == settings


def test_presets_fit_and_custom_rules_do_not():
    assert all(networks.fits(p.rules, n) for p in PRESETS.values() for n in p.seat_counts)
    assert networks.fits(replace(CLASSIC, play_on=True), 4)
    assert not networks.fits(replace(CLASSIC, finish="bounce"), 4)
    assert not networks.fits(DUEL, 3)


def test_master_improvises_under_options_that_its_network_never_met():
    rules = replace(DUEL, blocks_stop_owner=True, sixes_take_back=True)
    assert not networks.fits(rules, 2)
    where = Position(((-1, -1, 16, 40), (), (48, 56, 56, 56), ()), 0)
    chances = finish(master.weigh(engine_for(rules), where, 6))
    assert max(chances) == chances[1]  # The capture.


@pytest.fixture
def in_the_page(monkeypatch, tmp_path):
    monkeypatch.setattr(master, "WEIGHTS_FOLDER", str(tmp_path))
    monkeypatch.setattr(master, "_networks", {})


def test_the_page_is_asked_for_the_one_network_it_needs(in_the_page):
    assert master.missing_weights(DUEL, 2) == ["duel"]
    with pytest.raises(ValueError, match="damaged"):
        master.provide_weights("duel", FILES["duel"][:-100])
    assert master.missing_weights(DUEL, 2) == ["duel"]

    master.provide_weights("duel", FILES["duel"])
    assert master.missing_weights(DUEL, 2) == []
    assert master.missing_weights(TEAMS, 4) == ["house"]
    game = Game("duel")
    assert 0.5 < master.estimate(game.engine, game.position)[0] < 0.53


@pytest.mark.parametrize("board", [*GAMES])
def test_chances_add_up_under_any_rules(board):
    rng = Random(2)
    for seed in range(20 if board == "ludo" else 4):
        rules = random_rules(rng, board)
        count = rng.choice((4, 6)) if rules.teams else rng.randint(2, seat_counts_for(rules)[-1])
        game = Game(rules, rng.sample(range(4 if count <= 4 else 6), count), seed)
        while not game.winners and len(game.turns) < 200:
            chances = master.estimate(game.engine, game.position)
            assert sum(chances) == pytest.approx(2 if game.engine.partners else 1)
            assert tuple(seat for seat, chance in enumerate(chances) if chance) == game.seats
            assert not rules.teams or chances[: count // 2] == chances[count // 2 :]
            game.play(rng.choice(game.roll().moves))


def test_with_two_dice_master_sees_what_the_second_die_captures():
    where = Position(((-1, -1, 10, 50), (), (-1, -1, -1, 38), ()), 0)
    moves = (engine := engine_for(PRESETS["nigerian"].rules)).moves(where, (2, 5))
    chances = finish(master.weigh(engine, where, (2, 5)))
    own = {(move.start, move.count): each[0] for move, each in zip(moves, chances, strict=True)}
    assert own[10, 2] == own[50, 5] == max(own.values()) > own[10, 7] + 0.1


def test_a_position_turned_round_the_board_keeps_its_chances():
    hands = ((-1, 3, 10, 56), (0, 0, 30, 44), (-1, -1, 5, 40), (-1, 8, 20, 53))
    chances = master.estimate(engine_for(CLASSIC), Position(hands, 3))
    turned = master.estimate(engine_for(CLASSIC), Position(hands[1:] + hands[:1], 2))
    assert turned == chances[1:] + chances[:1]


def test_a_last_token_race_is_close_to_its_exact_value():
    # Each needs one face in six, and an unusable 6 rolls again at most twice.
    finishes = (1 + 1 / 6 + 1 / 36) / 6
    position = Position(((55, 56, 56, 56), (), (54, 56, 56, 56), ()), 0)
    assert master.estimate(engine_for(CLASSIC), position)[0] == pytest.approx(
        1 / (2 - finishes), abs=0.02
    )


def test_a_decided_game_is_certain_while_the_next_place_is_open():
    engine = engine_for(POPULAR)
    position = Position(((10, 20, 56, 56), HOME, (5, 56, 56, 56), ()), 0, finished=(1,))
    assert master.estimate(engine, position) == (0, 1, 0, 0)
    assert finish(master.weigh(engine, position, 2)) == [(0, 1, 0, 0)] * 2
    cyan, red, green, _ = master.estimate(engine, position, next_place=True)
    assert red == 0 < cyan < green
    assert cyan + green == pytest.approx(1)


def test_a_winning_move_is_certain_for_both_partners():
    position = Position((HOME, (1, 2, 3, 4), (53, 56, 56, 56), (1, 2, 3, 4)), 0, finished=(0,))
    assert finish(master.weigh(engine_for(TEAMS), position, 3)) == [(1, 0, 1, 0)]


def test_master_plays_the_best_of_its_chances():
    game, bot = Game("duel", seed=3), computer("master")
    while len(game.turns) < 80:
        decision = game.roll()
        outcomes = finish(master.weigh(game.engine, decision.position, decision.roll))
        own = [chances[mover_of(decision.position)] for chances in outcomes]
        assert len(own) == len(decision.moves)
        move = bot(decision)
        assert own[decision.moves.index(move)] == max(own)
        game.play(move)
