import pytest

from tests.online.simulation import simulate


@pytest.mark.parametrize("seed", [*range(11), 169])
def test_a_year_ends_with_one_league(seed):
    simulate(seed)
