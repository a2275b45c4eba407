"""Several tabs over a storage that lags, fills, empties and fails."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.setup.drafts import TableDraft
from ludo.app.storage.backup import restore, take_backup
from ludo.app.storage.settings import MOST_RULE_SETS, SPEEDS, THEMES, Settings
from ludo.engine.rules import Rules
from tests.support import Shelf, Tab, finished_match, play_randomly

OURS, THEIRS = RuleSet("Ours", Rules(goal=1)), RuleSet("Theirs", Rules(goal=2))


class View:
    """One tab's cache of the storage: it shows others' writes only after `refresh`."""

    def __init__(self, shelf):
        self.shelf, self.seen = shelf, dict(shelf)
        self.persist = shelf.persist

    def get(self, key):
        self.shelf.get(key)  # Raises while the storage is broken.
        return self.seen.get(key)

    def listed(self):
        self.shelf.listed()
        return [key for key, text in self.seen.items() if text is not None]

    def put(self, key, text):
        if written := self.shelf.put(key, text):
            self.seen[key] = text
        return written


class LaggingTab(Tab):
    def __init__(self, shelf):
        self.view = View(shelf)
        super().__init__(self.view)

    def refresh(self):
        self.view.seen = dict(self.view.shelf)
        self.sync()


def settle(*tabs):
    for tab in tabs * 2:
        tab.refresh()


def keep(tab, rule_set):
    tab.edit_settings(lambda settings: settings.using(rule_set))


def seat(tab, *change):
    tab.edit_settings(TableDraft().changed(tab.settings(), *change).applied_to)


@cache
def one_game():
    return finished_match(rules="quick")


def result(name):
    return replace(one_game(), id=name)


@pytest.fixture
def shelf():
    shelf = Shelf()
    Tab(shelf).change_settings(rules="classic")
    return shelf


@pytest.fixture
def tabs(shelf):
    return LaggingTab(shelf), LaggingTab(shelf)


def test_both_changes_hold_when_each_tab_wrote_before_seeing_the_other(shelf, tabs):
    first, second = tabs
    first.change_settings(sound=False)
    seat(first, 0, "kind", "hard")
    keep(first, OURS)
    first.count_result(result("a"))
    second.change_settings(theme="dark")
    seat(second, 1, "name", "Asha")
    keep(second, THEIRS)
    second.count_result(result("b"))
    settle(*tabs)
    for tab in (*tabs, Tab(shelf)):
        settings = tab.settings()
        assert (settings.sound, settings.theme) == (False, "dark")
        assert settings.full_table[:2] == (Player("hard"), Player(PERSON, "Asha"))
        assert set(settings.rule_sets) == {OURS, THEIRS}
        assert (tab.records().games, len(tab.history().entries)) == (2, 2)


@pytest.mark.parametrize("survivor", [False, True])
def test_changes_outlive_a_tab_that_closed_before_a_stale_write_covered_them(shelf, survivor):
    closing, stale = LaggingTab(shelf), LaggingTab(shelf)
    for tab, name, rule_set, day in [(closing, "a", OURS, "01"), (stale, "b", THEIRS, "02")]:
        seat(tab, 0 if tab is closing else 2, "kind", "hard")
        keep(tab, rule_set)
        tab.count_result(result(name))
        tab.rate_game(name, 80)
        tab.edit_progress(lambda progress, day=day: progress.after_try(f"2027-01-{day}", 1))
    if survivor:
        settle(stale)
    else:
        for read in (next_visit := Tab(shelf)).settings, next_visit.records, next_visit.history:
            read()
        next_visit.progress()
        next_visit.flush()
    # The documents themselves are whole again.
    tab = Tab(Shelf({key: text for key, text in shelf.items() if ".change." not in key}))
    assert [each.kind for each in tab.settings().full_table] == ["hard", PERSON, "hard", "computer"]
    assert set(tab.settings().rule_sets) == {OURS, THEIRS}
    assert tab.records().games == 2
    assert {(each.id, each.accuracy) for each in tab.history().entries} == {("a", 80), ("b", 80)}
    assert set(tab.progress().puzzles) == {"2027-01-01", "2027-01-02"}


@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_lost_when_lagging_tabs_close_at_any_moment(shelf, seed):
    random, tabs, games, kept = Random(seed), [LaggingTab(shelf) for _ in range(3)], 0, set()
    for step in range(60):
        index, luck = random.randrange(3), random.random()
        if luck < 0.25:
            tabs[index].count_result(result(str(games := games + 1)))
        elif luck < 0.4:
            kept.add(rule_set := OURS._replace(name=str(step)))
            keep(tabs[index], rule_set)
        elif luck < 0.7:
            tabs[index].refresh()
        else:
            tabs[index] = LaggingTab(shelf)
    tab = Tab(shelf)
    assert (tab.records().games, len(tab.history().entries)) == (games, games)
    assert sorted(tab.settings().rule_sets) == sorted(kept)


def test_the_notes_of_changes_are_bounded_and_an_import_ends_them(shelf):
    for number in range(50):
        Tab(shelf).change_settings(volume=number % 5)
    assert len(shelf) == 1 + 16
    restore(Tab(shelf), take_backup(Tab(Shelf())))
    assert not any(".change." in key for key in shelf)
    assert Tab(shelf).settings() == Settings()


@pytest.mark.parametrize("note", ["{", "[]", '{"before":{},"after":7}', '{"add":{}}'])
def test_a_damaged_note_costs_nothing(shelf, note):
    Tab(shelf).count_result(result("a"))
    note = f'{{"version":1,"change":{note}}}'
    shelf |= {f"ludo.change.{key}.1.7": note for key in ("settings", "records", "history")}
    tab = Tab(shelf)
    assert (tab.settings().rules, tab.records().games) == ("classic", 1)
    assert (len(tab.history().entries), tab.set_aside) == (1, [])


def test_a_storage_that_lists_no_keys_gets_no_notes():
    shelf = Shelf()
    shelf.listed = list
    Tab(shelf).change_settings(sound=False)
    assert list(shelf) == ["ludo.settings"]


@pytest.mark.parametrize("later_writes", [0, 15, 16, 98, 99, 100, 120])
def test_a_change_that_another_tab_saw_and_undid_is_not_made_again(shelf, later_writes):
    first, second = Tab(shelf), Tab(shelf)
    keep(first, OURS)
    second.edit_settings(lambda settings: settings.without(OURS))
    for number in range(later_writes):
        second.change_settings(sound=bool(number % 2))
    first.sync()
    assert Tab(shelf).settings().rule_sets == ()


def test_a_write_without_marks_counts_as_having_seen_everything(shelf):
    tab = Tab(shelf)
    tab.change_settings(theme="dark")
    shelf["ludo.settings"] = '{"version": 1, "theme": "light"}'
    assert tab.settings().theme == "light"


def test_two_sets_that_took_one_name_at_once_are_both_kept(shelf, tabs):
    keep(tabs[0], OURS)
    keep(tabs[1], THEIRS._replace(name="Ours"))
    settle(*tabs)
    kept = {each.name: each.rules for each in Tab(shelf).settings().rule_sets}
    assert kept == {"Ours": THEIRS.rules, "Ours 2": OURS.rules}


def test_two_tabs_that_each_take_the_last_room_for_rules_lose_nothing(shelf, tabs):
    for number in range(MOST_RULE_SETS - 1):
        keep(tabs[0], OURS._replace(name=str(number)))
    settle(*tabs)
    keep(tabs[0], OURS)
    keep(tabs[1], THEIRS)
    settle(*tabs)
    assert len(Tab(shelf).settings().rule_sets) == MOST_RULE_SETS + 1


def test_seat_changes_that_together_leave_nobody_to_play_do_not_spoil_the_table(shelf, tabs):
    seat(tabs[0], 0, "kind", PERSON)
    settle(*tabs)
    seat(tabs[0], 0, "kind", "easy")
    seat(tabs[1], 1, "kind", "easy")
    settle(*tabs)
    assert Tab(shelf).settings().new_match().people == [0]


@pytest.mark.parametrize(("trouble", "word"), [({"room": 0}, "full"), ({"broken": True}, "denied")])
def test_what_memory_held_is_merged_with_what_another_tab_wrote_meanwhile(shelf, trouble, word):
    tab = Tab(shelf)
    vars(shelf).update(trouble)
    keep(tab, OURS)
    tab.save_match(result("held"))
    tab.rate_game("held", 80)
    assert (tab.settings().rule_sets, tab.records().games, tab.warnings) == ((OURS,), 1, [word])
    vars(shelf).clear()
    keep(Tab(shelf), THEIRS)
    Tab(shelf).count_result(result("other"))
    tab.flush()
    fresh = Tab(shelf)
    assert (fresh.settings().rule_sets, fresh.records().games) == ((THEIRS, OURS), 2)
    assert [(e.id, e.accuracy) for e in fresh.history().entries] == [("other", None), ("held", 80)]
    assert fresh.saved_match().id == "held"


def test_a_tab_that_could_never_read_writes_over_nothing(shelf):
    Tab(shelf).save_match(result("old"))
    shelf.broken = True
    tab = Tab(shelf)
    tab.change_settings(sound=False)
    tab.save_match(Settings().new_match())
    shelf.broken = False
    tab.flush()
    fresh = Tab(shelf)
    assert fresh.settings() == Settings(rules="classic", sound=False)
    assert (fresh.saved_match().id, tab.is_stale()) == ("old", True)


@pytest.mark.parametrize(("rolls_there", "rolls_kept"), [(0, 30), (40, 40)])
def test_rolls_held_in_memory_outlive_a_tab_that_only_opened_the_game(
    shelf, rolls_there, rolls_kept
):
    tab, match = Tab(shelf), Settings().new_match(1)
    tab.save_match(match)
    shelf.room = 0
    play_randomly(match.game, 30)
    tab.save_match(match)
    del shelf.room
    other = Tab(shelf)
    there = other.catch_up()
    play_randomly(there.game, rolls_there)
    other.save_match(there)
    assert len(tab.catch_up().game.turns) == rolls_kept


def test_an_emptied_storage_is_filled_again_by_play_but_not_by_an_idle_tab(shelf):
    Tab(shelf).count_result(result("old"))
    tab, match = Tab(shelf), Settings().new_match(1)
    tab.save_match(match)
    shelf.clear()
    tab.sync()
    assert (shelf, tab.is_stale(), tab.catch_up().id) == ({}, False, match.id)
    assert tab.save_match(match)
    fresh = Tab(shelf)
    assert (fresh.saved_match().id, fresh.settings().rules) == (match.id, "classic")
    assert (fresh.records().games, len(fresh.history().entries), tab.warnings) == (1, 1, [])


def test_data_damaged_under_an_open_tab_is_set_aside_and_replaced_from_memory(shelf):
    tab = Tab(shelf)
    tab.settings()
    shelf["ludo.settings"] = "{"
    tab.change_settings(sound=False)
    assert Tab(shelf).settings() == Settings(rules="classic", sound=False)
    assert tab.kept_aside() == {"aside.settings.1": "{"}


def test_persistence_is_asked_for_once_there_is_something_to_keep(shelf):
    tab = Tab(shelf)
    tab.change_settings(sound=False)
    tab.save_match(Settings().new_match())
    assert shelf.asked_to_persist == 0
    tab.save_match(result("a"))
    tab.save_match(result("b"))
    assert shelf.asked_to_persist == 1
    keep(Tab(shelf), OURS)
    assert shelf.asked_to_persist == 2


@pytest.mark.parametrize("seed", range(40))
def test_nothing_is_lost_to_a_monkey_with_two_tabs_and_an_unruly_storage(seed):
    random, shelf = Random(seed), Shelf()
    tabs = [LaggingTab(shelf), LaggingTab(shelf)]
    own_setting = [("speed", SPEEDS), ("theme", THEMES)]
    chosen, kept, results = {}, set(), set()
    for step in range(80):
        luck, index = random.random(), random.randrange(2)
        tab = tabs[index]
        if luck < 0.15:
            name, values = own_setting[index]
            chosen[name] = random.choice(values)
            tab.change_settings(**{name: chosen[name]})
        elif luck < 0.25:
            kept.add(rule_set := OURS._replace(name=f"{index} {step}"))
            keep(tab, rule_set)
        elif luck < 0.3:
            own = {each for each in tab.settings().rule_sets if each.name[0] == str(index)}
            if doomed := min(own, default=None):
                kept.remove(doomed)
                tab.edit_settings(lambda settings, doomed=doomed: settings.without(doomed))
        elif luck < 0.4:
            results.add(str(step))
            tab.count_result(result(str(step)))
        elif luck < 0.55:
            match = tab.catch_up() or Settings().new_match(seed)
            play_randomly(match.game, 1)
            assert tab.save_match(match)
            assert tab.saved_match().game.turns == match.game.turns
        elif luck < 0.8:
            tab.refresh()
        elif luck < 0.87:
            shelf.room = sum(map(len, shelf.values())) + random.choice([0, 60, 600, 10**6])
        elif luck < 0.93:
            shelf.broken = random.random() < 0.5
        elif luck < 0.96:
            shelf.clear()
        else:
            vars(shelf).clear()

    vars(shelf).clear()
    for tab in tabs:
        tab.refresh()
        tab.change_settings(sound=not tab.settings().sound)
    settle(*tabs)
    for tab in (*tabs, Tab(shelf)):
        settings = tab.settings()
        assert {name: getattr(settings, name) for name in chosen} == chosen
        assert sorted(settings.rule_sets) == sorted(kept)
        assert sorted(entry.id for entry in tab.history().entries) == sorted(results)
        assert (tab.records().games, tab.set_aside) == (len(results), [])
