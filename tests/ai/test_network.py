from random import Random

import pytest

from ludo import Game
from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.network import CERTAIN, WEIGHT_COUNT, chances_of, decode, encode
from ludo.tools.bench.master_speed import PlainNetwork
from ludo.tools.train.recipes import random_rules

WEIGHTS = Random(1).choices(range(-60, 61), k=WEIGHT_COUNT)
FILE = encode({"seed": 7}, WEIGHTS)


def test_weights_and_settings_survive_the_file():
    network = decode(FILE)
    assert network.weights() == WEIGHTS
    assert network.settings["seed"] == 7


@pytest.mark.parametrize(
    "data", [b"", b"<html>Not found</html>", b"[]\n", FILE[:-1], FILE[1:]], ids=len
)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(ValueError, match="damaged"):
        decode(data)


def test_weights_for_other_inputs_are_refused():
    with pytest.raises(ValueError, match="another version"):
        decode(b'{"inputs": 0}' + FILE[FILE.index(b"\n") :])


@pytest.mark.parametrize("lead", [0, 1, 700, 1024, 5000])
def test_whole_number_chances_are_a_softmax(lead):
    _, red, _, yellow = chances_of([lead - 300, -300], (1, 3), teams=False)
    assert red / CERTAIN == pytest.approx(1 / (1 + 2 ** (-lead / 1024)), abs=1e-6)
    assert CERTAIN - 2 <= red + yellow <= CERTAIN


def test_no_lead_counts_as_a_win():
    assert chances_of([10**9, 0], (0, 2), teams=False)[0] < CERTAIN


def test_packed_integers_give_exactly_what_lists_give():
    network, rng = decode(FILE), Random(2)
    packed, plain = PackedNetwork(network), PlainNetwork(network)
    for seed in range(12):
        rules = random_rules(rng)
        game = Game(rules, 4 if rules.teams else rng.randint(2, 4), seed)
        evaluator = Evaluator(packed, game.engine, game.seats)
        while not game.winners and len(game.turns) < 300:
            chances = evaluator.evaluate(game.position)
            if len(game.turns) % 10 == 0:
                assert chances == plain.evaluate(game.engine, game.seats, game.position)
            game.play(rng.choice(game.roll().moves))
