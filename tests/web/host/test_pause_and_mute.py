"""A host page and the player can both pause and mute the game."""

from ludo.app.table import menus
from tests.web.visits import at_a_choice, from_host


def test_only_resume_lifts_the_hosts_pause():
    visitor = at_a_choice()
    visitor.press("Menu", "Settings")
    visitor.send(from_host("pause"))
    for _ in range(3):
        visitor.send(menus.go_back())
    assert visitor.phase == "paused"
    visitor.send(from_host("resume"))
    assert (visitor.phase, visitor.told_host()[-2:]) == ("choose", ["paused", "resumed"])


def test_the_host_and_the_player_can_each_mute():
    visitor = at_a_choice()
    muted = []
    for message in (from_host("mute"), from_host("mute", muted=False)):
        visitor.send(message)
        muted.append(not visitor.view.volume)
    visitor.press("Menu", "Settings", "Sound")
    assert [*muted, not visitor.view.volume] == [True, False, True]
