"""Everything that 8632bd8 stored or shared opens whole."""

import json
from pathlib import Path

import pytest

from ludo import Game, Rules
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.backup import before_import, read_backup, take_backup
from ludo.app.storage.links import open_link
from ludo.online.network.invitation import read_invitation
from ludo.tools import cli
from tests.app.friends.party import Party, one_record
from tests.online.real_crypto import RealSignatures
from tests.released_facts import game_facts, match_facts, save_facts
from tests.support import Shelf, Tab

FOLDER = Path(__file__).parent / "fixtures/8632bd8"


def rows(name):
    return list(map(json.loads, (FOLDER / name).read_text().splitlines()))


def each(kept):
    return pytest.mark.parametrize("kept", kept, ids=lambda row: row.get("name"))


(STORED,) = rows("stored.json")
ROOMS = rows("rooms.jsonl")
STARTED = [room for room in ROOMS if "game" in room]


def holds(now, then):
    """Whether today's JSON still says all that the old one did. It may say more."""
    if isinstance(then, dict):
        return all(key == "version" or holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_whole(backup):
    assert save_facts(backup.game) == STORED["game"]
    assert [save_facts(entry.open()) for entry in backup.history.entries] == STORED["history"]
    assert backup.history.entries[0].accuracy == 71.2
    exported = json.loads((FOLDER / "export.json").read_text())
    for part in ("settings", "records", "progress"):
        assert holds(getattr(backup, part).to_json(), exported[part]), part


def test_the_storage_opens_and_opening_changes_nothing():
    tab = Tab(shelf := Shelf(STORED["storage"]))
    assert_whole(take_backup(tab))
    assert len(before_import(tab).history.entries) == len(STORED["history"])
    assert (shelf, tab.set_aside) == (STORED["storage"], [])


def test_the_export_opens_and_so_does_an_export_of_it():
    backup = read_backup((FOLDER / "export.json").read_bytes())
    assert_whole(backup)
    assert_whole(read_backup(backup.to_text().encode()))


@each(rows("links.jsonl"))
def test_a_link_opens(kept):
    opened = open_link(kept["link"])
    if house := kept.get("house"):
        assert opened == RuleSet(house["name"], Rules(**house["rules"]), house["two_seats"])
    else:
        assert match_facts(opened) == kept["game"]


@each(rows("records.jsonl"))
def test_a_record_opens_and_so_does_todays_record_of_it(kept):
    game = Game.from_record(kept["record"])
    assert game_facts(game) == game_facts(Game.from_record(game.to_record())) == kept["game"]


def test_an_invitation_leads_to_the_same_topic_and_key():
    for kept in (room["invitation"] for room in ROOMS):
        invitation = read_invitation(kept["link"])
        assert (invitation.topic, invitation.key.hex()) == (kept["topic"], kept["key"])


def reopened(kept):
    """Both devices come back to a relay that has forgotten them."""
    party = Party(crypto=RealSignatures(99))
    party.now = kept["now"] + 60
    for storage in kept["storage"]:
        party.open(kept["invitation"]["link"], Shelf(storage))
    return party


def test_the_title_leads_back_to_an_unfinished_room_which_becomes_a_table():
    kept = next(room for room in STARTED if not room["game"]["winners"])
    friend = Party(crypto=RealSignatures(99)).open(shelf=Shelf(kept["storage"][0]))
    friend.press("Our table Unfinished game")
    assert friend.match.people_here == kept["seats"][0] and "ludo.room.1" not in friend.shelf
    assert [card.link for card in friend.model.vault.table_cards()] == [friend.link]


@each([room for room in ROOMS if room not in STARTED])
def test_a_lobby_opens_and_its_game_starts(kept):
    party = reopened(kept)
    party.wait(5)
    party.friends[0].press("start")
    party.play(4)
    names = {player.name for player in party.friends[1].match.players.values()}
    assert {"Asha", "Zoë"} <= names and one_record(party) and party.friends[0].match.game.turns


@each(STARTED)
def test_a_room_opens_in_its_seats_and_plays_on(kept):
    party = reopened(kept)
    assert [friend.match.people_here for friend in party.friends] == kept["seats"]
    assert [match_facts(friend.match) for friend in party.friends] == [kept["game"]] * 2
    party.wait(3)
    party.play(6)
    played_on = len(party.friends[0].match.game.turns) > kept["game"]["turns"][0]
    assert one_record(party) and played_on == (not kept["game"]["winners"])


@each(STARTED)
def test_a_proof_still_proves_its_game(kept, tmp_path, capsys):
    (tmp_path / "game.json").write_text(json.dumps(kept["proof"]))
    assert cli.main(["verify", str(tmp_path / "game.json")]) == 0
    assert "Asha" in capsys.readouterr().out
    assert game_facts(Game.from_record(kept["proof"])).items() <= kept["game"].items()
