"""The lesson after a game, my habits, and the drills, as a visitor meets them."""

import json
from functools import cache
from pathlib import Path

import pytest

from ludo.ai.coach.habits import FEWEST_GAMES, HABITS
from ludo.app.coach.doors import show_habits
from ludo.app.coach.habit_words import habit_name, habit_tip
from ludo.app.coach.puzzle import try_move
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.backup import BackupError, read_backup, restore, take_backup
from ludo.app.storage.history import Entry, History
from ludo.app.storage.studies import Drill, Study
from tests.support import Shelf, Tab, finished_match
from tests.visitor import Visitor, shelf_with

FIXTURE = Path(__file__).parents[2] / "fixtures/history-3-studied.json"


class Learner(Visitor):
    waits_for_lessons = True


def at_the_results(**changes):
    match = finished_match(2, rules="quick", full_table=(Player(PERSON), *OTHERS))
    for name, value in changes.items():
        setattr(match, name, value)
    match.game = match.game.rewound(len(match.game.turns) - 1)
    visitor = Learner(shelf_with(game=match), play=1, speed="instant")
    assert visitor.play() == "over"
    return visitor


OTHERS = (Player("nobody"), Player("normal"), Player("nobody"))


@cache
def studied_entry():
    (entry,) = at_the_results().model.vault.history().entries
    return entry


def at_my_habits(*entries, shelf=None):
    visitor = Visitor(shelf or shelf_with(history=History(list(entries))))
    visitor.send(show_habits())
    visitor.settle()
    return visitor


def states(visitor):
    return [drill.state for drill in visitor.model.vault.history().entries[0].study.drills]


def answer(visitor, *, right):
    """Returns the position that was asked."""
    visitor.settle()
    drill = visitor.model.top
    position = drill.position
    visitor.send(try_move(drill.options.best if right else drill.played))
    visitor.press(*["Show the answer"] * (not right), "Next" if drill.left else "Done")
    return position


def test_the_results_give_the_costliest_habit_and_its_worst_moment_to_try_again():
    visitor = at_the_results()
    (entry,) = visitor.model.vault.history().entries
    habit = max(entry.study.costs, key=entry.study.costs.get)
    assert f"{habit_name(habit)} {habit_tip(habit)}" in visitor.screen.text
    assert entry.accuracy is not None
    visitor.press("Try again")
    turn = next(drill.turn for drill in entry.study.drills if drill.habit == habit)
    assert visitor.model.top.position == visitor.match.game.turns[turn].before
    visitor.send(try_move(visitor.model.top.played))
    visitor.settle()
    assert "That was the move in the game" in visitor.screen.text
    visitor.press("Show the answer")
    visitor.settle()
    assert "Best move" in visitor.screen.text


def test_a_game_with_help_gets_its_lesson_but_says_nothing_of_my_habits():
    visitor = at_the_results(assisted=True)
    assert visitor.control("Try again")
    visitor.press("My habits")
    visitor.settle()
    assert visitor.model.vault.history().entries[0].study is None
    assert f"Play {FEWEST_GAMES} more games" in visitor.screen.text


def test_a_game_whose_lesson_never_came_is_studied_later_and_a_damaged_one_is_passed_over():
    entry = studied_entry()._replace(study=None)
    save = entry.save | {"id": "cut", "record": entry.save["record"] | {"steps": ""}}
    visitor = at_my_habits(entry, Entry(save, entry.winners))
    assert [e.study for e in visitor.model.vault.history().entries] == [studied_entry().study, None]
    assert "Play 7 more games" in visitor.screen.text


def test_the_costliest_habit_is_named_only_with_enough_games():
    entry = studied_entry()
    costs = [{"safe+": cost, "chase": 10} for cost in (90, 80, 85, 95, 30, 20, 35, 25)]
    entries = [
        Entry(entry.save | {"id": str(number)}, entry.winners, None, Study(1000, each, ()))
        for number, each in enumerate(costs)
    ]
    assert "Hiding" not in at_my_habits(*entries[:-1]).screen.text
    text = at_my_habits(*entries).screen.text
    assert "costliest habitHiding on safe squares" in text and "It is fading" in text
    assert "Hiding on safe squares−5.8% Letting rivals get away−1.0%" in text
    assert len({*map(habit_name, HABITS), *map(habit_tip, HABITS)}) == 2 * len(HABITS)


def test_a_missed_drill_comes_back_until_it_is_found_in_two_later_rounds():
    visitor = at_my_habits(studied_entry())
    visitor.press("Practise my mistakes")
    _, missed, _, again = (answer(visitor, right=right) for right in (True, False, True, True))
    assert (again, sorted(states(visitor))) == (missed, ["learnt", "learnt", "missed"])
    for state in ("mending", "learnt"):
        visitor = at_my_habits(shelf=visitor.shelf)
        visitor.press("Practise my mistakes")
        assert (answer(visitor, right=True), max(states(visitor))) == (missed, state)
    assert (visitor.dialogs[-1], "Practise" in visitor.screen.text) == ("habits", False)


def test_a_drill_that_is_no_choice_of_its_game_is_dropped():
    visitor = at_my_habits(studied_entry()._replace(study=Study(9, {}, (Drill(9999, "out", 1),))))
    visitor.press("drills")
    assert (visitor.dialogs[-1], states(visitor)) == ("habits", ["learnt"])


def test_studies_and_drills_survive_two_tabs_an_export_and_an_import():
    stored = json.loads(FIXTURE.read_text())
    (entry,) = History.from_json(stored).entries
    assert History([entry]).to_json() == stored
    one, other = Tab(shelf := shelf_with(history=History([entry._replace(study=None)]))), Tab(shelf)
    one.keep_study(entry.id, entry.study)
    one.note_drill(entry.id, entry.study.drills[0].turn, "learnt")
    other.keep_study(entry.id, entry.study)
    exported, elsewhere = take_backup(other).to_text(), Tab(Shelf())
    restore(elsewhere, read_backup(exported.encode()))
    practised = entry.study.with_state(entry.study.drills[0].turn, "learnt")
    assert elsewhere.history().entries[0].study == practised != entry.study
    with pytest.raises(BackupError, match="Games to replay"):
        read_backup(exported.replace('"learnt"', '"lost"').encode())
