"""What both sides see when one of two devices has played on alone."""

from ludo.app.core.effects import Say
from tests.app.friends.party import TICK
from tests.app.friends.test_playing import played_alone


def test_whoever_rolls_alone_learns_during_the_game_that_it_needs_an_ok(party):
    ann, _ = played_alone(party, "classic", 10)
    while ann.phase != "roll":
        party.play_on(TICK) if ann.phase == "choose" else party.wait(TICK)
    assert "This game counts after an OK from Bob." in ann.text


def test_the_dice_are_called_fair_only_while_every_roll_was_shared(party):
    ann, bob = played_alone(party, "classic", 10)
    assert "Fair dice" not in ann.labels
    bob.connect()
    party.wait(1)
    bob.press("accept-rolls")
    party.play(4)
    assert all("Dice" in each.labels and "OK from" not in each.text for each in (ann, bob))


def test_a_refusal_says_whose_it_was_and_makes_the_dice_fair_again(party):
    ann, bob = played_alone(party, "classic", 10)
    bob.connect()
    party.wait(1)
    bob.press("refuse-rolls")
    party.wait(1)
    assert "Bob said no" in ann.text and "You said no" in bob.text
    ann.press("OK")
    assert "Fair dice" in ann.labels


def test_missed_turns_are_announced_once_while_the_toast_shows(party):
    ann, _ = party.seat(rules="points")
    party.wait(130)  # The toast's timer never fires here, as in the burst that a waking page hears.
    assert ann.circle.game.state.counts.stand_ins > 4
    assert sum(isinstance(each, Say) and "Time was up" in repr(each) for each in ann.done) == 1
