from collections import Counter
from random import Random

import pytest

from ludo.app.table.fairness import judge, usual_ranges
from ludo.engine.dice import ONE_DIE, Dice


def verdicts(rolls, weights=None, dice=1500):
    random = Random(rolls)
    throws = (Counter(random.choices(range(6), weights, k=rolls)) for _ in range(dice))
    return Counter(judge(ONE_DIE, [counts[face] for face in range(6)]) for counts in throws)


@pytest.mark.parametrize("rolls", [30, 70, 300])
def test_a_fair_die_is_called_unusual_no_more_often_than_the_words_say(rolls):
    found = verdicts(rolls)
    assert 0.003 < (found["unusual"] + found["rare"]) / found.total() < 0.06
    assert found["rare"] <= 4


def test_a_loaded_die_is_found_out():
    assert verdicts(600, weights=[1, 1, 1, 1, 1, 2], dice=50)["rare"] >= 49


def test_few_rolls_get_no_clean_bill_but_can_be_odd():
    assert judge(ONE_DIE, [0] * 6) == judge(ONE_DIE, [2, 1, 3, 0, 1, 2]) == "too_few"
    assert judge(ONE_DIE, [0, 0, 0, 0, 0, 12]) == "rare"


def test_the_range_is_exact_for_few_rolls_and_goes_on_smoothly_for_many():
    assert usual_ranges(ONE_DIE, 6)[0] == range(5)  # Five alike: 0.07%. Four or more: 0.87%.
    exact, approximate = usual_ranges(ONE_DIE, 3000)[0], usual_ranges(ONE_DIE, 3001)[0]
    assert abs(exact[0] - approximate[0]) <= 2 >= abs(exact[-1] - approximate[-1])
    assert judge(ONE_DIE, [10**12] * 6) == "usual"


@pytest.mark.parametrize("rolls", [400, 4000])
def test_an_uneven_die_is_judged_by_its_own_odds(rolls):
    uneven = Dice((1, 2, 25), again=(25,), weights=(2, 1, 1))
    assert judge(uneven, [rolls // 2, rolls // 4, rolls // 4]) == "usual"
    assert judge(uneven, [rolls // 3] * 3) == "rare"
