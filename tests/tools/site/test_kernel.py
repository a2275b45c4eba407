"""The kernel, run by Node on the memory that the page would give it."""

import json
import runpy
import struct
import subprocess
from pathlib import Path
from random import Random

import pytest

from ludo import Game
from ludo.ai.evaluator import PackedNetwork
from ludo.ai.features import SIMPLE
from ludo.ai.inputs import inputs_today
from ludo.ai.kernel import KernelNetwork
from ludo.ai.network import decode, encode, weight_count
from ludo.engine.games import GAMES
from ludo.tools.site import CHECKOUT
from ludo.tools.site.kernel import assembled, build_kernel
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
    most = GAMES[board].boards[-1].arms
    rng, engine = Random(board), Game({"board": board}, most).engine
    inputs = inputs_today(engine, 128 if board == "german" else 64)
    network = decode(encode(inputs, {}, (SOME_WEIGHTS * 99)[: weight_count(inputs)]))
    packed, cases, expected = PackedNetwork(network), [], []
    for seed in range(14 if board == "ludo" else 3):
        rules = random_rules(rng, board)
        game = Game(rules, rng.choice((4, 6)) if rules.teams else most - seed % 5, seed)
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


def with_a_list(number: int):
    numbers = [number]
    numbers.append(number)


def by_address(left: list[int], right: list[int]):
    left[0] = left == right


def by_emptiness(rows: list[list[int]]):
    if rows[0]:
        rows[0][0] = 1


def joined(left: tuple[int, ...], right: tuple[int, ...]):
    left += right


@pytest.mark.parametrize(
    ("function", "source"),
    [(with_a_list, "[number]"), (by_address, "left"), (by_emptiness, "rows[0]"), (joined, "left")],
)
def test_what_it_cannot_compile_is_refused_with_its_line(function, source):
    with pytest.raises(ValueError) as refusal:
        translated(function)
    line = function.__code__.co_firstlineno + 1
    assert f"line {line}: the kernel cannot compile `{source}`" in str(refusal.value)


def expression(rng, depth):
    if depth == 0:
        return rng.choice(["0", "1", "2", "3", "70", "LESS", "65539", "2147483647", "len(items)"])
    forms = ["{} + {}", "{} - {}", "{} * {}", "{} // {}", "{} % {}", "{} >> {}", "min({}, {})"]
    forms += ["{} < {}", "{} >= {}", "{} == {}", "{} in items", "{} if {} and {} else {}"]
    forms += ["items[{}]", "items.count({})", "items.index({})"]
    return f"({rng.choice(forms).format(*(expression(rng, rng.randrange(depth)) for _ in '1234'))})"


def test_generated_expressions_give_what_python_gives_or_trap(tmp_path):
    rng, items = Random(1), [3, -1, 0, 70, 2, 1, 1, 5, 3, 65539]
    texts = [expression(rng, 4) for _ in range(600)]
    sources = [f"def f{n}(items: list[int]):\n    items[0] = {e}\n" for n, e in enumerate(texts)]
    (path := tmp_path / "generated.py").write_text("LESS = -7\n" + "".join(sources))
    functions = list(map(runpy.run_path(str(path)).get, (f"f{n}" for n in range(len(texts)))))
    parts = [f'{translated(f)} (export "{f.__name__}" (func ${f.__name__}))' for f in functions]
    code = assembled(Toolchain(CHECKOUT), [*map(translated, SIMPLE), *parts])
    given = {"code": code.hex(), "items": items, "names": [f.__name__ for f in functions]}
    script = Path(__file__).with_name("run_generated.mjs")
    answers = json.loads(
        subprocess.check_output(["node", script], input=json.dumps(given).encode())
    )
    for function, text, answer in zip(functions, texts, answers, strict=True):
        if answer is not None:
            function(changed := [*items])
            assert changed[0] == answer, text
    assert 100 < answers.count(None) < 300
