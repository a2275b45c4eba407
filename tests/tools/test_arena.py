import json
import sys
from math import hypot
from random import Random
from statistics import NormalDist

import pytest

from ludo import Game
from ludo.tools import arena, own_bots
from ludo.tools.cli import INTERRUPTED, main
from ludo.tools.engine_command import answer
from ludo.tools.luck import score_without_luck
from tests.visitor import Visitor

BOTS = """
import gc, itertools, os, random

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

def dying(decision):
    os._exit(3)

def hanging(decision):
    sum(itertools.count())  # Inside C, where no signal handler or thread can reach it.

def logging(decision):
    seats[:] = seats or [open("log.txt", "a")]
    seats[0].write("asked")
    return decision.moves[0]

def peeking(decision):
    assert not any(type(each).__name__ in ("Game", "Seeded") for each in gc.get_objects())
    os._exit(4)

def tiring(decision):
    if max(decision.position.tokens[decision.position.turn]) < 0 and random.random() < 0.01:
        raise RuntimeError("tired")
    return decision.moves[0]

def interrupted(decision):
    if os.path.exists(log := "out/games.jsonl") and len(open(log).readlines()) == 5:
        raise KeyboardInterrupt
    return decision.moves[0]
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    yield
    sys.modules.pop("mine", None)
    own_bots._imported.cache_clear()


@pytest.fixture
def result(capsys):
    def play(line, *more):
        assert main(["arena", *line.split(), *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return play


def test_the_result_depends_on_the_seed_and_not_on_the_processes(result, bots):
    line = "mine:chatty easy --rules quick --seats 2 --games 20"
    alone = result(line, "--jobs=1")
    assert alone == result(line, "--jobs=2") == result(line, "--jobs=1", "--timeout=0")
    assert alone["games"] == 20 < alone["worth_games"]
    assert alone["low"] < alone["win_rate"] < alone["high"]
    games = [
        [arena.first_wins(arena.ArenaMatch("easy", "easy", "duel", 2, seed), n) for n in range(12)]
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
        arena.first_wins(arena.ArenaMatch("mine:watching", "random", rules, seats, 1), number)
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
    assert result(line, "--jobs=1", "--wins-only")["win_rate"] == pytest.approx(figure, abs=0.04)


def test_without_luck_a_few_games_show_two_equal_bots_to_be_equal(result):
    line = "normal normal --rules quick --seats 2 --games 40 --jobs 1"
    fair, counted = result(line), result(line, "--wins-only")
    assert counted["win_rate"] == counted["wins"] / 40 == fair["wins"] / counted["worth_games"]
    assert fair["low"] < 0.5 < fair["high"]
    assert fair["high"] - fair["low"] < (counted["high"] - counted["low"]) / 2


@pytest.mark.parametrize(("chance", "games"), [(0.5, 20), (0.6, 100), (0.93, 100)])
def test_the_interval_without_luck_holds_the_true_rate_19_times_in_20(chance, games):
    rng, held = Random(1), 0
    edge = NormalDist(sigma=hypot(1, 0.4)).inv_cdf(1 - chance)
    for _ in range(200):
        lucks = [rng.gauss() for _ in range(games)]
        score = score_without_luck([(rng.gauss(luck, 0.4) > edge, luck) for luck in lucks])
        low, high = arena.wilson_interval(*score)
        held += low < chance < high
    assert held >= 184


def test_rules_may_be_option_values_and_the_result_a_sentence(capsys):
    rules = '{"teams": true, "goal": 1}'
    assert main(["arena", "Normal", "random", "--rules", rules, "--games", "3"]) == 0
    assert " of 3 games against random" in (line := capsys.readouterr().out)
    assert "a fair share is 50.0%" in line


def saved(folder):
    return [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]


def test_a_round_robin_rates_every_bot_from_every_pairing(result):
    outcome = result("random normal easy --rules duel --games 100 --jobs 1 --wins-only")
    assert [(each["first"], each["second"], each["games"]) for each in outcome["pairings"]] == [
        ("random", "normal", 100),
        ("random", "easy", 100),
        ("normal", "easy", 100),
    ]
    best, middle, worst = outcome["ratings"]
    assert [best["bot"], middle["bot"], worst["bot"]] == ["normal", "easy", "random"]
    assert best["high"] > best["rating"] > best["low"] > middle["high"]
    assert best["rating"] + middle["rating"] + worst["rating"] == pytest.approx(3000)


@pytest.mark.parametrize(
    ("rules", "seats", "expected"),
    [
        ("classic", 4, [{0, 2}, {1, 3}]),
        ("classic", 3, [{0, 3}, {1}]),
        ("teams", 4, [{0, 2}, {1, 3}]),
        ("teams", 6, [{0, 3, 2, 5}, {1, 4}]),
    ],
)
def test_in_a_round_robin_two_bots_swap_seats_from_game_to_game(rules, seats, expected):
    match, game = arena.ArenaMatch("a", "b", rules, seats, 1, even=True), Game(rules, seats)
    assert [set(arena.seats_of_first(match, game, number)) for number in (0, 1)] == expected


def test_saved_games_replay_and_open_in_the_page(result, bots, tmp_path, capsys):
    line = "mine:first hard --rules popular --seats 3 --games 2 --timeout 0"
    outcome = result(line, "--save=out")
    assert outcome == result(line)
    entries = saved(tmp_path / "out")
    assert outcome["wins"] == sum(e["players"][e["winners"][0]] == "mine:first" for e in entries)
    for entry in entries:
        assert f'href="{entry["link"]}"' in (tmp_path / "out/index.html").read_text()
        visitor = Visitor(link=entry["link"].partition("#")[2])
        assert visitor.dialogs[-1] == "review"
        assert visitor.model.top.match.game.turns == Game.from_record(entry["record"]).turns
        assert "mine:first" in [player.name for player in visitor.model.top.match.players.values()]
    assert main(["arena", *line.split(), "--save=out"]) == 2
    assert "exists already" in capsys.readouterr().err
    assert saved(tmp_path / "out") == entries


def test_a_fault_names_its_position_and_keeps_the_games_before_it(bots, tmp_path, capsys):
    line = "arena mine:tiring random --rules nigerian --seats 2 --json --wins-only"
    reports = []
    for jobs in "12":
        assert main([*line.split(), "--jobs", jobs, "--save", jobs]) == 2
        reports.append((*capsys.readouterr(), saved(tmp_path / jobs)))
    assert reports[0] == reports[1]
    out, error, entries = reports[0]
    assert json.loads(out)["games"] == len(entries) > 1
    assert "RuntimeError: tired" in error
    request = json.loads(error.partition(f"in game {len(entries) + 1}, at ")[2])
    assert request["position"]["tokens"][request["position"]["turn"]] == [-1] * 4
    assert answer(request)["moves"]


@pytest.mark.parametrize(
    ("line", "games"),
    [("mine:interrupted easy --games 9", [5]), ("easy normal mine:interrupted --games 3", [3, 2])],
)
def test_ctrl_c_reports_the_games_so_far(bots, capsys, line, games):
    flags = "--rules quick --seats 2 --jobs 1 --timeout 0 --wins-only --save out --json"
    assert main(["arena", *line.split(), *flags.split()]) == INTERRUPTED
    outcome = json.loads(capsys.readouterr().out)
    assert [each["games"] for each in outcome.get("pairings", [outcome])] == games


@pytest.mark.parametrize(("flags", "games"), [("", 100), ("--wins-only", 1000)])
def test_fewer_games_are_played_where_their_luck_is_taken_out(result, monkeypatch, flags, games):
    monkeypatch.setattr("ludo.tools.arena_command._outcome", lambda *_: (True, 0.0, {}))
    assert result(f"easy easy --jobs 1 {flags}")["games"] == games


def test_a_bot_has_time_to_write_its_files_out(result, bots, tmp_path):
    result("mine:logging easy --rules quick --games 1")
    assert "asked" in (tmp_path / "log.txt").read_text()


def test_a_round_robin_goes_on_without_a_faulty_bot(bots, capsys):
    line = "arena easy mine:broken normal mine:first --rules duel --games 4 --jobs 1"
    assert main(line.split()) == 2
    out, error = capsys.readouterr()
    assert (out.count(" of 4 games"), out.count("mine:first"), out.count("broken")) == (3, 3, 0)
    assert error.count("the bot mine:broken raised") == 1


def test_the_interval_is_wilsons():
    assert arena.wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert arena.wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert arena.wilson_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["arena", "easy", "easy", "--wins-only", "--games", "5", "--jobs", "1"])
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
        ("mine:dying easy", "ended its process (status 3), in game 1, at {"),
        ("mine:peeking easy", "ended its process (status 4)"),
        ("easy mine:hanging --timeout 1", "mine:hanging gave no answer in 1 seconds, in game 1"),
        ("mine:broken easy --timeout 0", "raised ZeroDivisionError"),
        ("easy easy --timeout nan", "must be from 0 to"),
        ("easy normal genius", "unknown bot 'genius'"),
        ("easy normal easy", "easy is named twice"),
        ("easy easy --save mine.py", "File exists"),
    ],
)
def test_bad_input_gets_one_line(bots, capsys, line, cause):
    assert main(["arena", *line.split()]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert cause in error
    assert error.count("\n") == 1
