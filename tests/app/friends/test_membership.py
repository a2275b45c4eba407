"""A member's place at a table: other browsers and tabs, leaving, moving, and the export."""

import json
import re
from pathlib import Path

import pytest

from ludo.app.setup.moving import export_all
from ludo.app.storage.account import Account, take_in
from ludo.app.storage.backup import BackupError, read_backup, restore
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import Store
from tests.app.friends.party import Party, wins_in
from tests.online.real_crypto import RealSignatures
from tests.support import Shelf, Tab

EXPORT = Path(__file__).parents[2] / "fixtures/export-4.json"


def after_a_game(party, people=2):
    friends = party.seat(people, rules="quick")
    party.play()
    for friend in friends:
        friend.press("New game")
    party.wait(2)
    return friends


def personal_link(friend):
    friend.press("Menu", "Play on another device")
    return re.search(r'value="[^#]*#([^"]*)"', friend.markup)[1].replace("&amp;", "&")


def test_a_personal_link_gives_another_browser_the_same_place(party):
    ann, bob = after_a_game(party)
    link, key = personal_link(bob), bob.circle.key
    party.close(bob)
    own = party.open(link)
    party.wait(3)
    assert own.circle.key == key and own.link == ann.link and "start" in own.markup
    assert wins_in(own) == wins_in(ann) and sum(wins_in(own)) == 1


def test_a_personal_link_asks_before_it_replaces_a_place(party):
    ann, bob = party.gather()
    link, twin = personal_link(bob), party.join(ann.link, "Bobby")
    party.close(twin)
    twin = party.open(link, twin.shelf)
    twin.press("Yes")
    party.wait(3)
    assert party.reload(twin).circle.key == bob.circle.key and len(wins_in(ann)) == 2


def test_without_it_a_friend_says_that_it_is_the_same_person(party):
    ann, bob = after_a_game(party)
    games, key = wins_in(ann), bob.circle.key
    ann.press("start")
    party.play(4)
    seats = bob.match.people_here
    party.close(bob)
    own = party.open(ann.link)
    party.wait(3)
    own.fill("Who are you?", key)
    own.press("join")
    party.wait(2)
    ann.press("Seat Bob")
    assert "Is Bob here on a new device?" in ann.text
    ann.press("Yes")
    party.wait(3)
    assert own.match.people_here == seats
    assert [row.wins for row in own.circle.standings()] == games


def test_the_newest_tab_has_the_table(party):
    first = party.found()
    second = party.open(first.link, first.shelf)
    party.wait(1)
    assert "open in another tab" in first.text and second.circle.me.name == "Ann"


def test_a_full_storage_is_told_and_made_up_for(party):
    ann = party.found()
    shelf = Shelf()
    shelf.room = 0
    bob = party.join(ann.link, "Bob", shelf=shelf)
    assert "cannot save here" in bob.model.toast
    shelf.room = Shelf.room
    party.wait(1)
    assert party.reload(bob).circle.me.name == "Bob"


def test_a_damaged_table_comes_back_from_the_others(party):
    ann, bob = after_a_game(party)
    party.close(bob)
    (key,) = [key for key in bob.shelf if key.endswith(".head")]
    bob.shelf[key] = json.dumps(json.loads(bob.shelf[key]) | {"members": 7})
    bob = party.open(ann.link, bob.shelf)
    party.wait(5)
    bob.press("OK")
    assert bob.circle.me.name == "Bob" and wins_in(bob) == wins_in(ann)
    (copy,) = Tab(bob.shelf).kept_aside().values()
    assert json.loads(copy)["members"] == 7
    Tab(bob.shelf).discard_kept_aside()
    assert not [key for key in bob.shelf if "aside" in key]


def test_a_post_with_an_absurd_time_harms_nobody(party):
    ann, bob = party.gather()
    bob.circle._change(post="dare=3.a", posted=10**400)
    party.wait(2)
    assert [member.name for member in ann.circle.posters] == ["Bob"]


def test_a_member_leaves(party):
    ann, bob = party.gather()
    bob.press("Menu", "Leave this table", "Leave")
    party.wait(1)
    assert len(wins_in(ann)) == 1 and "Our table" not in bob.labels
    assert not [key for key in bob.shelf if key.startswith("ludo.table.")]


def test_the_others_move_without_somebody_and_take_the_league(party):
    ann, bob, cat = after_a_game(party, 3)
    old, games = ann.link, ann.circle.games
    ann.press("Menu", "Make a new link", "Cat", "Make a new link", "Close")
    party.wait(2)
    assert "Not invited: Cat" in bob.text and "Go along" not in cat.labels
    bob.press("Go along")
    party.wait(2)
    assert old != ann.link == bob.link and len(wins_in(bob)) == 2 and bob.circle.games == games
    party.close(bob)
    bob = party.open(old, bob.shelf)
    assert bob.link == ann.link and bob.dialogs[-1] == "lobby"


def test_a_member_who_missed_the_move_follows_the_new_link(party):
    ann, bob, _ = party.gather(3)
    party.close(bob)
    ann.press("Menu", "Make a new link", "Cat", "Make a new link", "Close")
    party.retained.clear()
    bob = party.open(ann.link, bob.shelf)
    bob.press("Yes")
    party.wait(10)
    assert bob.link == ann.link and len(wins_in(bob)) == len(wins_in(ann)) == 2


def test_an_export_takes_the_tables_along_and_an_import_removes_none(party):
    ann, bob = after_a_game(party)
    bob.send(export_all())
    backup, zoe = read_backup(bob.done[-1].text.encode()), party.found("Zoe")
    for friend in (bob, zoe):
        party.close(friend)
    restore(Tab(zoe.shelf), backup)
    assert {card.link for card in Tab(zoe.shelf).table_cards()} == {ann.link, zoe.link}
    moved = party.open(ann.link, zoe.shelf)
    assert moved.circle.key == bob.circle.key and wins_in(moved) == wins_in(ann)


def test_version_4_of_the_export_opens_whole_and_is_written_as_it_was():
    backup = read_backup(EXPORT.read_bytes())
    assert backup.to_text() == EXPORT.read_text()
    restore(Tab(shelf := Shelf()), backup)
    friend = Party(crypto=RealSignatures(1)).open(shelf=shelf)
    friend.press("Our table")
    assert sorted(wins_in(friend)) == [0, 1]
    friend.press("Last games", "Review")
    assert friend.model.top.match.game.turns == backup.history.entries[0].open().game.turns


@pytest.mark.parametrize("part", ["head", "../settings"])
def test_a_damaged_table_in_an_export_is_refused(part):
    data = json.loads(EXPORT.read_text())
    next(iter(data["tables"].values()))[part] = "{}"
    with pytest.raises(BackupError, match="My tables"):
        read_backup(json.dumps(data).encode())


class DataModule(Shelf):
    """A portal's storage, which lists no keys."""

    def listed(self):
        return []


def test_a_member_keeps_their_table_in_a_portals_account_until_they_leave_it(party):
    ann, module = party.found(), DataModule()
    link, key, account = ann.link, ann.circle.key, Account(module)
    party.close(ann)
    take_in(Store(ann.shelf), Store(account), Settings())
    assert not Tab(ann.shelf).tables()
    assert [card.link for card in Tab(Account(module)).table_cards()] == [link]
    ann = party.open(link, account)
    assert ann.circle.key == key
    ann.press("Menu", "Leave this table", "Leave")
    assert not [text for pair in module.items() for text in pair if "ludo.table." in text]


def test_a_full_account_stores_no_table_that_it_cannot_list():
    module = DataModule()
    module.room = 10
    assert not Account(module).put("ludo.table.a.head", "{}") and not module
