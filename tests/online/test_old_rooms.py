"""The stored rooms of 8632bd8 become tables."""

import json
from pathlib import Path

import pytest

from ludo import Game
from ludo.online.old_rooms.stored import table_from_room
from tests.online.network import Network
from tests.online.real_crypto import RealSignatures

FIXTURES = Path(__file__).parents[1] / "fixtures"
ROOMS = list(map(json.loads, (FIXTURES / "8632bd8/rooms.jsonl").read_text().splitlines()))


def reopened(kept):
    network = Network(crypto=RealSignatures(99))
    for storage in kept["storage"]:
        place = json.loads(storage["ludo.room.1"])
        network.open(table_from_room(place, network.crypto, network.now))
    network.run(3)
    assert network.browsers[0].circle.invitation.topic == kept["invitation"]["topic"]
    return network


@pytest.mark.parametrize("kept", ROOMS, ids=lambda room: room["name"])
def test_a_room_opens_in_its_seats_and_plays_on(kept):
    network = reopened(kept)
    asha, zoe = network.browsers
    assert {member.name for member in zoe.circle.members} == {"Asha", "Zoë"}
    if "game" in kept:
        seats = asha.state.plan.seats
        assert [[s.number for s in seats if s.member == b.key] for b in (asha, zoe)] == kept[
            "seats"
        ]
        then, now = Game.from_record(kept["proof"]), zoe.state.plan.game(zoe.state.played)
        assert now.record == then.record
    else:
        zoe.do("start")
        network.run(2)
    if kept["name"].startswith("duel"):
        network.play()
    elif not asha.state.position.over:
        network.play_rolls(10)
    network.run(2)
    assert asha.game.log.head == zoe.game.log.head and not asha.state.lone


def test_a_game_whose_other_player_never_returns_can_be_finished():
    network = Network(crypto=RealSignatures(1))
    place = json.loads(ROOMS[1]["storage"][1]["ludo.room.1"])
    browser = network.open(table_from_room(place, network.crypto, network.now))
    browser.reload()
    assert browser.circle.session.doing == "game"
    network.play()
