"""Games with friends, through the page's own markup and messages."""

import json

import pytest

from ludo.app.core import effects
from ludo.app.core.talking import close
from ludo.app.friends.online.session import REACTIONS
from ludo.app.setup.keeping import set_hidden, set_switch
from ludo.app.storage.links import open_link
from ludo.app.table.keys import press_key
from ludo.engine.games import PRESETS
from ludo.online import room as protocol
from ludo.online.proof import check_proof
from ludo.online.state import start_entry
from tests.app.friends.party import lobby, one_record, seat_count, until_choice
from web.shell.routes import sheet_for
from web.table import hud


def test_from_the_title_to_the_review_and_a_rematch(party):
    host = lobby(party)
    assert host.phase == "lobby" and "relay.test" in host.screen.text
    host.fill("Game", "quick")
    host.fill("Name for Cyan", "Asha")
    host.fill("Green", "hard")
    seat_count(host, 3)
    host.press("Share")
    assert host.services.shared == [f"https://ludo.test/#{host.link}"]
    guest = party.open(host.link)
    guest.fill("Your name", "Tom")
    guest.press("join")
    party.wait(1)
    assert "Tom" in host.screen.text and "Asha" in guest.screen.text
    host.press("Start")
    party.wait(1)
    assert sorted(friend.phase for friend in party.friends) == ["busy", "roll"]
    party.play()
    assert one_record(party) and host.dialogs == guest.dialogs == ["results"]
    for friend in party.friends:
        assert friend.model.top.celebrate == (friend.match.lone_person in host.match.game.winners)

    guest.press("Dice")
    assert "Asha" in guest.screen.text
    guest.send(close())
    guest.press("Share")
    assert open_link(guest.model.top.link.partition("#")[2]).game.record == host.match.game.record
    guest.send(close())
    guest.press("open-review")
    assert guest.settle() == "over" and guest.dialogs[-1] == "review"
    host.press("Room", "save-proof", "Done")
    (saved,) = [each for each in host.done if isinstance(each, effects.Download)]
    assert check_proof(json.loads(saved.text), party.crypto).position.over

    link, first = host.link, host.match.game.record
    host.press("rematch")
    party.wait(3)
    assert guest.dialogs[-1] == "review"
    assert host.view.table.status[1:] == ("Rematch", "Waiting for Tom to join.")
    guest.send(close())
    guest.press("Join Asha's rematch")
    party.play()
    assert one_record(party) and host.match.game.over
    assert host.link == link and host.match.game.record != first
    host.press("New game", "Trophies")
    assert "2/50" in host.screen.text


@pytest.mark.parametrize("rules", PRESETS)
def test_every_preset_with_a_watcher_and_two_people_on_one_device(party, rules):
    host = lobby(party, rules=rules)
    party.open(host.link).press("join")
    party.wait(1)
    if rules != "duel":
        host.fill("Yellow", "here")
    host.press("start")
    watcher = party.open(host.link)
    party.wait(2)
    party.play(40)
    assert len(host.match.people_here) == (1 if rules == "duel" else 2)
    assert one_record(party) and len(host.match.game.turns) > 15
    assert watcher.phase == "busy" and "Say something" not in watcher.labels
    assert "You are watching" in watcher.screen.text and "watching" not in host.screen.text


@pytest.mark.parametrize(("rules", "seats"), [("nigerian", 6), ("parchis", 2), ("german", 5)])
def test_owed_counts_and_large_tables_show_alike_on_all_devices(party, rules, seats):
    host = lobby(party)
    party.open(host.link).press("join")
    party.wait(1)
    host.fill("Game", rules)
    seat_count(host, seats)
    host.press("start")
    party.wait(1)
    party.play(400 if rules == "nigerian" else 20)
    game = host.match.game
    while rules != "german" and not any(turn.before.owed for turn in game.turns):
        assert not game.over
        party.play(20)
    assert one_record(party) and len(game.seats) == seats and len(game.turns) > 10
    assert game.over == (rules == "nigerian")


def test_house_rules_and_master(party):
    host = lobby(party, rules="quick")
    guest = party.open(host.link)
    guest.press("join")
    party.wait(1)
    host.press("House rules")
    switch = next(
        each for each in host.screen.controls if "three_tries" in each.get("data-with", "")
    )
    host.use(switch)
    host.use(host.screen.controls[-1])
    host.fill("Green", "master")
    party.wait(1)
    assert "up to three rolls" in guest.screen.text
    host.press("start")
    party.wait(1)
    party.play(12)
    assert guest.match.game.rules.three_tries and guest.match.strongest_level == "master"
    assert one_record(party) and len(guest.match.game.turns) > 10


def test_help_is_off_unless_the_lobby_allows_it(party):
    party.seat()
    chooser, _ = until_choice(party)
    chooser.send(set_switch("danger", True))
    for key in "hud":
        chooser.send(press_key(key))
    chooser.settle()
    assert not {"Hint", "Undo", "Show danger"} & set(chooser.labels)
    assert not chooser.view.table.board.marks and "without hints" in chooser.model.toast


def test_hints_and_undo_when_allowed(party):
    host = party.open(invite=2)
    host.press("Allow hints, danger and undo")
    party.open(host.link).press("join")
    party.wait(2)
    chooser, _ = until_choice(party)
    before = chooser.match.game.record
    chooser.press("hint")
    chooser.settle()
    assert chooser.view.table.board.marks
    chooser.play(1)
    party.settle()
    chooser.press("undo")
    party.settle()
    assert chooser.phase == "choose" and chooser.match.game.record == before and one_record(party)


def test_a_reaction_shows_on_every_table_and_passes(party):
    host, guest = party.seat()
    guest.press("Say something", REACTIONS[2])
    party.settle()
    assert len(REACTIONS) == protocol.REACTIONS
    assert REACTIONS[2] in host.screen.text and REACTIONS[2] in guest.screen.text
    party.wait(4)
    assert REACTIONS[2] not in host.screen.text


def test_a_second_start_by_a_cheating_host_replaces_the_table(party):
    host, guest = party.seat()
    log = type(host.room.log)()
    log.append(start_entry(host.room.plan._replace(preset="quick", rules=PRESETS["quick"].rules)))
    guest.room.player.log = log  # As if that branch had won.
    guest.send(set_hidden(False))
    assert guest.match.preset == "quick"


def test_names_stay_text(party):
    host = lobby(party)
    guest = party.open(host.link)
    guest.fill("Your name", '<img src=x>\u202e"\n\ud83d')
    guest.press("join")
    party.wait(1)
    markup = sheet_for(host.model.top, host.model.settings).markup
    host.press("start")
    markup += "".join(hud.regions(host.view).values())
    assert "<img" not in markup and markup.count("&lt;img src=x>&quot;") >= 2
