import json
import re
from pathlib import Path

import pytest
from hypothesis import given

from ludo import Rules
from ludo.engine.games import GAMES
from ludo.engine.rules import options_on
from ludo.formats.errors import TooNewError
from ludo.formats.rules_code import rules_code, rules_from_code, rules_from_options_1
from tests.support import any_rules

FIXTURE = Path(__file__).parents[1] / "fixtures/rules-code-1.jsonl"
RELEASED = [json.loads(line) for line in FIXTURE.read_text().splitlines()]


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["code"])
def test_version_1_is_read(case):
    assert rules_from_code(case["code"]) == Rules(**case["rules"])
    assert rules_from_options_1(case["rules"]) == Rules(**case["rules"])


@pytest.mark.parametrize(
    ("code", "digits"),
    [
        ("2-ludo", "000000110003000"),
        ("2-ludo-capture_roll-helping_hands-pairs_block-no_unusable_six_roll", "200010010003100"),
        ("2-ludo-capture_roll-goal_1-home_roll-pairs_safe-start_tokens_2", "100011110020000"),
        (
            "2-ludo-capture_first-finish_enough-leave_on_one-play_on-safe_squares_none-teams"
            "-no_three_sixes-three_tries",
            "021100102103011",
        ),
    ],
)
def test_version_2_and_the_defaults_that_it_leaves_out_never_change(code, digits):
    assert rules_from_code(code) == rules_from_code(digits)
    assert rules_code(rules_from_code(digits)) == code


@given(any_rules)
def test_any_rules_survive_a_code_that_needs_no_escaping(rules):
    assert rules_from_code(rules_code(rules)) == rules
    assert re.fullmatch("[a-z0-9_-]+[a-z0-9]", rules_code(rules))


def test_each_value_has_its_own_word():
    for board in GAMES:
        for option, values in options_on(board).items():
            for rules in (Rules(board=board, **{option: value}) for value in values):
                assert rules_from_code(rules_code(rules)) == rules


@pytest.mark.parametrize(
    ("code", "cause", "too_new"),
    [
        ("", "15 digits", False),
        ("00000011000300", "15 digits", False),
        ("300000110003000", "pairs has no value number 3", False),
        ("x-ludo", "not a rules code", False),
        ("1-ludo", "not a rules code", False),
        ("2-", "a gap", False),
        ("2-ludo-teams-", "a gap", False),
        ("2-ludo-<b>", "stray", False),
        ("2-ludo-goal_1-goal_2", "twice", False),
        ("2-ludo" + "-teams" * 200, "at most 1000", False),
        ("2-chess", "unknown board 'chess'", True),
        ("2-ludo-flying", "unknown rule 'flying'", True),
        ("2-ludo-goal_9", "unknown rule 'goal_9'", True),
        ("2-german-teams", "teams makes no sense on the german board", True),
        ("3-ludo", "version 3", True),
    ],
)
def test_a_bad_code_names_the_cause_and_a_later_one_says_so(code, cause, too_new):
    with pytest.raises(ValueError, match=cause) as caught:
        rules_from_code(code)
    assert isinstance(caught.value, TooNewError) == too_new
