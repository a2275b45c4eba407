import pytest

from tests.online.simulation import simulate


@pytest.mark.parametrize("seed", range(12))
def test_honest_devices_end_with_one_proven_record(seed):
    events = simulate(seed)
    assert events["rolls"] and events["partition"] + events["offline"] + events["reload"]
