"""One choice never throws another away."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.setup.drafts import RulesDraft
from ludo.app.storage.settings import Settings
from ludo.engine.games import GAMES, PRESETS
from ludo.engine.rules import Rules, options_on
from tests.support import Tab
from tests.visitor import Visitor, shelf_with
from tests.web.visits import give_seat

FAMILY = tuple(Player(PERSON, name) for name in ("Asha", "Ben", "Cy", "Di", "Eve", "Flo"))


def names(visitor):
    return {seat: each.name for seat, each in visitor.model.settings.players.items() if each.name}


def two_named_people():
    visitor = Visitor()
    visitor.press("setup-together")
    visitor.fill("Name for Cyan", "Asha")
    visitor.fill("Name for Green", "Ben")
    return visitor


@pytest.mark.parametrize("count", "3456")
def test_two_people_named_on_a_first_visit_come_along_to_a_larger_table(count):
    visitor = two_named_people()
    visitor.press(count, "play-table")
    assert sorted(names(visitor).values()) == ["Asha", "Ben"]
    assert (len(visitor.match.people), len(visitor.match.players)) == (int(count), int(count))


def test_a_table_against_the_computer_grows_by_computers_although_a_family_waits():
    family = Settings(rules="classic", full_table=FAMILY[:4]).seating(2)
    visitor = Visitor(shelf_with(settings=family))
    visitor.press("setup-alone", "4")
    assert len(visitor.model.settings.new_match().people) == 1
    visitor.press("Close", "setup-together")
    assert visitor.model.settings.full_table == FAMILY[:4]


@pytest.mark.parametrize(
    ("way", "settings"),
    [("together", Settings()), ("alone", Settings(rules="classic", full_table=FAMILY))],
)
def test_a_look_at_another_way_to_play_changes_nothing(way, settings):
    visitor = Visitor(shelf_with(settings=settings))
    visitor.press(f"setup-{way}", "Close")
    assert (visitor.dialogs, Tab(visitor.shelf).settings()) == (["setup"], settings)


@pytest.mark.parametrize("table", [FAMILY[:4], Settings().full_table])
def test_an_untouched_duel_table_changes_nothing_at_the_larger_one(table):
    assert Settings(full_table=table).making_room_for(4).full_table == table


def test_people_who_sit_at_both_tables_are_seated_once():
    duel = (FAMILY[3], Player("nobody"), FAMILY[0], Player("nobody"))
    settings = Settings(duel_table=duel, full_table=FAMILY[:4]).making_room_for(4)
    assert (settings.full_table, settings.bench) == (FAMILY[:4], ())


@pytest.mark.parametrize(("large", "small"), [(5, 2), (6, 2), (6, 3), (6, 5), (4, 3), (5, 4)])
def test_a_family_sits_as_before_when_its_table_grows_again_on_another_day(large, small):
    family = Settings(rules="classic", full_table=FAMILY).seating(large)
    visitor = Visitor(shelf_with(settings=family))
    visitor.press("setup-together", str(small))
    assert len(names(visitor)) == small
    visitor = Visitor(visitor.shelf)
    visitor.press("setup-together", str(large))
    assert visitor.model.settings == family


def test_seats_in_the_address_lose_nobody():
    visitor = Visitor(shelf_with(settings=Settings(rules="classic", full_table=FAMILY)), seats=2)
    visitor.press("setup-together", "6")
    assert visitor.model.settings.full_table == FAMILY


@pytest.mark.parametrize("seed", range(30))
def test_no_series_of_counts_loses_a_name_or_a_chosen_computer(seed):
    random = Random(seed)
    others = [*FAMILY[1:], Player(PERSON), Player("hard"), Player("easy"), Player("computer")]
    table = random.sample([FAMILY[0], *random.sample(others, 5)], 6)
    settings = Settings(rules=random.choice(list(PRESETS)[1:]), full_table=tuple(table))
    for count in random.choices(settings.preset.seat_counts, k=8):
        settings = Settings.from_json(settings.making_room_for(count).to_json())
        assert len(settings.players) == count
    settings = settings._replace(rules="classic")  # Not every game seats six.
    assert Counter(settings.making_room_for(6).full_table) == Counter(table)


def test_a_name_outlives_its_colour_being_switched_off():
    visitor = Visitor(shelf_with(settings=Settings(rules="classic", full_table=FAMILY[:4])))
    visitor.press("setup-together")
    give_seat(visitor, 0, "kind-nobody")
    visitor.press("2", "4")
    assert visitor.model.settings.full_table == FAMILY[:4]


def test_what_is_chosen_at_a_table_that_cannot_play_yet_is_kept():
    visitor = Visitor(shelf_with(settings=Settings(rules="classic").seating(5)))
    visitor.press("setup-alone")
    give_seat(visitor, 0, "kind-nobody")
    give_seat(visitor, 2, "kind-hard")
    visitor.fill("Name for Red", "Asha")
    assert Tab(visitor.shelf).settings().name == "Asha"
    visitor.press("4")
    assert visitor.model.settings.players[1] == FAMILY[0]
    assert visitor.model.settings.full_table[2] == Player("hard")


@pytest.mark.parametrize("name", ["", "Ours"])
def test_house_rules_begun_on_a_first_visit_are_played_by_four(name):
    visitor = Visitor()
    visitor.press("setup-game", "House rules")
    edits = [each for each in visitor.screen.controls if each["data-do"] == "edit_rule"]
    assert "two_seats" in edits[2]["data-with"]  # Above the options, where it is seen.
    visitor.use(edits[0], name)
    visitor.use(next(each for each in edits if "home_roll" in each["data-with"]))
    visitor.press("Use these rules")
    ours = visitor.model.settings.custom.rules
    visitor.press("setup-alone", "4", "play-table")
    match = visitor.match
    assert (ours.home_roll, match.game.rules, match.title) == (True, ours, name)
    assert len(match.players) == 4


def test_another_board_keeps_the_options_that_it_has():
    ours = RuleSet("Ours", Rules(leave_on_one=True, goal=2, capture_first=True))
    draft = RulesDraft.of(ours).changed("play_on", True).changed("board", "danish")
    rules = draft.rule_set.rules
    assert (rules.leave_on_one, rules.goal, rules.play_on) == (True, 2, True)
    assert rules.finish == PRESETS["danish"].rules.finish


def test_a_game_that_nobody_changed_becomes_the_other_boards_own():
    draft = RulesDraft.of_chosen(Settings()).changed("board", "german")
    assert draft.rule_set.rules == PRESETS["german"].rules


@pytest.mark.parametrize(("here", "there"), list(permutations([*GAMES], 2)))
def test_a_look_at_another_board_changes_no_option(here, there):
    random, draft = Random(here + there), RulesDraft.of_chosen(Settings()).changed("board", here)
    for option, values in options_on(here).items():
        draft = draft.changed(option, random.choice(values))
    for start in (draft, RulesDraft.of(draft.rule_set)):
        assert start.changed("board", there).changed("board", here).rule_set == draft.rule_set


@pytest.mark.parametrize("board", GAMES)
def test_the_editor_offers_just_the_values_that_a_board_allows(board):
    visitor = Visitor()
    visitor.press("setup-game", "House rules")
    visitor.fill("rules-board", board)
    offered = {}
    for control in visitor.screen.controls:
        if control.get("type") == "radio":
            visitor.use(control)
            offered.setdefault(control["name"], set()).add(control["value"])
        elif control.get("type") == "checkbox" and "two_seats" not in control["data-with"]:
            offered[control["data-with"].split('"')[1]] = {"False", "True"}
    assert offered
    assert offered == {option: set(map(str, options_on(board)[option])) for option in offered}
