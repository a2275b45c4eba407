"""The rivals play as their descriptions say, under any rules."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import ludo
from ludo.ai.levels import PLAYS_AS, RIVALS, bot_for, think
from ludo.ai.rivals import STYLES
from ludo.ai.thinking import finish
from ludo.app.matches.cast import CAST, LEVEL_RIVALS
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.engine.position import Position
from ludo.tools.arena import ArenaMatch, play_game
from ludo.tools.bench.rivals import Style, sample
from ludo.tools.train.recipes import random_rules


def choice(rival, mine, theirs, roll, rules="classic"):
    position = Position((mine, (), theirs, ()), 0)
    return finish(think(rival, engine_for(PRESETS[rules].rules), position, roll, Random(1)))


@cache
def style_of(rival):
    styles = [sample(ArenaMatch(rival, "tom", "duel", 2, 1), number)[1] for number in range(40)]
    return Style(*map(fmean, zip(*styles, strict=True)))


def test_every_member_of_the_cast_has_one_way_to_play():
    assert sorted(CAST) == sorted(RIVALS) == sorted([*PLAYS_AS, *STYLES])
    assert {rival: level for level, rival in LEVEL_RIVALS.items()} == PLAYS_AS


@pytest.mark.parametrize("rival", PLAYS_AS)
def test_a_levels_rival_plays_exactly_as_the_level(rival):
    game, bot, level = ludo.Game("duel", seed=3), bot_for(rival, 5), bot_for(PLAYS_AS[rival], 5)
    for _ in range(60):
        decision = game.roll()
        move = bot(decision)
        assert move == level(decision)
        game.play(move)


def test_dash_runs_on_rather_than_bring_out_a_token():
    assert choice("dash", (-1, -1, -1, 20), (-1,) * 4, 6) == 20


def test_shelly_hides_rather_than_capture_and_rusty_captures():
    mine, theirs = (-1, -1, 5, 27), (-1, -1, -1, 4)
    assert [choice(rival, mine, theirs, 3) for rival in ("shelly", "rusty")] == [5, 27]


def test_bruno_makes_a_pair_and_keeps_it():
    assert choice("bruno", (-1, 10, 14, 30), (-1,) * 4, 4, "duel") == 10
    assert choice("bruno", (-1, 2, 30, 30), (-1,) * 4, 3, "duel") == 2


@pytest.mark.parametrize("rival", STYLES)
def test_no_taste_outweighs_a_win(rival):
    assert choice(rival, (-1, -1, 18, 53), (-1, -1, 0, 47), 3, "quick") == 53


@pytest.mark.parametrize(
    ("rival", "figure", "extreme"),
    [
        ("dash", "tokens_out", min),
        ("shelly", "hidden", max),
        ("bruno", "pairs", max),
        ("rusty", "captures", max),
    ],
)
def test_each_style_stands_out_in_its_figure(rival, figure, extreme):
    assert extreme([*STYLES, "pip", "tom"], key=lambda r: getattr(style_of(r), figure)) == rival


def test_the_same_seed_gives_the_same_game():
    first, again = (
        play_game(ArenaMatch("rusty", "bruno", "popular", 3, 2), 0)[0] for _ in range(2)
    )
    assert first.turns == again.turns


def test_every_style_plays_random_rule_sets_to_the_end():
    rng = Random(4)
    for seed in range(8):
        rules = random_rules(rng)
        game = ludo.Game(rules, 4 if rules.teams else rng.randint(2, 4), seed)
        bots = [bot_for(rival) for rival in rng.sample(list(STYLES), 4)]
        while not game.over:
            assert len(game.turns) < 5000, rules
            decision = game.roll()
            game.play(bots[decision.position.turn](decision))


@pytest.mark.parametrize("rival", STYLES)
def test_every_style_finishes_on_the_board_with_six_arms(rival):
    engine, rng = engine_for(PRESETS["quick"].rules, 6), Random(2)
    position = engine.opening(engine.board.seats, 0)
    for _ in range(3000):
        roll = rng.choice(engine.throw(position).rolls)
        position = engine.after(position, roll, finish(think(rival, engine, position, roll, rng)))
        if position.over:
            break
    assert position.over


def test_the_cast_loads_no_player_and_the_levels_load_no_style():
    code = """import sys, ludo.app.matches.cast
assert 'ludo.ai.levels' not in sys.modules and 'ludo.app.matches.cast_lines' not in sys.modules
import ludo.ai.levels
assert 'ludo.ai.rivals' not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
