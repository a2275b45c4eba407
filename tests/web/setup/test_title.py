"""The title screen, the editor and Settings, as a visitor meets them."""

import re

import pytest

from ludo.app.matches.player import Player
from ludo.app.setup import keeping
from ludo.app.setup.title import follow_link
from ludo.app.storage.settings import Settings
from ludo.app.table import menus
from ludo.app.words import text
from tests.visitor import Visitor
from tests.web.visits import at_a_choice, give_seat, seated


@pytest.fixture(autouse=True)
def english():
    yield
    text.use_language("en", {})


def test_a_new_game_asks_once_and_backing_out_returns_to_the_old_one():
    visitor = at_a_choice()
    old = visitor.match.id
    visitor.press("Menu", "New game", "New game")
    visitor.send(menus.go_back())
    assert (visitor.phase, visitor.match.id) == ("choose", old)
    visitor.press("Menu", "New game", "New game", "play")
    assert (visitor.dialogs, visitor.match.id != old) == ([], True)


def test_play_over_an_unfinished_game_asks_first():
    shelf = at_a_choice().shelf
    visitor = Visitor(shelf)
    saved = dict(shelf)
    assert (visitor.can_continue, visitor.view.can_go_back) == (True, False)
    visitor.press("play", "Cancel")
    assert (visitor.dialogs, dict(shelf)) == (["setup"], saved)


def test_the_speed_in_the_address_holds_until_the_player_picks_one_and_is_never_stored():
    visitor = Visitor(speed="instant")
    visitor.press("Settings", "Dark")
    assert (visitor.model.settings.speed, visitor.model.vault.settings().speed) == (
        "instant",
        "normal",
    )
    visitor.press("Medium")
    assert visitor.model.settings.speed == "normal"


def test_the_editor_asks_before_dropping_work():
    visitor = Visitor()
    visitor.press("setup-game", "House rules", "Three tries", "Close", "Cancel")
    assert "checked" in visitor.control("Three tries")
    visitor.press("Close", "Discard")
    assert (visitor.dialogs, visitor.model.settings.rules) == (["setup"], "duel")


def test_a_table_that_cannot_play_is_explained_and_not_stored():
    visitor = Visitor(rules="classic")
    visitor.press("setup-alone")
    give_seat(visitor, 1, "kind-hard")
    assert "At least one colour must be a person." in visitor.screen.text
    assert visitor.model.settings.full_table[1] == Player("person")
    give_seat(visitor, 3, "Chef")
    visitor.fill("Name for Yellow", "  Asha  B ")
    visitor.press("play-table")
    assert visitor.match.players[3] == Player("person", "Asha B")


def test_a_change_of_language_leaves_no_old_word():
    visitor = at_a_choice()
    visitor.press("Hint", "Yes")
    visitor.settle()
    visitor.press("Read the position", "Menu", "Settings")
    (languages,) = (each for each in visitor.screen.controls if each["tag"] == "select")
    visitor.use(languages, "hi")
    visitor.tick()
    for _ in range(2):
        visitor.send(menus.go_back())
    assert re.findall("[A-Za-z]+", visitor.screen.text + visitor.view.toast) == []


def test_a_link_leaves_an_open_editor_and_its_work_in_place():
    visitor = Visitor()
    visitor.press("setup-game", "House rules", "Three tries", "Share")
    visitor.send(follow_link("game=2.abc"))
    assert visitor.dialogs == ["setup", "house-rules", "notice"]


def test_agreeing_to_give_up_one_game_does_not_give_up_another():
    visitor = seated(Settings().new_match(1))
    visitor.press("Menu", "New game", "New game")
    other = Visitor(visitor.shelf)
    other.press("play", "New game")
    visitor.press("play")
    assert visitor.dialogs == ["setup", "question"]


def test_a_language_that_arrives_after_another_was_chosen_is_dropped(monkeypatch):
    monkeypatch.setattr(text, "_language", "en")
    monkeypatch.setattr(text, "_catalogue", {})
    visitor = Visitor()
    for wish in ("de", "en"):
        visitor.send(keeping.set_language(wish))
    visitor.send(visitor.due[-1].then(b"{}"))
    assert visitor.view.language == "en"
