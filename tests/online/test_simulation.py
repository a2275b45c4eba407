import pytest

from tests.online.simulation import simulate


@pytest.mark.parametrize("seed", range(12))
def test_a_year_ends_with_one_league(seed):
    simulate(seed)
