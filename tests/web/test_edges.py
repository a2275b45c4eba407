"""Rare turns of events that a whole game seldom meets."""

import json

import pytest

from ludo.app.core import effects
from ludo.app.matches.flow import Flow, Think
from ludo.app.matches.match import Player
from ludo.app.setup import keeping
from ludo.app.setup.title import follow_link
from ludo.app.storage.links import rules_link
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.words import text
from ludo.engine.rules import Rules
from tests.support import finished_match, match_at, position
from tests.visitor import Visitor, shelf_with

TWO_PEOPLE = (Player("person", "Asha"), Player("person", "Ben"), *[Player("easy")] * 2)


def seated(match, **settings):
    shelf = shelf_with(game=match, settings=Settings(tour_offered=True, **settings))
    return Visitor(shelf, play=1)


def answer_all(flow, cues):
    while cues:
        cue = cues.pop(0)
        if hasattr(cue, "ticket"):
            start = cue.decision.moves[-1].start if isinstance(cue, Think) else None
            cues += flow.done(cue.ticket, start)


def test_undo_never_crosses_a_first_place_while_the_others_play_on():
    custom = Settings().custom._replace(rules=Rules(goal=1, play_on=True))
    match = Settings(rules="custom", custom=custom, full_table=TWO_PEOPLE[:2] * 2).new_match(1)
    flow = Flow(match)
    flow.resume()
    while not match.game.winners:
        could_undo = flow.undo_length
        answer_all(flow, flow.pick(flow.choices[-1].start) if flow.choices else flow.roll())
    assert could_undo and not match.game.over
    assert (flow.undo_length, Flow(match).undo_length) == (0, 0)


def test_a_new_entry_of_a_real_die_ends_redo():
    flow = Flow(Settings(own_die=True).new_match())
    flow.resume()
    flow.roll(3)
    flow.undo()
    flow.roll(6)
    assert not flow.can_redo


def test_a_seat_taken_back_forgets_the_move_that_its_computer_had_picked():
    match = match_at(position([3, 9], None, []), roll=2)
    match.handed_over = (0,)
    flow = Flow(match)
    (think,) = flow.resume()
    flow.done(think.ticket, 9)
    flow.pause()
    match.handed_over = ()
    flow.resume()
    assert flow.phase == "choose"


def test_in_teams_a_finished_person_still_plays():
    match = match_at(position([], [56] * 4, [], [], turn=1, finished=(1,)), rules="teams")
    assert not Flow(match).people_are_done


def test_taking_a_seat_back_ends_the_skipping():
    visitor = seated(Settings().new_match(1))
    visitor.press("Menu", "Players", "You", "Done", "Resume", "Skip to the end")
    visitor.press("Menu", "Players", "You", "Done", "Resume", "die")
    assert visitor.view.table.tumble_ms > 0


def test_a_move_that_another_tab_has_overtaken_makes_no_sound():
    visitor = seated(Settings().new_match(1))
    Visitor(visitor.shelf, play=1)
    visitor.done.clear()
    visitor.press("die")
    assert {each.cue for each in visitor.done if isinstance(each, effects.Play)} == {"silence"}


def test_auto_roll_follows_the_setting():
    assert seated(Settings().new_match(1), auto_roll=True).settle() == "choose"


def test_only_a_persons_win_is_celebrated():
    seen = set()
    for seed in range(12):
        match = finished_match(seed, rules="quick")
        match.game = match.game.rewound(len(match.game.turns) - 1)
        visitor = seated(match)
        if visitor.settle() == "over":
            seen.add((1 in visitor.match.game.winners, visitor.model.top.celebrate))
    assert seen == {(True, True), (False, False)}


def test_easy_repeats_its_moves_for_a_seed():
    visitors = [Visitor(play=1, seed=3, level="easy", rules="quick") for _ in range(2)]
    for visitor in visitors:
        visitor.play(taps=30)
    assert visitors[0].match.game.record == visitors[1].match.game.record


def test_a_download_that_fails_after_its_turn_has_gone_is_not_reported():
    visitor = seated(Settings().new_match(1))
    visitor.send(turns._master_is_missing(-1))
    assert visitor.dialogs == []


def test_agreeing_to_give_up_one_game_does_not_give_up_another():
    visitor = seated(Settings().new_match(1))
    visitor.press("Menu", "New game", "New game")
    other = Visitor(visitor.shelf)
    other.press("play", "New game")
    visitor.press("play")
    assert visitor.dialogs == ["setup", "question"]


def test_another_tabs_game_leaves_an_open_editor_in_reach():
    visitor = seated(Settings().new_match(1))
    visitor.send(follow_link(rules_link(Settings().custom)))
    Visitor(visitor.shelf, play=1)
    visitor.send(keeping.storage_changed("ludo.game"))
    assert visitor.dialogs == ["house-rules"]


def test_a_language_that_arrives_after_another_was_chosen_is_dropped(monkeypatch):
    monkeypatch.setattr(text, "_language", "en")
    monkeypatch.setattr(text, "_catalogue", {})
    visitor = Visitor()
    for wish in ("de", "en"):
        visitor.send(keeping.set_language(wish))
    visitor.send(visitor.due[0].then(b"{}"))
    assert visitor.view.language == "en"


@pytest.mark.parametrize("key", ["ludo.game", "ludo.records"])
def test_what_found_no_room_is_written_at_the_next_tap(key):
    shelf = shelf_with()
    shelf.room = 0
    visitor = Visitor(shelf, play=1, rules="quick", speed="instant")
    visitor.play()
    shelf.room = 100_000
    visitor.press("Close")
    assert json.loads(shelf[key])["version"] == 3


def test_a_game_that_was_saved_as_over_but_not_counted_is_counted_on_arrival():
    assert Visitor(shelf_with(game=finished_match())).model.vault.records().games == 1
