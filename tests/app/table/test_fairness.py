from collections import Counter
from random import Random

import pytest

from ludo.app.table.fairness import judge, usual_range


def verdicts(rolls, weights=None, dice=1500):
    random = Random(rolls)
    throws = (Counter(random.choices(range(6), weights, k=rolls)) for _ in range(dice))
    return Counter(judge([counts[face] for face in range(6)]) for counts in throws)


@pytest.mark.parametrize("rolls", [30, 70, 300])
def test_a_fair_die_is_called_unusual_no_more_often_than_the_words_say(rolls):
    found = verdicts(rolls)
    assert 0.003 < (found["unusual"] + found["rare"]) / found.total() < 0.06
    assert found["rare"] <= 4


def test_a_loaded_die_is_found_out():
    assert verdicts(600, weights=[1, 1, 1, 1, 1, 2], dice=50)["rare"] >= 49


def test_few_rolls_get_no_clean_bill_but_can_be_odd():
    assert judge([0] * 6) == judge([2, 1, 3, 0, 1, 2]) == "too_few"
    assert judge([0, 0, 0, 0, 0, 12]) == "rare"


def test_the_range_is_exact_for_few_rolls_and_goes_on_smoothly_for_many():
    assert usual_range(6) == range(5)  # Five alike: 0.07%. Four or more: 0.87%.
    exact, approximate = usual_range(3000), usual_range(3001)
    assert abs(exact[0] - approximate[0]) <= 2 >= abs(exact[-1] - approximate[-1])
    assert judge([10**12] * 6) == "usual"
