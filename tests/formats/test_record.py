import json
from pathlib import Path

import pytest

from ludo import Game, Rules
from ludo.formats.errors import TooNewError
from ludo.formats.record import Record, Step, read_record, write_record, write_record_2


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
def test_version_1_is_read_and_written_as_the_first_release_did(case):
    assert json.dumps(opened(case).to_record()) == json.dumps(case["record"])


@cases(2)
def test_version_2_never_changes(case):
    game = opened(case)
    assert write_record_2(game.record) == case["record"]
    assert game.to_record()["version"] == 1


PLAIN = Record(Rules(), (0, 2), 0, 0, (0, 1, 2, 3), ())
SHORTEST = {"version": 2, "rules": "2-ludo", "seats": [0, 2]}


@pytest.mark.parametrize(
    ("record", "written"),
    [
        (
            PLAIN._replace(seats=(0, 1, 2, 4, 5), first=5, streams=(5, 1, 2, 3, 4, 0)),
            {"seats": [0, 1, 2, 4, 5], "first": 5, "streams": [5, 1, 2, 3, 4, 0]},
        ),
        (
            PLAIN._replace(steps=(Step((3, 5), 1), Step((), 0), Step((6, 6), None))),
            {"steps": "35ba66"},
        ),
        (PLAIN._replace(streams=None, steps=(Step((6,), 11),)), {"source": "hand", "steps": "6l"}),
    ],
    ids=["six arms", "two dice and an owed count", "no seed and a twelfth move"],
)
def test_what_version_1_cannot_hold_is_written_as_version_2_without_defaults(record, written):
    assert write_record(record) == SHORTEST | written
    assert read_record(SHORTEST | written) == record


@pytest.mark.parametrize(
    ("change", "cause", "too_new"),
    [
        ({"version": 0}, "version 0", False),
        ({"version": 3}, "version 3", True),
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
        ({"steps": "7a"}, "two faces", False),
        ({"steps": "123a"}, "two faces", False),
        ({"steps": "1\n"}, "two faces", False),
        ({"source": "hand", "steps": "12a"}, "roll 1 has 2 dice", False),
        ({"source": "hand", "steps": "6aa"}, "roll 2 has 0 dice", False),
        ({"source": "hand", "steps": "6a6c"}, "move 2 is not legal", False),
        ({"source": "agreed"}, "two hexadecimal digits", False),
        ({"source": "agreed", "draws": "0"}, "two hexadecimal digits", False),
        ({"source": "agreed", "draws": "", "steps": "1a"}, "agreed for roll 1", False),
        ({"source": "agreed", "draws": "1e", "steps": "1a"}, "agreed for roll 1", False),
        ({"source": "agreed", "draws": "01", "steps": "1a"}, "follow from its draw", False),
        ({"steps": "1a"}, "roll 1 does not follow from the seed", False),
    ],
)
def test_a_bad_record_names_the_cause_and_a_later_one_says_so(change, cause, too_new):
    with pytest.raises(ValueError, match=cause) as caught:
        Game.from_record(SHORTEST | change)
    assert isinstance(caught.value, TooNewError) == too_new


@pytest.mark.parametrize("write", [write_record, write_record_2])
@pytest.mark.parametrize("draws", [None, (7,) * 70_000], ids=["seed", "agreed"])
def test_a_record_of_any_length_is_read_back(write, draws):
    record = read_record(SHORTEST)._replace(steps=(Step((2,), 0),) * 70_000, draws=draws)
    assert read_record(write(record)) == record
