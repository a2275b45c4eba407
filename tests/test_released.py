"""Seeded games go exactly as they did in the first release."""

import json
from pathlib import Path

import pytest

from ludo.ai import master, races
from tests.released import play

FIXTURES = Path(__file__).parent / "fixtures"
LINES = (FIXTURES / "games-d6f2aff.jsonl").read_text().splitlines()


@pytest.fixture(scope="module", autouse=True)
def released_master():
    """Master may grow stronger, so it plays here as it did then: old weights and search."""
    retrained = list((FIXTURES / "weights-d6f2aff").iterdir())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(races, "LONGEST", -1)
        patch.setattr(master, "DEEPER", {})
        for path in retrained:
            master.provide_weights(path.stem, path.read_bytes())
        yield
    for path in retrained:
        master.provide_weights(path.stem, Path(master.weights_path(path.stem)).read_bytes())


@pytest.mark.parametrize("number", range(len(LINES)))
def test_the_rolls_the_offers_the_levels_and_the_coach_are_unchanged(number):
    game = json.loads(LINES[number])
    assert play(**game["case"]) == game["played"]
