import numba
import pytest
from numba.extending import is_jitted

from ludo.tools.native import comparisons, heap, operations, writing

OPERATIONS = set(filter(is_jitted, (vars(heap) | vars(operations) | vars(comparisons)).values()))


@pytest.fixture
def without_inlining(monkeypatch):
    """The same code compiles three times sooner, and runs four times slower."""
    monkeypatch.setattr(numba.config, "OPT", type(numba.config.OPT)(1))
    monkeypatch.setattr(writing, "_SHORT", 0)
    for each in OPERATIONS:
        heap.stand_alone(each)
    yield
    for each in OPERATIONS:
        (result,) = each.overloads.values()
        libraries = [result.library]
        result.target_context.insert_user_function(result.entry_point, result.fndesc, libraries)
