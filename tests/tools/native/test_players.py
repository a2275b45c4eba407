"""Compiled, the engine and the levels give what the same source gives in Python."""

import json
import re
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from types import SimpleNamespace

import numpy as np
import pytest

from ludo import Game, computer
from ludo.ai import master, search
from ludo.ai.coach.review import Review
from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.features import all_rows
from ludo.ai.inputs import inputs_today, most_rows
from ludo.ai.levels import bot_for
from ludo.ai.network import decode, encode, weight_count
from ludo.ai.thinking import finish
from ludo.engine.position import seats_of
from ludo.tools.cli import main
from ludo.tools.native.players import (
    CompiledEvaluator,
    compiled_hard,
    compiled_master,
    in_numba,
    layers_of,
    native,
)
from ludo.tools.train.recipes import random_rules
from tests.ai.coach.test_review import against_normal
from tests.engine.test_boards import wins_on_six_arms
from tests.support import OFFERED_TABLES


def custom_tables(count, seed, *, six_arms=False):
    rng = Random(seed)
    for _ in range(count):
        rules = random_rules(rng)
        if six_arms:
            yield rules, 6 if rules.teams else rng.randint(5, 6)
        else:
            yield rules, rng.sample(range(4), 4 if rules.teams else rng.randint(2, 4))


def random_decisions(tables, every=1):
    rng = Random(1)
    for seed, (rules, seats) in enumerate(tables):
        game = Game(rules, seats, seed)
        while not game.over and len(game.turns) < 700:
            decision = game.roll()
            if rng.randrange(every) == 0:
                yield game.engine, decision
            game.play(rng.choice(decision.moves))


def test_the_compiled_engine_has_the_same_results():
    tables = [*OFFERED_TABLES, *custom_tables(80, 1), *custom_tables(10, 1, six_arms=True)]
    finishes = returns = 0
    for engine, (_, position, roll, moves) in random_decisions(tables):
        results = tuple(move.position for move in moves)
        assert native(engine).run(type(engine).results, engine, position, roll) == results
        finishes += results[0].finished != position.finished
        returns += moves[0].start is None and results[0].tokens != position.tokens
    assert finishes > 50
    assert returns > 5


@pytest.mark.parametrize("six_arms", [False, True])
def test_the_compiled_network_evaluates_like_the_page_whatever_the_weights(six_arms):
    """Random weights leave no input without effect, as trained ones might."""
    tables = list(custom_tables(20, seed=2, six_arms=six_arms))
    engine = Game(*tables[0]).engine
    inputs = inputs_today(engine, 64 if six_arms else 128)
    weights = np.random.default_rng(1).integers(-40, 41, weight_count(inputs))
    packed, layers = (
        PackedNetwork(decode(encode(inputs, {}, weights.tolist()))),
        layers_of(weights, inputs.width),
    )
    seen = set()
    for engine, (rules, position, _, _) in random_decisions(tables, every=25):
        seats = tuple(s for s in seats_of(position) if rules.teams or s not in position.finished)
        compiled = CompiledEvaluator(inputs, layers, engine, seats)
        chances = native(engine).run(CompiledEvaluator.__call__, compiled, position)
        assert chances == Evaluator(packed, engine, seats).evaluate(position)
        assert max(map(len, all_rows(compiled.scene, position))) <= most_rows(inputs)
        seen.add(chances)
    assert len(seen) > 100


def test_the_compiled_search_finds_the_same_chances_and_the_same_move():
    bot, compared = bot_for("master"), 0
    for engine, decision in random_decisions([*OFFERED_TABLES, *custom_tables(12, seed=3)], 25):
        _, position, _, moves = decision
        if len(moves) > 1:
            results = [move.position for move in moves]
            plain = master.judge_for(engine, position, next_place=True)
            fast = master.judge_for(engine, position, next_place=True, runner=in_numba)
            expected = tuple(finish(search.search(engine, plain, position, results)))
            assert (
                native(engine).run(search.search, engine, fast, position, results, search.EFFORT)
                == expected
            )
            assert compiled_master(decision) == bot(decision)
            compared += 1
    assert compared > 80


def test_compiled_hard_makes_the_same_moves():
    tables = [*OFFERED_TABLES, *custom_tables(30, 4), *custom_tables(4, 4, six_arms=True)]
    hard, compared = bot_for("hard"), 0
    for _, decision in random_decisions(tables, 5):
        assert compiled_hard(decision) == hard(decision)
        compared += len(decision.moves) > 1
    assert compared > 1000


def test_hard_beats_normal_on_six_arms():
    assert wins_on_six_arms(lambda _: compiled_hard, partial(computer, "normal"), 36) > 0.6 * 36


@pytest.mark.parametrize("line", ["hard normal --games 300", "master normal --games 60"])
def test_the_strong_levels_beat_normal(capsys, line):
    flags = "--rules=quick --seats=2 --jobs=1 --wins-only --compiled --json"
    assert main(["arena", *line.split(), *flags.split()]) == 0
    outcome = json.loads(capsys.readouterr().out)
    assert outcome["low"] > outcome["fair_share"] == 0.5


def test_accuracy_ranks_the_levels(monkeypatch):
    def compiled_search(engine, *more, plain=search.search):
        yield
        return native(engine).run(plain, engine, *more)

    monkeypatch.setattr(master, "judge_for", partial(master.judge_for, runner=in_numba))
    monkeypatch.setattr(master, "search", SimpleNamespace(search=compiled_search))

    def mean_accuracy(level, games):
        figures = []
        for seed in range(games):
            game, seat = against_normal(level, "classic", seed)
            review = Review(game)
            finish(review.grade([seat]))
            figures.append(review.accuracy(seat))
        return fmean(figures)

    games = {"hints": 1, "hard": 4, "normal": 4, "easy": 4, "random": 4}
    ladder = [mean_accuracy(level, count) for level, count in games.items()]
    assert ladder[0] == 100
    assert all(stronger > weaker for stronger, weaker in pairwise(ladder)), ladder


def test_the_arena_gives_the_same_result_compiled(capsys):
    line = ["arena", "master", "hard", "--rules=quick", "--seats=2", "--games=12", "--jobs=1"]
    assert main(line) == main([*line, "--compiled"]) == 0
    plain, compiled = capsys.readouterr().out.splitlines()
    assert plain == compiled


def test_masters_chances_come_true_in_a_few_hundred_duels(capsys, tmp_path):
    plot = tmp_path / "plot.svg"
    line = ["bench", "calibration", "--rules=duel", "--games=200", "--jobs=1", f"--svg={plot}"]
    assert main(line) == 0
    rows = [row.split() for row in capsys.readouterr().out.splitlines() if "±" in row]
    assert len(rows) == 20
    assert max(float(row[-1].rstrip("%")) for row in rows) <= 2
    assert plot.read_text().count("<circle") == 10


@pytest.mark.usefixtures("without_inlining")
@pytest.mark.parametrize("board", ["german", "danish", "parchis", "nigerian"])
def test_a_regional_game_has_the_same_results_compiled(board):
    rng = Random(board)
    tables = [(board, 4), (board, 6), *((random_rules(rng, board), 3) for _ in range(4))]
    for engine, (_, position, roll, moves) in random_decisions(tables):
        results = native(engine).run(type(engine).results, engine, position, roll)
        assert results == tuple(move.position for move in moves)


@pytest.mark.usefixtures("without_inlining")
def test_hard_and_master_make_the_same_moves_compiled_where_counts_are_owed():
    decisions = [each for _, each in random_decisions([("nigerian", 3)] * 2, 4) if each.moves[1:]]
    assert any(decision.position.owed for decision in decisions)
    for compiled, level in ((compiled_hard, "hard"), (compiled_master, "master")):
        assert list(map(compiled, decisions)) == list(map(bot_for(level), decisions))


def test_luck_taken_out_leaves_master_far_ahead_of_normal_in_a_few_games(capsys):
    assert main(["bench", "strength", "normal", "--rules=duel", "--games=60", "--jobs=1"]) == 0
    mean, reach = map(float, re.findall(r"([\d.]+)%", capsys.readouterr().out)[:2])
    assert abs(mean - 82) < reach < 9
