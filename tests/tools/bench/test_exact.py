"""The exact solver, on the endings in which all tokens have nearly arrived."""

import pytest

from ludo import Game, Position
from ludo.ai import master
from ludo.ai.thinking import finish
from ludo.tools.bench.exact import solved


def test_value_iteration_and_the_race_give_the_same_chances():
    engine = Game("classic").engine
    exact = solved(engine, nearest=47)
    for own, other in (((47, 53), (50, 55)), ((51, 52), (51, 54)), ((49, 54), (48, 56))):
        where = Position(((*own, 56, 56), (), (*other, 56, 56), ()), 0)
        found = [chances[0] for chances in finish(master.weigh(engine, where, 2))]
        assert found == pytest.approx([exact(r, 0) for r in engine.results(where, 2)], abs=3e-4)
