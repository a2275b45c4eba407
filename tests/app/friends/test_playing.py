"""Games at a table, through the real markup of several pages."""

import pytest

from ludo.engine.games import PRESETS
from tests.app.friends.party import one_record


@pytest.mark.parametrize("rules", PRESETS)
def test_every_game_can_be_played(party, rules):
    ann, bob = party.gather(rules=rules)
    bob.press("start")
    party.play(30)
    assert ann.match.preset == rules
    assert len(ann.match.game.turns) > 20
    assert one_record(party)


def test_a_game_from_the_link_to_the_league(party):
    ann, bob = party.seat(rules="quick")
    party.play()
    assert ann.dialogs == bob.dialogs == ["results"]
    assert "Ann" in bob.text
    ann.press("Rematch")
    party.wait(1)
    assert "Waiting for Bob." in ann.text
    assert "Ready to play again: Ann" in bob.text
    bob.press("Rematch")
    party.wait(1)
    assert {ann.phase, bob.phase} == {"roll", "busy"}
