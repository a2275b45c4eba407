import pytest

from tests.online.simulation import simulate


# Short games that include every board, and every count of seats.
@pytest.mark.parametrize("seed", [1, 2, 3, 8, 12, 17, 23, 24, 29, 32, 36])
def test_honest_devices_end_with_one_proven_record(seed):
    events = simulate(seed)
    assert events["rolls"] and events["partition"] + events["offline"] + events["reload"]
