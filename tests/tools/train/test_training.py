import sys
from itertools import islice, repeat

import numpy as np
import pytest

from ludo import Game, Position
from ludo.ai import master
from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.inputs import inputs_today
from ludo.ai.network import CERTAIN, decode, encode
from ludo.engine.dice import TWO_DICE
from ludo.engine.engines import engine_for
from ludo.tools.cli import main
from ludo.tools.native.players import CompiledEvaluator, layers_of, native
from ludo.tools.train import training
from ludo.tools.train.learner import Learner
from ludo.tools.train.recipes import TrainingSettings
from ludo.tools.train.self_play import play_round, sample_throws
from tests.support import play_randomly

SHORT = TrainingSettings(rounds=3, positions=600)


def trained(folder, settings=SHORT):
    folder.mkdir(exist_ok=True)
    rounds = [done for done, _ in training.train("house", settings, folder)]
    return rounds, decode((folder / "house.bin").read_bytes()).stored


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    _, unbroken = trained(tmp_path / "unbroken")
    assert trained(tmp_path / "other", SHORT._replace(seed=2))[1] != unbroken
    monkeypatch.setattr(training, "CHECKPOINT_ROUNDS", 1)
    list(islice(training.train("house", SHORT, tmp_path), 1))
    assert trained(tmp_path) == ([2, 3], unbroken)


def test_a_short_run_learns_who_is_ahead(tmp_path, capsys):
    line = ["train", "duel", f"--out={tmp_path}", "--rounds=30", "--positions=2000", "--rate=0.003"]
    assert main(line) == 0
    assert "duel: round 30 of 30" in capsys.readouterr().out
    network = PackedNetwork(decode((tmp_path / "duel.bin").read_bytes()))
    ahead = Position(((30, 53, 56, 56), (), (-1, -1, 8, 21), ()), 2)
    assert Evaluator(network, Game("duel").engine, (0, 2)).evaluate(ahead)[0] > 0.8 * CERTAIN


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        ("classic", [0.1, 0.2, 0.3, 0.4]),
        ("teams", [0.7, 0.3, 0.7, 0.3]),
        ("teams", [0.5, 0.2, 0.3] * 2),
    ],
)
def test_what_the_learner_fits_is_what_the_whole_number_network_says(rules, wanted):
    game, rng = play_randomly(Game(rules, len(wanted), seed=1), 200), np.random.default_rng(1)
    inputs = inputs_today(game.engine)
    learner, openings = Learner(inputs, rng), repeat((game.engine, game.position))
    samples = play_round(
        inputs, layers_of(learner.quantised(), inputs.width), openings, 200, 0.5, 0, rng
    )
    assert samples.targets.sum(axis=1) == pytest.approx(sum(wanted))

    samples.targets[0] = wanted
    for rate in np.linspace(0.002, 0, 200):
        learner.fit(samples, np.zeros(1, int), rate)
    evaluator = CompiledEvaluator(
        inputs, layers_of(learner.quantised(), inputs.width), game.engine, game.seats
    )
    chances = native(game.engine).run(CompiledEvaluator.__call__, evaluator, game.position)
    assert np.array(chances) / CERTAIN == pytest.approx(wanted, abs=0.03)


@pytest.mark.parametrize(("name", "rules", "seats"), [("house", "popular", 3), ("duel", "duel", 2)])
def test_a_larger_network_starts_with_the_chances_of_the_one_that_it_takes_over(name, rules, seats):
    game, old = play_randomly(Game(rules, seats, seed=1), 25 * seats), master.load(name)
    inputs = inputs_today(engine_for(game.rules, 6), old.inputs.width + 64)
    learner = Learner(inputs, rng := np.random.default_rng(1))
    learner.start_from(old, rng)
    new = decode(encode(inputs, {}, learner.quantised().tolist()))
    before, after = (PackedNetwork(n).evaluator(game.engine, game.seats) for n in (old, new))
    assert after(game.position) == pytest.approx(before(game.position), abs=CERTAIN / 200)
    with pytest.raises(ValueError, match="another board"):
        learner.start_from(master.load("german"), rng)


def test_the_throws_that_stand_for_two_dice_are_fair_and_so_is_the_one_that_is_played():
    draws, shares = sample_throws(TWO_DICE, 200_000, np.random.default_rng(1))
    for counts in (np.bincount(draws[:, 0]), np.bincount(draws.ravel(), shares.ravel())):
        assert counts / counts.sum() * TWO_DICE.draws == pytest.approx([1] * 180, abs=0.12)


def test_a_file_keeps_the_rows_in_use_and_rounds_the_rare_ones():
    network, rng = master.load("duel"), np.random.default_rng(1)
    learner, width = Learner(network.inputs, rng), network.inputs.width
    learner.start_from(network, rng)
    learner.uses[::2] = learner.uses[-1] = 1
    moved = abs(learner.for_a_file() - learner.quantised())
    first, upper = np.split(moved, [(len(learner.uses) - 1) * width])
    rows = first.reshape(-1, width)
    assert (rows[::2].max(), rows[1::2].max(), upper.max()) == (0, 8, 0)


def test_a_checkpoint_of_other_settings_or_a_damaged_one_is_left_alone(tmp_path):
    trained(tmp_path)
    with pytest.raises(ValueError, match="was made with seed 1, not 2"):
        trained(tmp_path, SHORT._replace(seed=2))
    checkpoint = tmp_path / "house.npz"
    checkpoint.write_bytes(start := checkpoint.read_bytes()[:1000])
    with pytest.raises(ValueError, match="damaged"):
        trained(tmp_path)
    assert checkpoint.read_bytes() == start


@pytest.mark.parametrize(
    ("argument", "cause"),
    [("chess", "unknown network 'chess'"), ("--rate=nan", "from 0 to 1"), ("duel", '".[train]"')],
)
def test_bad_input_or_a_missing_extra_is_named(tmp_path, capsys, monkeypatch, argument, cause):
    monkeypatch.delitem(sys.modules, training.__name__)
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert main(["train", argument, f"--out={tmp_path}"]) == 2
    assert cause in capsys.readouterr().err
