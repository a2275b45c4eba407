import pytest

from ludo.ai.coach.reasons import Reason, reason_for
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from tests.support import position


@pytest.mark.parametrize(
    ("rules", "cyan", "green", "roll", "start", "other", "expected"),
    [
        ("classic", [5, 28], [4, 4], 2, 28, 5, Reason("capture", 2, 2)),
        ("duel", [5, 54], [], 2, 54, 5, Reason("home")),
        ("duel", [5, 30], [1, 2], 5, 30, 5, Reason("escape", 2, 2)),
        ("duel", [3, 5], [], 2, 3, 5, Reason("block")),
        ("popular", [3, 5], [], 2, 3, 5, Reason("pair")),
        ("classic", [3, 5], [], 2, 3, 5, Reason("back")),
        ("duel", [5], [], 6, -1, 5, Reason("out")),
        ("duel", [5, 49], [], 4, 49, 5, Reason("column")),
        ("duel", [5, 15], [], 3, 5, 15, Reason("safe")),
        ("duel", [5, 25], [1], 4, 5, 25, Reason("less_risk")),
        ("duel", [5, 15], [46], 2, 15, 5, Reason("chase")),
        ("duel", [8, 15], [], 2, 15, 8, Reason("stay_safe")),
        ("duel", [2, 15], [], 2, 15, 2, Reason("front")),
        ("duel", [2, 10, 15], [], 2, 10, 2, Reason("chances")),
        ("duel", [5, 18], [], 3, 18, 5, Reason("front")),  # Both moves reach a safe square.
    ],
)
def test_the_reason_sets_a_move_apart(rules, cyan, green, roll, start, other, expected):
    engine, where = engine_for(PRESETS[rules].rules), position(cyan, None, green)
    move, alternative = engine.move(where, roll, start), engine.move(where, roll, other)
    assert reason_for(engine, where, move, alternative) == expected


@pytest.mark.parametrize(
    ("rules", "cyan", "green", "roll", "start", "other", "kind"),
    [
        ("german", [5, 40], [], 3, 40, 5, "goal_row"),
        ("german", [5, 38], [], 3, 38, 5, "home"),
        ("danish", [2, 20], [], 2, 2, 20, "jump"),
        ("danish", [6, 20], [], 2, 6, 20, "safe"),
        ("danish", [6, 20], [34], 2, 20, 6, "not_sent_back"),
        ("danish", [3, 5, 20], [], 2, 3, 20, "pair"),
        ("parchis", [2, 20], [38], 2, 2, 20, "capture_reward"),
        ("parchis", [2, 69], [], 2, 69, 2, "home_reward"),
        ("parchis", [2, 4, 20], [], 2, 2, 20, "block"),
        ("nigerian", [2, 20], [30], (2, 5), 2, 20, "capture_home"),
    ],
)
def test_the_reasons_know_each_games_rules(rules, cyan, green, roll, start, other, kind):
    engine = engine_for(PRESETS[rules].rules)
    where = engine.opening((0, 2), 0)._replace(tokens=position(cyan, None, green).tokens)
    move, alternative = engine.move(where, roll, start), engine.move(where, roll, other)
    assert reason_for(engine, where, move, alternative).kind == kind
