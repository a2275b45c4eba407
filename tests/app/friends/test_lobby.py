"""Getting into a room, and what is said when that fails."""

import pytest

from ludo.app.friends.state import LoadOnline
from ludo.online import room as protocol
from ludo.online import wire
from tests.app.friends.party import Friend, lobby, seat_count
from tests.visitor import Visitor
from web.shell.routes import sheet_for


def test_nothing_is_loaded_until_somebody_chooses_to(party):
    friend = party.open(play=1, seed=1)
    friend.play(10)
    assert not any(isinstance(effect, LoadOnline) for effect in friend.done)


def test_a_build_without_a_relay_says_so():
    visitor = Visitor(link="room=1abc")
    assert "has no relay" in visitor.screen.text
    assert not any(isinstance(effect, LoadOnline) for effect in visitor.done)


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
