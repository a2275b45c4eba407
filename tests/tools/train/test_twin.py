"""The compiled twin is held to the engine, the inputs and the search, number for number."""

from random import Random

import numpy as np

from ludo.ai import master
from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.heuristic import face_draws
from ludo.ai.levels import bot_for
from ludo.ai.network import CERTAIN, WEIGHT_COUNT, decode, encode
from ludo.ai.thinking import finish
from ludo.engine.position import mover_of, seats_of
from ludo.engine.rules import PRESETS
from ludo.game import Game
from ludo.tools.cli import main
from ludo.tools.train import twin_engine, twin_network
from ludo.tools.train.recipes import random_rules
from ludo.tools.train.twin_heuristic import compiled_hard
from ludo.tools.train.twin_search import CompiledMaster

PRESET_TABLES = [(p.rules, count) for p in PRESETS.values() for count in p.seat_counts]


def custom_tables(count, seed):
    rng = Random(seed)
    for _ in range(count):
        rules = random_rules(rng)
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


def test_the_twin_makes_the_engines_moves_with_the_engines_odds():
    wins = 0
    for engine, (rules, position, roll, moves) in random_decisions(
        [*PRESET_TABLES, *custom_tables(120, seed=1)]
    ):
        state = twin_engine.state_of(rules, position)
        draws = [twin_engine.face_draws(state, face) for face in range(1, 7)]
        assert tuple(draws) == face_draws(engine, position)

        ends = [(rank, twin_engine.end_of(state, rank, roll)) for rank in range(4)]
        legal = [(rank, end) for rank, end in ends if end != twin_engine.NO_MOVE]
        hand = position.tokens[mover_of(position)]
        assert [(hand[rank], end) for rank, end in legal] == [
            (move.start, move.end) for move in moves if move.start is not None
        ]
        for (rank, end), move in zip(legal or ends[:1], moves, strict=True):
            after = state.copy()
            twin_engine.play(after, roll, rank, end)
            if rules.teams:
                winners = engine.winners(move.position)
            else:
                winners = move.position.finished[len(position.finished) :]
            assert after[twin_engine.WINNERS] == sum(1 << seat for seat in winners)
            wins += bool(winners)
            if not winners:
                assert after.tolist() == twin_engine.state_of(rules, move.position).tolist()
    assert wins > 100


def test_the_twin_evaluates_like_the_page_whatever_the_weights():
    """Random weights leave no input without effect, as trained ones might."""
    weights = np.random.default_rng(1).integers(-60, 61, WEIGHT_COUNT)
    packed = PackedNetwork(decode(encode({}, weights.tolist())))
    twin = twin_network.twin_of(weights)
    chances = np.zeros(4, np.int64)
    seen = set()
    for engine, (rules, position, _, _) in random_decisions(
        [*PRESET_TABLES, *custom_tables(60, seed=2)], every=10
    ):
        seats = tuple(s for s in seats_of(position) if rules.teams or s not in position.finished)
        twin_network.evaluate(twin, twin_engine.state_of(rules, position), chances)
        assert tuple(chances) == Evaluator(packed, engine, seats).evaluate(position)
        seen.add(tuple(chances))
    assert len(seen) > 500


def test_the_twin_searches_to_the_same_chances_and_the_same_move():
    twin = CompiledMaster()
    compared = 0
    for engine, decision in random_decisions([*PRESET_TABLES * 2, *custom_tables(12, seed=3)], 12):
        rules, position, roll, moves = decision
        if len(moves) > 1:
            chances = finish(master.weigh(engine, position, roll, next_place=True))
            assert list(map(tuple, twin.weigh(rules, position, roll) / CERTAIN)) == chances
            assert twin(decision).start == finish(master.choose(engine, position, roll))
            compared += 1
    assert compared > 250


def test_hards_twin_makes_the_same_moves_up_to_the_first_winner():
    hard = bot_for("hard")
    compared = 0
    for engine, decision in random_decisions([*PRESET_TABLES * 2, *custom_tables(50, seed=4)], 3):
        if len(decision.moves) > 1 and not engine.winners(decision.position):
            assert compiled_hard(decision) == hard(decision)
            compared += 1
    assert compared > 2000


def test_the_arena_gives_the_same_result_with_the_twin(capsys):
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
