import gc
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, settings

from ludo.app.games.registry import LOOKS
from ludo.engine import games, rules
from tests import toy_game

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    # Shrinking a failed example of whole games takes many minutes.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(100_000, 20, 100)  # Numba then compiles a tenth sooner.

NUMBA = (
    "tests/tools/native/",
    "tests/tools/train/",
    "tests/tools/bench/",
    "tests/tools/test_bench",
    "tests/test_tutorial",
)
LONGEST_FIRST = (NUMBA, "e2e/looks/test_screens.py", "e2e/", "tests/tools/", "tests/test_", "")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A file stays with one worker, as does all that Numba compiles, so nothing is made twice."""
    # These come last, or other tests would run the slow code that they have compiled.
    items.sort(key=lambda item: "without_inlining" in item.fixturenames)
    if not hasattr(config, "workerinput"):
        return
    items.sort(key=lambda item: [item.nodeid.startswith(s) for s in LONGEST_FIRST].index(True))
    for item in items:
        group = "numba" if item.nodeid.startswith(NUMBA) else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture
def without_inlining(monkeypatch):
    """Numba then compiles the same code three times sooner, and it runs four times slower."""
    from numba.core import codegen, config

    from ludo.tools.native.writing import SPACE

    def link(library, other, link=codegen.CPUCodeLibrary.add_linking_library):
        if other.name not in SPACE:
            link(library, other)

    monkeypatch.setattr(codegen.CPUCodeLibrary, "add_linking_library", link)
    monkeypatch.setattr(config, "OPT", type(config.OPT)(1))


@pytest.fixture
def toy():
    """Registers the game of toy_game.py for one test."""
    registries = (games.GAMES, games.PRESETS, rules.OPTIONS, rules._OFFERED, LOOKS)
    with ExitStack() as stack:
        for registry in registries:
            stack.enter_context(patch.dict(registry))
        games.register(toy_game.GAME)
        LOOKS[toy_game.GAME.name] = toy_game.LOOK
        yield toy_game.GAME
