"""The kernel, run by Node on the memory that the page would give it."""

import json
import struct
import subprocess
from pathlib import Path
from random import Random

import pytest

from ludo import Game
from ludo.ai.evaluator import PackedNetwork
from ludo.ai.inputs import inputs_today
from ludo.ai.kernel import KernelNetwork
from ludo.ai.network import decode, encode, weight_count
from ludo.engine.games import GAMES
from ludo.tools.site import CHECKOUT
from ludo.tools.site.kernel import build_kernel
from ludo.tools.site.kernel.translator import translated
from ludo.tools.site.toolchain import Toolchain
from ludo.tools.train.recipes import random_rules

SOME_WEIGHTS = Random(1).choices(range(-40, 41), k=10_007)


@pytest.fixture(scope="module")
def code():
    return build_kernel(Toolchain(CHECKOUT))


def test_the_oldest_chrome_compiles_it_without_a_promise(code):
    assert len(code) < 4096


def recorded(network, game, seats, positions):
    """What the page would hand to the kernel."""
    case = {"positions": []}

    def start(content, numbers, position, chances):
        case.update(content=content.hex(), numbers=numbers, position=position.start)
        case.update(chances=[chances.start, chances.stop])

        def write(data):
            assert len(data) == position.stop - position.start
            case["positions"].append(data.hex())

        return write, lambda: None, lambda: bytes(chances.stop - chances.start)

    list(map(KernelNetwork(network, start).evaluator(game.engine, seats), positions))
    return case


@pytest.mark.parametrize("board", [*GAMES])
def test_it_gives_the_same_numbers_as_python_whatever_the_weights(code, board):
    rng, engine = Random(board), Game({"board": board}, 6).engine
    inputs = inputs_today(engine, 128 if board == "german" else 64)
    network = decode(encode(inputs, {}, (SOME_WEIGHTS * 99)[: weight_count(inputs)]))
    packed, cases, expected = PackedNetwork(network), [], []
    for seed in range(14 if board == "ludo" else 3):
        rules = random_rules(rng, board)
        game = Game(rules, rng.choice((4, 6)) if rules.teams else 6 - seed % 5, seed)
        while not game.winners and len(game.turns) < 600:
            game.play(rng.choice(game.roll().moves))
        positions = [turn.before for turn in game.turns[::7]]
        # In play for places, not every seat at the table contends.
        seats = game.seats[1:] if len(game.seats) == 5 else game.seats
        cases.append(recorded(network, game, seats, positions))
        expected.append(list(map(packed.evaluator(game.engine, seats), positions)))

    script, given = Path(__file__).with_name("run_kernel.mjs"), {"code": code.hex(), "cases": cases}
    output = subprocess.check_output(["node", script], input=json.dumps(given).encode())
    answers = [map(bytes.fromhex, each) for each in json.loads(output)]
    assert [[struct.unpack(f"<{len(b) // 4}i", b) for b in each] for each in answers] == expected


def with_a_list(number):
    numbers = [number]
    numbers.append(number)


def test_what_it_cannot_compile_is_refused_with_its_line():
    line = with_a_list.__code__.co_firstlineno + 1
    with pytest.raises(ValueError, match=rf"line {line}: the kernel cannot compile `\[number\]`"):
        translated(with_a_list)
