"""Leaving a room and coming back: reloads, stand-ins, other tabs and what is stored."""

from pathlib import Path

from ludo.app.friends.online.places import Places
from ludo.app.friends.online.session import CurrentRoom
from ludo.app.friends.state import LoadOnline
from ludo.app.setup.keeping import set_hidden, storage_changed
from ludo.app.setup.title import follow_link
from ludo.app.storage.rooms import unfinished_room
from ludo.app.storage.store import PREFIX, Store
from ludo.online import room as protocol
from tests.app.friends.party import Party, lobby, one_record, until_choice
from tests.support import Shelf
from tests.visitor import Visitor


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
    assert local.phase == "setup" and local.can_continue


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
    assert third.match.lone_person is not None and ousted.model.part(CurrentRoom).session is None


def test_the_title_leads_back_to_an_unfinished_game_for_some_days(party):
    host, _ = party.seat()
    party.close(host)
    host.shelf.put(PREFIX + "room.2", "{damaged")
    again = party.open(shelf=host.shelf)
    assert not any(isinstance(effect, LoadOnline) for effect in again.done)
    again.press("Continue the game with friends")
    assert again.link == host.link and again.match.lone_person == host.match.lone_person
    assert unfinished_room(Store(host.shelf), party.now + 7 * 24 * 3600) == ""


def test_the_door_leads_back_to_an_unfinished_game(party):
    host, _ = party.seat()
    party.close(host)
    again = lobby(party, shelf=host.shelf)
    again.press("Return to my unfinished game with friends")
    assert again.link == host.link and again.match.lone_person == host.match.lone_person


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
