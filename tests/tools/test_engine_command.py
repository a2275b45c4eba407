import json
import subprocess
import sys
from pathlib import Path

import pytest

from ludo.tools.engine_command import reply_to

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "fixtures/rules.jsonl").read_text().splitlines()
]
POSITION = {"tokens": [[-1, 3, 10, 56], None, [-1, -1, 5, 40], None], "turn": 0}
REQUEST = {"rules": "duel", "roll": 4, "position": POSITION}


def ask(**changes):
    return reply_to(json.dumps(REQUEST | changes).encode())


def what_matters(move):
    move = {key: value for key, value in move.items() if key != "count"}
    won = move["winner"] is not None
    return move | {"position": move["position"]["tokens"]} if won else move


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_position(case):
    reply, expected = ask(**case["request"]), case["reply"]
    assert reply["odds"] == pytest.approx(expected["odds"], abs=1e-9)
    assert list(map(what_matters, reply["moves"])) == list(map(what_matters, expected["moves"]))
    assert reply["choice"] == expected["choice"]


def test_master_gives_a_chance_for_each_move_and_plays_the_best():
    reply = ask(level="master")
    assert all(0 < chance < 1 for chance in reply["chances"])
    best = max(zip(reply["chances"], [move["from"] for move in reply["moves"]], strict=True))
    assert reply["choice"] == best[1]


def test_every_position_in_a_reply_can_be_sent_back_whatever_the_roll():
    where = {"tokens": [[-1] * 4, None, [-1] * 4, None], "turn": 0}
    for _ in range(10):
        where = ask(roll=1, position=where)["moves"][0]["position"]
    assert where["waits"] == [5, 0, 5, 0]


def test_house_rules_are_an_object_of_options_and_add_their_keys():
    where = {"tokens": [[-1, -1, -1, 50], None, [-1] * 4, None], "turn": 0}
    (move,) = ask(rules={"capture_first": True}, roll=2, position=where)["moves"]
    assert (move["to"], move["position"]["closed"]) == (0, [0, 2])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": "chess"}, "unknown rules"),
        ({"rules": {"speed": 1}}, "unknown rule option"),
        ({"rules": "teams"}, "need 4 or 6 seats"),
        ({"roll": 7}, "roll must be"),
        ({"roll": True}, "roll must be"),
        ({"level": ["hard"]}, "unknown level"),
        ({"position": None}, "position must be"),
        ({"position": POSITION | {"turn": 1}}, "empty"),
        ({"position": POSITION | {"sixes": 3}}, "sixes must be"),
        ({"position": POSITION | {"tokens": [[0, 0, 0, 57], None, [0] * 4, None]}}, "seat 0"),
        ({"position": POSITION | {"tokens": [[0] * 4, None, [56] * 4, None]}}, "already over"),
    ],
)
def test_a_bad_request_names_the_cause(changes, cause):
    assert cause in ask(**changes)["error"]


def test_each_line_is_answered_at_once_even_after_bad_ones():
    command = [sys.executable, "-m", "ludo", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        replies = []
        for line in (b"{", b"\xff\xfe\xfd", b"[" * 100_000, json.dumps(REQUEST).encode()):
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            replies.append(set(json.loads(engine.stdout.readline())))
    assert replies == [{"error"}] * 3 + [{"odds", "moves"}]
    assert engine.returncode == 0
