"""Seeded games go exactly as they did in the first release."""

import json
from pathlib import Path

import pytest

from ludo.ai import races
from tests.released import play

LINES = (Path(__file__).parent / "fixtures/games-d6f2aff.jsonl").read_text().splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_the_rolls_the_offers_the_levels_and_the_coach_are_unchanged(number, monkeypatch):
    monkeypatch.setattr(races, "LONGEST", -1)  # That release left races to its network.
    game = json.loads(LINES[number])
    assert play(**game["case"]) == game["played"]
