"""Seeded games go exactly as they did in earlier releases."""

import json
from pathlib import Path

import pytest

from ludo import Game
from tests.released import play


def lines(name):
    text = (Path(__file__).parent / "fixtures" / name).read_text()
    return list(map(json.loads, text.splitlines()))


def table(game):
    rules, seats = game["case"]["rules"], game["case"]["seats"]
    return f"{rules}-{seats}" if isinstance(rules, str) else f"{rules['board']}-house-{len(seats)}"


@pytest.mark.parametrize("game", lines("games-8632bd8.jsonl"), ids=table)
def test_the_rolls_the_offers_and_the_levels_are_unchanged(game):
    assert play(**game["case"]) == game["played"]


def test_the_records_of_d6f2aff_replay_to_their_winners():
    for game in lines("games-d6f2aff.jsonl"):
        assert list(Game.from_record(game["record"]).winners) == game["winners"] != []
