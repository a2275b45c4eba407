"""Play with friends, through the page's own markup and messages."""

import json
from pathlib import Path

import pytest

from ludo.app import effects
from ludo.app.actions.keeping import set_hidden, set_switch, storage_changed
from ludo.app.actions.keys import press_key
from ludo.app.actions.setup import follow_link
from ludo.app.actions.talking import close
from ludo.app.links import open_link
from ludo.app.online.places import Places
from ludo.app.online.stay import REACTIONS
from ludo.app.rooms import unfinished_room
from ludo.app.store import PREFIX, Store
from ludo.engine.rules import PRESETS
from ludo.online import room as protocol
from ludo.online import wire
from ludo.online.proof import check_proof
from ludo.online.state import start_entry
from tests.app.online.party import Friend, Party
from tests.support import Shelf
from tests.visitor import Visitor
from web import hud
from web.routes import sheet_for


@pytest.fixture(autouse=True)
def the_partys_date(monkeypatch):
    monkeypatch.setattr("ludo.app.vault.time", lambda: Party().now)


@pytest.fixture
def party():
    return Party()


def lobby(party, **query):
    host = party.open(**query)
    host.press("Play with friends")
    party.wait(1)
    return host


def seat_count(host, count):
    keys = (each for each in host.screen.controls if each.get("name") == "room-seats")
    host.use(next(key for key in keys if key["value"] == str(count)))


def until_choice(party):
    """The friend who must pick a token, and the others."""
    while not any(friend.phase == "choose" for friend in party.friends):
        party.play(1)
    return sorted(party.friends, key=lambda friend: friend.phase != "choose")


def one_record(party):
    return len({friend.match.game.record for friend in party.friends}) == 1


def test_nothing_is_loaded_until_somebody_chooses_to(party):
    friend = party.open(play=1, seed=1)
    friend.play(10)
    assert not any(isinstance(effect, effects.LoadOnline) for effect in friend.done)


def test_a_build_without_a_relay_says_so():
    visitor = Visitor(link="room=1abc")
    assert "has no relay" in visitor.screen.text
    assert not any(isinstance(effect, effects.LoadOnline) for effect in visitor.done)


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


def test_the_lobby_keeps_its_players_when_the_game_or_the_table_changes(party):
    host = lobby(party, rules="classic")
    guest = party.open(host.link)
    guest.press("join")
    party.wait(1)
    host.fill("Green", "master")
    seat_count(host, 5)
    assert host.room.plan.seat(2).kind == "master"
    host.fill("Game", "teams")
    assert len(host.room.plan.seats) == 6
    host.fill("Game", "duel")
    assert {seat.device for seat in host.room.plan.seats} == {host.room.key, guest.room.key}


def test_a_guest_reads_the_rules_and_sees_the_code_only_on_request(party):
    host = lobby(party, rules="quick")
    host.fill("Green", "normal")
    guest = party.open(host.link)
    party.wait(1)
    assert "The first one home wins." in guest.screen.text and "Tom" in guest.screen.text
    assert host.link not in guest.screen.text
    guest.press("Invite somebody")
    assert host.link in guest.screen.text
    guest.press("Close", "Help")
    assert "How to play: Quick" in guest.screen.text
    host.press("start")
    party.wait(1)
    guest.press("Menu")
    assert "Tom" in guest.screen.text


def test_the_host_can_free_the_seat_of_a_guest_who_has_gone(party):
    host = lobby(party)
    (gone := party.open(host.link)).press("join")
    party.wait(1)
    assert "Free the seat" not in host.screen.text
    party.close(gone)
    party.wait(int(protocol.SILENCE))
    assert "Free the seat" in host.screen.text
    host.fill("Green", "friend")
    (new := party.open(host.link)).press("join")
    party.wait(1)
    assert host.room.plan.seat(2).device == new.room.key


def test_connecting_is_a_problem_only_when_it_takes_long(party):
    host = lobby(party)
    host.send(host.services.listeners.connected(False))
    markup = sheet_for(host.model.top, host.model.settings).markup
    assert "Connecting…" in markup and "problem" not in markup
    party.wait(10)
    assert "no connection yet" in host.screen.text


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


def test_invite_waits_for_everyone_and_seats_no_computer(party):
    host = party.open(invite=3)
    party.open(host.link).press("join")
    party.wait(2)
    assert host.phase == "lobby" and "start" not in [
        each.get("id") for each in host.screen.controls
    ]
    host = party.reload(host)
    party.open(host.link).press("join")
    party.wait(2)
    assert len(host.match.people) == len(host.match.players) == 3


def test_a_reload_keeps_the_seat_and_the_roll_even_with_nobody_else_there(party):
    party.seat()
    chooser, other = until_choice(party)
    party.close(other)
    party.retained.clear()
    again = party.reload(chooser)
    assert again.phase == "choose" and again.match.game.record == chooser.match.game.record
    assert again.match.lone_person == chooser.match.lone_person


def test_a_hidden_tab_or_an_open_dialog_holds_nobody_up(party):
    host, guest = party.seat(rules="classic")
    waiting = guest if host.phase == "roll" else host
    waiting.send(set_hidden(True))
    party.play()
    assert not one_record(party)
    waiting.send(set_hidden(False))
    party.settle()
    assert one_record(party) and waiting.phase == "roll"


def test_a_computer_stands_in_for_the_host_who_takes_the_seat_back(party):
    host, guest = party.seat()
    party.close(host)
    party.play()
    assert "Let a computer play" not in guest.labels
    party.wait(int(protocol.SILENCE) + 1)
    assert "Not connected" in guest.screen.text and "Waiting for" in guest.screen.text
    guest.press("Let a computer play")
    party.play(60)
    host = party.open(host.link, host.shelf)
    party.wait(2)
    assert one_record(party) and host.match.handed_over == (host.match.lone_person,)
    host.press("Take my seat back")
    party.play()
    assert one_record(party) and host.match.game.over and not host.match.handed_over
    guest.press("Room")
    assert "Rolls made without" in guest.screen.text


def test_a_stand_in_has_its_own_face_and_keeps_its_win():
    wins = set()
    for party in map(Party, range(20)):
        host, guest = party.seat(rules="quick")
        seat = guest.match.lone_person
        guest.press("Menu", "Leave", "Leave")
        party.wait(1)
        (card,) = [card for card in host.view.table.cards if card.seat == seat]
        assert (card.character, card.role) == ("robot", "Computer plays")
        party.wait(int(protocol.SILENCE) + 1)
        assert "Not connected" not in host.screen.text
        guest.press("back-to-room")
        party.wait(2)
        assert "A computer plays for you." in guest.screen.text
        party.play()
        wins.add(stand_in_won := seat in host.match.game.winners)
        assert not guest.model.top.celebrate and "You win" not in guest.screen.text
        assert ("The computer wins for" in guest.screen.text) == stand_in_won
        link = host.link
        host.press("New game")
        assert "back-to-room" not in [each.get("id") for each in host.screen.controls]
        assert ("You win!" in party.open(link, host.shelf).screen.text) != stand_in_won
        if len(wins) == 2:
            break
    assert len(wins) == 2


def test_a_seat_that_was_left_goes_to_somebody_new(party):
    host, guest = party.seat()
    seat = guest.match.lone_person
    guest.press("Menu", "Leave", "Leave")
    assert guest.phase == "setup" and guest.services.topic is None
    party.wait(1)
    host.press("Menu")
    assert "A seat has come free" in host.screen.text
    host.press("Invite somebody", "Share", "Close", "Done")
    new = party.open(host.services.shared[0].partition("#")[2])
    party.wait(2)
    new.press("Take a seat")
    new.fill("Your name", "Zoe")
    new.press("join", "Done")
    party.wait(1)
    host.press("Seat a guest", "Give Green to Zoe", "Done")
    party.wait(1)
    assert new.match.lone_person == seat and host.match.players[seat].name == "Zoe"
    assert not host.match.handed_over


def test_the_local_game_is_left_alone(party):
    local = party.open(play=1, seed=1)
    local.play(9)
    before = {key: local.shelf.get(PREFIX + key) for key in ("game", "records", "history")}
    host = party.open(invite=2, rules="quick")
    local.send(follow_link(host.link))
    party.settle()
    local.press("join")
    party.wait(1)
    party.play()
    assert local.match.game.over
    local.press("New game")
    assert {key: local.shelf.get(PREFIX + key) for key in before} == before
    assert local.phase == "setup" and local.view.can_continue


def test_a_local_game_in_another_tab_does_not_stop_this_one(party):
    host, _ = party.seat()
    Visitor(host.shelf, play=1).play(3)
    host.send(storage_changed(PREFIX + "game"))
    assert host.dialogs == []


def test_two_windows_are_two_players_and_a_seat_can_move_between_tabs(party):
    host = party.open(invite=2)
    second = party.open(host.link, host.shelf)
    second.press("join")
    party.wait(2)
    seat = second.match.lone_person
    second = party.reload(second)
    assert second.match.lone_person == seat != host.match.lone_person
    party.wait(2)
    third = party.open(host.link, host.shelf)
    party.wait(2)
    third.press("Take a seat", "Move my seat here from the other tab")
    party.wait(4)
    (ousted,) = [friend for friend in (host, second) if "Another tab" in friend.screen.text]
    assert third.match.lone_person is not None and ousted.model.company is None


def test_the_title_leads_back_to_an_unfinished_game_for_some_days(party):
    host, _ = party.seat()
    party.close(host)
    host.shelf.put(PREFIX + "room.2", "{damaged")
    again = party.open(shelf=host.shelf)
    assert not any(isinstance(effect, effects.LoadOnline) for effect in again.done)
    again.press("Continue the game with friends")
    assert again.link == host.link and again.match.lone_person == host.match.lone_person
    assert unfinished_room(Store(host.shelf), party.now + 7 * 24 * 3600) == ""


def test_the_door_leads_back_to_an_unfinished_game(party):
    host, _ = party.seat()
    party.close(host)
    again = lobby(party, shelf=host.shelf)
    again.press("Return to my unfinished game with friends")
    assert again.link == host.link and again.match.lone_person == host.match.lone_person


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


@pytest.mark.parametrize(("step", "words"), [(1, "a newer version"), (-1, "an older version")])
def test_another_version_is_told_so(party, step, words):
    host = lobby(party)
    party.close(host)
    packet = host.room.wire.pack({}, party.now, wire.VERSION + step)
    party.retained[host.services.topic] = packet
    assert words in party.open(host.link).screen.text


def test_a_broken_link_and_an_empty_room_are_explained(party):
    host = lobby(party)
    assert "end of the link is missing" in party.open(host.link[:-3]).screen.text
    party.close(host)
    party.retained.clear()
    guest = party.open(host.link)
    party.wait(11)
    assert "Nobody answers" in guest.screen.text


def test_the_public_relay_is_named_with_its_terms(party, monkeypatch):
    monkeypatch.setattr(Friend, "relays", ("wss://test.mosquitto.org:8081/mqtt",))
    assert "promises no service" in lobby(party).screen.text


def test_a_damaged_stored_log_comes_again_from_the_others(party):
    host, _ = party.seat()
    party.play(9)
    party.close(host)
    key = PREFIX + "room.1"
    host.shelf.put(key, host.shelf.get(key).replace(" t r", " r t"))
    again = party.open(host.link, host.shelf)
    party.wait(2)
    assert one_record(party) and again.match.lone_person == host.match.lone_person


def test_the_first_stored_version_opens(party):
    stored = (Path(__file__).parents[2] / "fixtures/room-1.json").read_text()
    shelf = Shelf({PREFIX + "room.1": stored})
    party.seat()  # Makes the same keys known to the stand-in for signatures.
    party.friends.clear()
    party.retained.clear()
    (place,) = Places(shelf).latest_first()
    friend = party.open(place.invitation.fragment, shelf)
    assert friend.match.lone_person == 0 and len(friend.match.game.turns) > 5
