from random import Random

import pytest

from ludo import Game, Rules
from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.inputs import inputs_today
from ludo.ai.network import CERTAIN, chances_of, decode, encode, weight_count
from ludo.tools.bench.master_speed import PlainNetwork
from ludo.tools.train.recipes import random_rules
from tests.support import position

CLASSIC = Game().engine
INPUTS = inputs_today(CLASSIC)
WEIGHTS = Random(1).choices(range(-60, 61), k=weight_count(INPUTS))
FILE = encode(INPUTS, {"seed": 7}, WEIGHTS)


def test_weights_and_settings_survive_the_file():
    network = decode(FILE)
    assert network.weights() == WEIGHTS
    assert (network.inputs, network.settings) == (INPUTS, {"seed": 7})


@pytest.mark.parametrize(
    "data", [b"", b"<html>Not found</html>", b"[]\n", FILE[:-1], FILE[1:]], ids=len
)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(ValueError, match="damaged"):
        decode(data)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"version":1', b'"version":0'), (b'"teams"', b'"flying"'), (b'"arms":4', b'"arms":6')],
)
def test_weights_for_other_inputs_are_refused(old, new):
    with pytest.raises(ValueError, match="another version"):
        decode(FILE.replace(old, new, 1))


def test_a_network_has_no_input_for_an_option_that_it_never_met():
    def chances(inputs, weights, **options):
        network = PackedNetwork(decode(encode(inputs, {}, weights)))
        game = Game(Rules(**options), 2)
        return Evaluator(network, game.engine, game.seats).evaluate(
            position(None, [9], None, [40], turn=1)
        )

    assert INPUTS.options[0] == ("pairs", "safe")
    older = INPUTS._replace(options=INPUTS.options[1:]), WEIGHTS[INPUTS.width :]
    assert chances(*older, pairs="safe") == chances(*older) == chances(INPUTS, WEIGHTS)
    assert chances(INPUTS, WEIGHTS, pairs="safe") != chances(INPUTS, WEIGHTS)
    assert chances(*older, home_roll=True) == chances(INPUTS, WEIGHTS, home_roll=True)


@pytest.mark.parametrize("lead", [0, 1, 700, 1024, 5000])
def test_whole_number_chances_are_a_softmax(lead):
    _, red, _, yellow = chances_of([lead - 300, -300], (1, 3), CLASSIC)
    assert red / CERTAIN == pytest.approx(1 / (1 + 2 ** (-lead / 1024)), abs=1e-6)
    assert CERTAIN - 2 <= red + yellow <= CERTAIN


def test_no_lead_counts_as_a_win():
    assert chances_of([10**9, 0], (0, 2), CLASSIC)[0] < CERTAIN


def test_packed_integers_give_exactly_what_lists_give():
    network, rng = decode(FILE), Random(2)
    packed = PackedNetwork(network)
    for seed in range(12):
        rules = random_rules(rng)
        game = Game(rules, 4 if rules.teams else rng.randint(2, 4), seed)
        evaluator = Evaluator(packed, game.engine, game.seats)
        plain = PlainNetwork(network, game.engine, game.seats)
        while not game.winners and len(game.turns) < 300:
            chances = evaluator.evaluate(game.position)
            if len(game.turns) % 10 == 0:
                assert chances == plain.evaluate(game.position)
            game.play(rng.choice(game.roll().moves))
