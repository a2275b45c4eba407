import json
from copy import copy
from pathlib import Path
from random import Random

import pytest

from ludo import Game, Rules, computer
from ludo.engine.games import PRESETS
from ludo.formats.errors import TooNewError
from ludo.formats.record import read_record, write_record
from ludo.formats.steps import Step
from tests.support import play_randomly


def cases(version):
    fixture = Path(__file__).parents[1] / f"fixtures/record-{version}.jsonl"
    found = [json.loads(line) for line in fixture.read_text().splitlines()]
    return pytest.mark.parametrize("case", found, ids=lambda case: case["name"])


def opened(case):
    game = Game.from_record(case["record"])
    assert [list(hand) for hand in game.position.tokens] == case["tokens"]
    assert (game.position.turn, list(game.winners)) == (case["turn"], case["winners"])
    return game


@cases(1)
def test_version_1_is_read(case):
    game = opened(case)
    assert "".join(str(step.faces[0]) for step in game.record.steps) == case["record"]["rolls"]


@cases(2)
def test_version_2_is_read_and_differs_only_in_its_number(case):
    assert opened(case).to_record() == case["record"] | {"version": 3}


@cases(3)
def test_version_3_never_changes(case):
    assert json.dumps(opened(case).to_record()) == json.dumps(case["record"])


SHORTEST = {"version": 3, "rules": "2-ludo", "seats": [0, 2]}
PLAIN = read_record(SHORTEST)
AT = {"tokens": [[3, 9, 20, 56], None, [0, 1, 5, 40], None], "turn": 2}
OLDEST = {"version": 1, "rules": {}, "first": 0, "seed": 0, "rolls": "66", "choices": "a"}


@pytest.mark.parametrize(
    ("changes", "written"),
    [
        ({"steps": (Step((3, 5), 1), Step((), 0), Step((6, 6), None))}, {"steps": "35ba66"}),
        (
            {"steps": (Step((25,), 0), Step((2, 5), 0), Step((10,), None))},
            {"steps": "(25)a25a(10)"},
        ),
        ({"steps": (Step((0, 9, -1, 100), 25), Step((), 26))}, {"steps": "09(-1)(100)zBa"}),
        ({"draws": (0, 26, 319, 676)}, {"source": "agreed", "draws": "aBaMhBAa"}),
        ({"streams": None}, {"source": "hand"}),
        ({"streams": (2, 1, 0, 3), "first": 2}, {"streams": [2, 1, 0, 3], "first": 2}),
        ({"holdings": ((0, 2),)}, {"holdings": [[0, 2]]}),
    ],
)
def test_only_what_is_not_a_default_is_written(changes, written):
    assert write_record(PLAIN._replace(**changes)) == SHORTEST | written
    assert read_record(SHORTEST | written) == PLAIN._replace(**changes)


def test_any_rolls_choices_and_draws_come_back():
    rng = Random(1)

    def number():
        return rng.randrange(10 ** rng.randrange(1, 8))

    def faces(count):
        return tuple(rng.choice((number(), -number(), rng.randint(0, 11))) for _ in range(count))

    for _ in range(200):
        steps = [Step(faces(rng.randrange(7)), number()) for _ in range(rng.randrange(6))]
        steps += [Step(faces(rng.randint(1, 3)), None)] * rng.randrange(2)
        record = PLAIN._replace(steps=tuple(steps), draws=tuple(number() for _ in steps))
        assert read_record(write_record(record)) == record


def reread(game):
    return Game.from_record(json.loads(json.dumps(game.to_record())))


ODD_RULES = [Rules(sixes_take_back=True, capture_first=True, three_tries=True, goal=2)]


@pytest.mark.parametrize("rules", [*PRESETS, *ODD_RULES], ids=lambda rules: str(rules)[:9])
def test_a_fork_from_any_moment_replays_and_rewinds(rules):
    game, bot = Game(rules, 6 if rules in ("teams", "german") else 2, 5), computer("easy", 1)
    while not game.over:
        if len(game.turns) % 2:
            game.roll()
        if len(game.turns) % 7 == 0 or game.position.owed or game.pending_helped:
            fork = game.fork(len(game.turns))
            assert reread(fork).position == game.position
            play_randomly(fork, 3)
            assert reread(fork).turns == fork.turns
            back = fork.rewound(0, rolled=False)
            assert (back.pending, back.position) == (None, game.position)
            assert play_randomly(back, 3).turns == fork.turns
            if game.pending:
                first = fork.turns[0]
                assert (first.roll, first.helped) == (game.pending.roll, game.pending_helped)
        game.play(bot(game.roll()))
    ended = reread(game.fork())
    assert (ended.over, ended.winners) == (True, game.winners)


def test_who_holds_which_seats_survives_records_copies_forks_and_rewinding():
    game = play_randomly(Game(seed=1, holdings=[[3, 1], [0, 2]]), 20)
    placed = Game.from_position("classic", game.position, holdings=game.holdings)
    for twin in (game, reread(game), copy(game), reread(game.fork()), game.rewound(5), placed):
        assert twin.holdings == ((1, 3), (0, 2))
    assert Game(seats=3).holdings == ((0,), (1,), (3,))


@pytest.mark.parametrize(
    ("change", "cause", "too_new"),
    [
        ({"version": 0}, "version 0", False),
        ({"version": 4}, "version 4", True),
        ({"rules": {}}, "a rules code", False),
        ({"rules": "2-ludo-flying"}, "unknown rule", True),
        ({"source": "oracle"}, "source of rolls 'oracle'", True),
        ({"source": None}, "source of rolls", False),
        ({"seats": None}, "seats must be a list", False),
        ({"seats": []}, "not 0", False),
        ({"seats": [0, 4]}, "from 0 to 3", False),
        ({"seats": [0] * 7}, "no ludo board for 7", False),
        ({"seats": [0, 1, 2, 3, 4], "rules": "2-ludo-teams"}, "need 4 or 6 seats", False),
        ({"first": 1}, "does not play", False),
        ({"seed": -1}, "seed", False),
        ({"streams": [0, 0, 1, 2]}, "repeat", False),
        ({"steps": 6}, "a text", False),
        *(
            ({"steps": bad}, "faces and letters", False)
            for bad in ("(25a", "()a", "1B", "1\n", "٣a")
        ),
        ({"source": "hand", "steps": "7a"}, "a roll of 7 cannot", False),
        ({"source": "hand", "steps": "6Ba"}, "move 1 is not legal", False),
        *(
            ({"holdings": bad}, "holdings must", False)
            for bad in (2, [0, 2], [[0]], [[0, 2], []], [[0, 2], [2]], [[0], [1]], [["0"], [2]])
        ),
        ({"position": []}, "position is missing or of the wrong kind", False),
        ({"position": AT | {"turn": 1}}, "which is empty", False),
        ({"position": AT | {"over": True, "finished": [0]}}, "over, but it is not", False),
        ({"position": AT, "seats": [1, 2]}, "own seats and first turn", False),
        ({"position": AT, "first": 0}, "own seats and first turn", False),
        ({"position": AT, "roll": [7]}, "cannot begin with a roll", False),
        ({"position": AT, "roll": [6], "helped": True}, "cannot begin with a roll", False),
        ({"position": AT, "roll": [6], "source": "hand"}, "with a seed", False),
        ({"position": AT, "roll": [6], "steps": "5a"}, "roll 1 does not follow", False),
        (OLDEST | {"rolls": "7"}, "digits from 1 to 6", False),
        (OLDEST | {"choices": ""}, "a letter for each", False),
        (OLDEST | {"choices": "ae"}, "move 2 is not legal", False),
        (OLDEST | {"rules": {"board": "german"}}, "version 1 cannot hold", False),
        ({"source": "hand", "steps": "12a"}, "roll 1 has 2 dice", False),
        ({"source": "hand", "steps": "6aa"}, "roll 2 has 0 dice", False),
        ({"source": "hand", "steps": "6a6c"}, "move 2 is not legal", False),
        ({"source": "agreed", "draws": "aB"}, "a number in letters", False),
        ({"version": 2, "source": "agreed"}, "two hexadecimal digits", False),
        ({"version": 2, "source": "agreed", "draws": "0"}, "two hexadecimal digits", False),
        ({"source": "agreed", "draws": "", "steps": "1a"}, "agreed for roll 1", False),
        ({"source": "agreed", "draws": "Be", "steps": "1a"}, "agreed for roll 1", False),
        ({"source": "agreed", "draws": "b", "steps": "1a"}, "follow from its draw", False),
        ({"steps": "1a"}, "roll 1 does not follow from the seed", False),
    ],
)
def test_a_bad_record_names_the_cause_and_a_later_one_says_so(change, cause, too_new):
    with pytest.raises(ValueError, match=cause) as caught:
        Game.from_record(SHORTEST | change)
    assert isinstance(caught.value, TooNewError) == too_new


@pytest.mark.parametrize("draws", [None, (7,) * 70_000], ids=["seed", "agreed"])
def test_a_record_of_any_length_is_read_back(draws):
    record = PLAIN._replace(steps=(Step((2,), 0),) * 70_000, draws=draws)
    assert read_record(write_record(record)) == record
