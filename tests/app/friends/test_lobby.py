"""The lobby, through the real markup of several pages."""

import pytest

from ludo.app.core import edition
from ludo.app.core.effects import LoadArchive
from ludo.app.core.talking import close
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import CUSTOM, RuleSet
from ludo.app.storage.settings import Settings
from ludo.app.table.games import crashed
from ludo.engine.rules import Rules
from ludo.online.network import wire
from tests.app.friends.party import Friend, choose, one_record, wins_in
from tests.visitor import Visitor, shelf_with


def test_nothing_is_loaded_until_somebody_chooses_to(party):
    founder = party.found()
    friend = party.open(shelf=founder.shelf)
    assert "Our table" in friend.labels and "#portrait-avatar-" in friend.markup
    assert not any(isinstance(effect, LoadArchive) for effect in friend.done)


def test_a_build_without_a_relay_says_so():
    assert "has no relay" in Visitor(link="room=1abc").screen.text


def test_a_broken_link_is_explained(party):
    assert "end of the link is missing" in party.open(party.found().link[:-3]).text


def test_the_main_button_invites_with_a_sentence_and_the_link(party):
    ann = party.found()
    ann.press("Menu")
    ann.fill("Name of the table", "Sunday  club ")
    ann.press("Done")
    assert "main" in ann.control("Invite")["class"] and ann.view.stays_awake
    ann.press("Invite")
    link = f"https://ludo.test/#{ann.link}"
    assert ann.services.handed_out == [f"Come and play Ludo at Sunday  club! {link}"]
    assert f'href="{link}" id="invitation"' in ann.markup


@pytest.mark.parametrize(
    "go", [lambda ann: ann.press("Back"), lambda ann: ann.party.close(ann), Friend.freeze]
)
def test_the_founder_may_go_while_the_link_is_on_its_way(party, go):
    ann = party.found(rules="quick")
    link = ann.link
    go(ann)
    bob = party.join(link, "Bob")
    assert "Quick" in bob.text and wins_in(bob) == [0, 0]
    ann = party.open(shelf=ann.shelf)
    ann.press("Our table")
    party.wait(2)
    bob.press("start")
    party.wait(1)
    assert ann.match.people_here and ann.match.id == bob.match.id


def test_a_link_can_be_pasted_within_a_message(party):
    ann, bob = party.found(), party.open()
    bob.press("Friends online", "I have a link")
    bob.fill("paste-link", "see you at eight")
    assert "not a link to a table" in bob.text
    bob.fill("paste-link", f"Come and play! https://ludo.test/#{ann.link} See you.")
    party.wait(1)
    bob.press("join")
    assert [card.link for card in bob.model.vault.table_cards()] == [ann.link]


def test_whoever_only_looks_in_stores_nothing(party):
    bob = party.open(party.found().link)
    party.wait(3)
    assert not bob.model.vault.tables()


def test_colours_partners_guests_and_computers(party):
    ann, bob = party.gather(rules="teams")
    ann.press("place-0", "Me", "place-2", "Bob", "place-1", "Master", "place-3")
    ann.fill("Or somebody on this device", "Gran")
    ann.press("Done")
    party.wait(1)
    assert "Ann Partner" in bob.text
    bob.press("start")
    party.play(12)
    assert [(each.kind, each.name) for each in ann.match.players.values()] == [
        ("person", "Ann"),
        ("master", ""),
        ("remote", "Bob"),
        ("person", "Gran"),
    ]
    assert one_record(party) and ann.match.game.turns


def test_invite_waits_for_everyone_and_seats_no_computer(party):
    ann, _ = party.gather(2, invite=5)
    assert "starts when 5 of you are here" in ann.text
    for name in "CDE":
        party.join(ann.link, name)
    assert len(ann.match.people) == len(ann.match.players) == 5


def test_invite_chooses_only_a_game_that_the_site_offers(party, monkeypatch):
    monkeypatch.setattr(edition, "_edition", edition.Edition(("duel", "kids")))
    ann, *_ = party.seat(3)
    assert ann.match.preset == "kids"
    assert party.open(invite=5).model.surroundings.launch.warnings == [
        "Ignoring invite=5: expected 2 or 3 or 4."
    ]


def test_two_choices_at_once_leave_one_game_and_both_see_why(party):
    ann, bob = party.gather()
    for friend, rules in ((ann, "quick"), (bob, "german")):
        friend.press("next-board")
        choose(friend, "table-game", rules)
    party.wait(3)
    assert ann.circle.lobby.chosen == bob.circle.lobby.chosen
    assert all("chose at once" in friend.model.toast for friend in (ann, bob))


def test_house_rules_reach_the_others(party):
    ann, bob = party.gather(rules="quick")
    ann.press("next-board", "House rules")
    ann.use(next(c for c in ann.screen.controls if "three_tries" in c.get("data-with", "")))
    ann.press("Use these rules")
    party.wait(1)
    bob.press("next-board")
    assert "up to three rolls" in bob.text


def test_no_name_breaks_a_table_or_becomes_markup(party):
    own = RuleSet("\u202eنانی  \u2067<i>", Rules(goal=1))
    ann = party.found(
        "<b>A  n n</b>", shelf=shelf_with(settings=Settings(rules=CUSTOM, custom=own))
    )
    bob = party.join(ann.link, "\u202eBob")
    assert "نانی  <i>" in bob.text and "<b>A n n</b>" in bob.text
    bob.press("start")
    party.play(4)
    assert one_record(party) and "<b>A n n</b>" in bob.text


def test_a_crash_in_the_lobby_shows_the_error_dialog(party):
    ann = party.found()
    ann.send(crashed())
    assert ann.dialogs == ["crash"]
    ann.press("Continue", "Our table")
    assert ann.phase == "lobby"


def test_a_newer_version_is_told(party, monkeypatch):
    ann, bob = party.gather()
    with monkeypatch.context() as later:
        later.setattr(wire, "VERSION", wire.VERSION + 1)
        packet = ann.circle.session.wire.pack({})
    ann.services.publish(packet)
    party.settle()
    assert "newer version" in bob.text


def test_escape_leads_to_the_title(party):
    ann = party.found()
    ann.send(close())
    assert ann.dialogs == ["setup"] and ann.services.topic is None and not ann.view.stays_awake


def test_a_table_knows_me_as_every_other_does_and_hears_when_i_change(party):
    ann = party.found()
    bob = party.open(ann.link, shelf=shelf_with(settings=Settings(name="Bob", avatar="tom")))
    bob.press("join")
    party.wait(1)
    assert "Bob" in ann.text and "#portrait-tom" in ann.markup
    assert ann.model.vault.settings().me == Player(PERSON, "Ann", avatar="astronaut")
    party.close(bob)
    bob = party.open(shelf=bob.shelf)
    bob.press("setup-me", "Ninja", "Close", "Our table")
    party.wait(1)
    assert "#portrait-avatar-ninja" in ann.markup
