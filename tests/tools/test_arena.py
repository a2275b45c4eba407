import json
import sys

import pytest

from ludo.tools import arena
from ludo.tools.cli import main

BOTS = """
import os, random

seats = []
number = 3

def first(decision):
    return decision.moves[0]

def watching(decision):
    seats.append(decision.position.turn)
    return decision.moves[0]

def chatty(decision):
    print("thinking")
    random.shuffle(decision.moves)
    return decision.moves.pop()

def broken(decision):
    return 1 / 0

def cheating(decision):
    move = decision.moves[0]._replace(end=56)
    decision.moves.append(move)
    return move

def silent(decision):
    pass

def dying(decision, parent=os.getpid()):
    return decision.moves[0] if os.getpid() == parent else os._exit(1)
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    yield
    sys.modules.pop("mine", None)
    arena._imported.cache_clear()


@pytest.fixture
def result(capsys):
    def play(line, *more):
        assert main(["arena", *line.split(), *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return play


def test_the_result_depends_on_the_seed_and_not_on_the_processes(result, bots):
    line = "mine:chatty easy --rules duel --games 40"
    alone = result(line, "--jobs=1")
    assert alone == result(line, "--jobs=2")
    assert alone["games"] == 40
    assert alone["low"] < alone["win_rate"] == alone["wins"] / 40 < alone["high"]
    games = [
        [arena.first_wins(arena.Match("easy", "easy", "duel", 2, seed), n) for n in range(12)]
        for seed in (1, 2)
    ]
    assert games[0] != games[1]


@pytest.mark.parametrize(
    ("rules", "seats", "expected"),
    [
        ("duel", 2, [{0}, {2}, {0}]),
        ("classic", 2, [{1}, {3}]),
        ("classic", 3, [{0}, {1}, {3}]),
        ("quick", 4, [{0}, {1}, {2}, {3}]),
        ("teams", 4, [{0, 2}, {1, 3}]),
    ],
)
def test_the_first_bot_takes_each_seat_or_team_in_turn(bots, rules, seats, expected):
    for number, side in enumerate(expected):
        arena.first_wins(arena.Match("mine:watching", "random", rules, seats, 1), number)
        assert set(sys.modules["mine"].seats) == side
        sys.modules["mine"].seats.clear()


@pytest.mark.parametrize(
    ("line", "figure"),
    [
        ("normal random --rules duel --games 400", 0.918),
        ("normal easy --rules classic --seats 2 --games 400", 0.772),
    ],
)
def test_normal_matches_an_independent_model_of_the_rules(result, line, figure):
    assert result(line, "--jobs=1")["win_rate"] == pytest.approx(figure, abs=0.04)


@pytest.mark.parametrize("line", ["hard normal --games 300", "master normal --games 60"])
def test_the_strong_levels_beat_normal(result, line):
    outcome = result(line, "--rules=quick", "--seats=2", "--jobs=1")
    assert outcome["low"] > outcome["fair_share"] == 0.5


def test_rules_may_be_option_values_and_the_result_a_sentence(capsys):
    rules = '{"teams": true, "goal": 1}'
    assert main(["arena", "Normal", "random", "--rules", rules, "--games", "3"]) == 0
    assert " of 3 games against random" in (line := capsys.readouterr().out)
    assert "a fair share is 50.0%" in line


def test_the_interval_is_wilsons():
    assert arena.wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert arena.wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert arena.wilson_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["arena", "easy", "easy", "--games", "5", "--jobs", "1"])
    assert "#] 100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("genius normal", "unknown bot 'genius'"),
        ("easy easy --rules chess", "unknown rules 'chess'"),
        ("easy easy --rules {pairs", "not valid JSON"),
        ('easy easy --rules {"goal":9}', "goal must be one of"),
        ("easy easy --rules duel --seats 4", "need 2 seats, not 4"),
        ("easy easy --games 0", "at least 1"),
        ("nowhere:bot easy", "No module named 'nowhere'"),
        ("mine:absent easy", "no attribute 'absent'"),
        ("mine:number easy", "not a function"),
        ("mine:broken easy", "raised ZeroDivisionError: division by zero (mine.py, line 20)"),
        ("easy mine:cheating", "not one of decision.moves"),
        ("easy mine:silent", "returned None"),
        ("mine:dying easy --games 20 --jobs 2", "worker process ended"),
    ],
)
def test_bad_input_gets_one_line(bots, capsys, line, cause):
    assert main(["arena", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert cause in error
    assert error.count("\n") == 1
