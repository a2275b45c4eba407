from itertools import permutations

import pytest
from hypothesis import given, settings

from ludo import Game
from ludo.ai.coach.reasons import Reason, facts, reason_for
from ludo.engine.board import LUDO, YARD
from ludo.engine.engines import engine_for
from ludo.engine.rules import PRESETS
from tests.support import any_rules, play_randomly, position, seeds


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
        ("danish", [2, 20], [], 2, 2, 20, "star"),
        ("danish", [6, 20], [], 2, 6, 20, "globe"),
        ("danish", [6, 20], [34], 2, 20, 6, "not_sent_back"),
        ("danish", [3, 5, 20], [], 2, 3, 20, "pair"),
        ("parchis", [2, 20], [38], 2, 2, 20, "twenty"),
        ("parchis", [2, 69], [], 2, 69, 2, "ten"),
        ("parchis", [2, 4, 20], [], 2, 2, 20, "barrier"),
        ("nigerian", [2, 20], [30], (2, 5), 2, 20, "captor"),
    ],
)
def test_the_reasons_know_each_games_rules(rules, cyan, green, roll, start, other, kind):
    engine = engine_for(PRESETS[rules].rules)
    where = engine.opening((0, 2), 0)._replace(tokens=position(cyan, None, green).tokens)
    move, alternative = engine.move(where, roll, start), engine.move(where, roll, other)
    assert reason_for(engine, where, move, alternative).kind == kind


def in_danger(engine, position, seat, progress):
    """Worked out apart from the code under test."""
    if position.over or not engine.exposed(position, seat, progress):
        return False
    for rival in engine.rivals[seat]:
        if position.tokens[rival] and rival not in position.finished:
            theirs = position._replace(turn=rival, sixes=0)
            moves = (move for roll in range(1, 7) for move in engine.moves(theirs, roll))
            if any((seat, progress) in move.captures for move in moves):
                return True
    return False


@settings(max_examples=12)
@given(any_rules, seeds)
def test_every_fact_is_true_under_any_rules(rules, seed):
    game = play_randomly(Game(rules, seed=seed), 300, seed)
    engine = game.engine
    for before, roll, _, _ in game.turns[::19]:
        for move, other in permutations(engine.moves(before, roll), 2):
            seat, start, end, _, captures, after, *_ = move
            was, now = in_danger(engine, before, seat, start), in_danger(engine, after, seat, end)
            for kind, rival, tokens in facts(engine, before, move, other):
                truths = {
                    "capture": sum(victim == rival for victim, _ in captures) == tokens > 0,
                    "home": end == LUDO.home,
                    "escape": was and not now and rival in engine.rivals[seat],
                    "block": rules.pairs == "block" and after.tokens[seat].count(end) > 1,
                    "pair": LUDO.on_track(end) and not engine.exposed(after, seat, end),
                    "out": start == YARD,
                    "column": LUDO.in_column(end),
                    "safe": LUDO.on_track(end) and not engine.contacts[seat][end],
                    "stay_safe": not in_danger(engine, after, seat, other.start),
                    "front": end > start >= max(set(before.tokens[seat]) - {LUDO.home}),
                    "back": end > start <= min(set(before.tokens[seat]) - {YARD}, default=start),
                    "chase": LUDO.on_track(end),
                    "less_risk": any(
                        in_danger(engine, other.position, seat, progress)
                        for progress in other.position.tokens[seat]
                    ),
                }
                assert truths[kind], (kind, before, move)
