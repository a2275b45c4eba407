"""Model, update, view and panels together, as a visitor meets them."""

import json
import re
from random import Random

import pytest

from ludo.app.core import effects
from ludo.app.host.orders import hear_host
from ludo.app.matches.match import Player
from ludo.app.setup import keeping
from ludo.app.setup.moving import read_import
from ludo.app.setup.title import follow_link
from ludo.app.storage.links import game_link
from ludo.app.storage.settings import Settings
from ludo.app.table import games, menus
from ludo.app.table.keys import press_key
from ludo.app.words import text
from ludo.engine.games import PRESETS
from tests.support import Shelf, finished_match, play_randomly
from tests.visitor import Visitor, shelf_with


@pytest.fixture(autouse=True)
def english():
    yield
    text.use_language("en", {})


def at_a_choice(**query):
    """A game that counts for the records."""
    match = Settings().new_match(1)
    match.dice = "random"
    visitor = Visitor(shelf_with(game=match, settings=Settings(tour_offered=True)), play=1, **query)
    while visitor.play(taps=1) != "choose":
        pass
    return visitor


def from_host(kind, **fields):
    return hear_host(json.dumps({"ludo": 1, "type": kind, **fields}))


def test_one_press_plays_and_the_result_is_counted_and_reported_once():
    visitor = Visitor(speed="instant")
    visitor.press("More", "game-quick", "Easy", "play")
    assert (visitor.play(), visitor.dialogs) == ("over", ["results"])
    assert visitor.told_host() == ["ready", "started", "over"]
    assert visitor.model.top.unasked
    again = Visitor(visitor.shelf, reloaded=True)
    assert (again.dialogs, again.model.vault.records().games) == (["results"], 1)
    assert (again.model.settings.rules, again.model.settings.level) == ("quick", "easy")


def test_a_move_is_saved_before_it_is_shown_and_shown_from_where_it_began():
    visitor = at_a_choice()
    before, move = visitor.match.game.position, visitor.view.table.board.choices[0]
    visitor.send(press_key("1"))
    board = visitor.view.table.board
    assert (board.position, board.motion.move) == (before, move)
    assert visitor.model.vault.saved_match().game.position == move.position
    while visitor.view.table.board.motion:
        visitor.tick()
    assert visitor.view.table.board.position == move.position


@pytest.mark.parametrize("pause", [menus.open_menu(), keeping.set_hidden(True), from_host("pause")])
def test_a_pause_in_mid_move_leaves_no_timer_and_no_motion(pause):
    visitor = at_a_choice()
    visitor.send(press_key("1"))
    visitor.send(pause)
    assert (visitor.phase, visitor.due, visitor.view.table.board.motion) == ("paused", [], None)
    assert visitor.told_host()[-1] == "paused"


def test_only_resume_lifts_the_hosts_pause():
    visitor = at_a_choice()
    visitor.press("Menu", "Settings")
    visitor.send(from_host("pause"))
    for _ in range(3):
        visitor.send(menus.go_back())
    assert visitor.phase == "paused"
    visitor.send(from_host("resume"))
    assert (visitor.phase, visitor.told_host()[-2:]) == ("choose", ["paused", "resumed"])


def test_the_host_and_the_player_can_each_mute():
    visitor = at_a_choice()
    muted = []
    for message in (from_host("mute"), from_host("mute", muted=False)):
        visitor.send(message)
        muted.append(not visitor.view.volume)
    visitor.press("Menu", "Settings", "Sound")
    assert [*muted, not visitor.view.volume] == [True, False, True]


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


def test_the_first_help_asks_and_says_how_far_undo_goes():
    visitor = at_a_choice()
    chosen_at = len(visitor.match.game.turns)
    visitor.play(taps=1)
    rolls = len(visitor.match.game.turns) - chosen_at
    visitor.press("Undo")
    assert f"goes back {rolls} roll" in visitor.screen.text
    visitor.press("Cancel")
    assert not visitor.match.assisted
    visitor.press("Undo", "Yes")
    assert f"Went back {rolls} roll" in visitor.screen.text
    visitor.press("Hint")
    visitor.settle()
    assert "Best move" in visitor.screen.text and visitor.view.table.board.marks
    visitor.press("Redo")
    assert (len(visitor.match.game.turns), visitor.view.table.board.marks) == (
        chosen_at + rolls,
        (),
    )


def test_a_hint_that_arrives_after_the_move_is_dropped():
    visitor = at_a_choice()
    visitor.press("Hint", "Yes")
    visitor.send(press_key("1"))
    visitor.settle()
    assert (visitor.match.assisted, visitor.view.table.board.marks) == (False, ())


def test_the_speed_in_the_address_holds_until_the_player_picks_one_and_is_never_stored():
    visitor = Visitor(speed="instant")
    visitor.press("Settings", "Dark")
    assert (visitor.model.settings.speed, visitor.model.vault.settings().speed) == (
        "instant",
        "normal",
    )
    visitor.press("Medium")
    assert visitor.model.settings.speed == "normal"


def test_a_second_tab_stops_the_first_which_can_take_over():
    first = at_a_choice()
    second = Visitor(first.shelf, play=1)
    second.play(taps=2)
    first.send(press_key("1"))
    assert (first.dialogs, first.view.can_go_back) == (["stale"], False)
    first.press("Play here")
    assert first.match.game.record == second.match.game.record
    second.send(keeping.storage_changed("ludo.game"))
    assert second.dialogs == ["stale"]


def test_an_open_dialog_follows_another_tab():
    first = Visitor()
    first.press("More", "House rules")
    first.fill("Name", "Nani")
    first.press("Bounce back", "Use these rules", "More", "House rules")
    second = Visitor(first.shelf)
    second.press("More", "House rules", "Delete Nani", "Delete")
    stale_button = first.control("Nani")
    first.send(keeping.storage_changed("ludo.settings"))
    first.use(stale_button)
    assert "Kept rules" not in first.screen.text


def test_the_editor_asks_before_dropping_work():
    visitor = Visitor()
    visitor.press("More", "House rules", "Three tries", "Close", "Cancel")
    assert "checked" in visitor.control("Three tries")
    visitor.press("Close", "Discard")
    assert (visitor.dialogs, visitor.model.settings.rules) == (["setup"], "duel")


def test_a_table_that_cannot_play_is_explained_and_not_stored():
    visitor = Visitor(rules="classic")
    visitor.press("Players")
    visitor.fill("kind-1", "hard")
    assert "At least one colour must be a person." in visitor.screen.text
    assert visitor.model.settings.full_table[1] == Player("person")
    visitor.fill("kind-3", "person")
    visitor.fill("Name for Yellow", "  Asha  B ")
    visitor.press("Done", "play")
    assert visitor.match.players[3] == Player("person", "Asha B")


def test_an_export_imports_elsewhere_and_the_import_can_be_undone():
    sender = at_a_choice()
    sender.press("Menu", "Settings", "Export")
    export = next(each for each in sender.done if isinstance(each, effects.Download))
    visitor = Visitor()
    visitor.press("Settings", "Dark")
    visitor.send(read_import(b""))
    assert visitor.dialogs[-1] == "notice"
    visitor.press("OK")
    visitor.send(read_import(export.text.encode()))
    visitor.press("Replace", "continue")
    assert (visitor.match.id, visitor.model.settings.theme) == (sender.match.id, "auto")
    visitor.press("Menu", "Settings", "Undo the import", "Replace")
    assert (visitor.can_continue, visitor.model.settings.theme) == (False, "dark")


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


def test_a_crash_drops_the_screen_and_the_save_carries_on():
    visitor = at_a_choice()
    record = visitor.match.game.record
    visitor.match.game = play_randomly(visitor.match.game, rolls=3)
    visitor.send(games.crashed())
    assert (visitor.phase, visitor.view.table) == ("error", None)
    visitor.press("Continue")
    assert visitor.match.game.record == record


def test_the_tour_is_offered_once_and_points_at_the_table():
    visitor = Visitor(play=1, seed=1)
    visitor.press("Take a tour")
    marks = []
    for label in ("Next", "Next", "Next", "Next", "Play"):
        marks.append(len(visitor.view.table.board.marks))
        visitor.press(label)
    assert (marks, visitor.phase) == ([1, 1, 8, 0, 0], "roll")
    assert "Take a tour" not in Visitor(visitor.shelf, play=1).screen.text


def test_a_shared_game_is_reviewed_and_replayed_and_stores_nothing():
    match = finished_match(2, rules="quick")
    visitor = Visitor(link=game_link(match))
    visitor.press("Cancel")
    assert (visitor.due, "not finished" in visitor.screen.text) == ([], True)
    visitor.press("Continue")
    visitor.settle()
    visitor.press("Previous roll", "Previous roll")
    assert visitor.view.dialog_board.position == match.game.turns[-2].before
    (autoplay,) = (each for each in visitor.screen.controls if "toggle" in each.get("class", ""))
    visitor.use(autoplay)
    visitor.settle()
    assert visitor.view.dialog_board.position == match.game.position
    assert dict(visitor.shelf) == {}


def test_a_link_leaves_an_open_editor_and_its_work_in_place():
    visitor = Visitor()
    visitor.press("More", "House rules", "Three tries", "Share")
    visitor.send(follow_link("game=2.abc"))
    assert visitor.dialogs == ["setup", "house-rules", "notice"]


def test_storage_trouble_is_told_once():
    shelf = Shelf()
    shelf.room = 0
    visitor = Visitor(shelf, play=1, rules="quick", speed="instant")
    assert visitor.play() == "over"
    said = [each.sentences for each in visitor.done if isinstance(each, effects.Say)]
    assert sum("Storage is full" in " ".join(sentences) for sentences in said) == 1


def test_a_monkey_reaches_the_dialogs_and_breaks_nothing():
    random, seen = Random(3), set()
    visitor = Visitor(rules="quick", level="easy", speed="instant", seed=5)
    for step in range(900):
        seen |= set(visitor.dialogs)
        controls = [each for each in visitor.screen.controls if each["tag"] != "select"]
        buttons = [each for each in controls if each.get("type") not in ("text", "file", "range")]
        luck = random.random()
        if step % 300 == 100:
            visitor = Visitor(visitor.shelf, play=1, rules="quick", speed="instant", seed=step)
            visitor.play()
        elif luck < 0.15 and visitor.due:
            visitor.tick()
        elif luck < 0.25:
            visitor.send(menus.go_back())
        elif luck < 0.3:
            visitor.send(press_key(random.choice("123rpuybhd")))
        else:
            visitor.use(random.choice(buttons))
    assert len(seen) >= 11


def test_the_loser_can_roll_first_in_a_rematch_and_in_a_new_game():
    visitor = Visitor(rules="quick", speed="instant", seed=2)
    visitor.press("Players", "Last loser", "Done", "play")
    for labels in (["Rematch"], ["New game", "play"]):
        visitor.play()
        loser = visitor.match.loser
        assert loser != PRESETS["quick"].home_seat
        visitor.press(*labels)
        assert visitor.match.game.first == loser


def test_swapped_dice_replay_the_seed_with_the_streams_exchanged():
    visitor = Visitor(play=1, rules="quick", speed="instant")
    visitor.play()
    first = visitor.match
    visitor.press("Swap dice")
    visitor.play()
    game = visitor.match.game
    assert (game.seed, game.streams[1]) == (first.game.seed, first.swap_partner())
    assert visitor.model.vault.records().games == 1
