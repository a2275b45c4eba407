import json

import pytest

from ludo.app.settings import Settings
from tests.support import Shelf, Tab, finished_match, play_randomly


@pytest.fixture
def shelf():
    shelf = Shelf()
    tab = Tab(shelf)
    tab.change_settings(level="hard")
    tab.save_match(finished_match())
    tab.save_match(Settings().new_match(1))
    return shelf


def test_the_tab_that_falls_behind_cannot_overwrite_until_it_catches_up(shelf):
    first, second = Tab(shelf), Tab(shelf)
    behind, ahead = first.catch_up(), second.catch_up()
    play_randomly(ahead.game, 20)
    assert second.save_match(ahead)
    assert not first.save_match(behind)

    caught_up = first.catch_up()
    assert caught_up.game.turns == ahead.game.turns
    assert first.save_match(caught_up)
    assert second.is_stale()


def test_a_result_is_counted_once_by_any_number_of_tabs():
    shelf, match = Shelf(), finished_match()
    tabs = [Tab(shelf), Tab(shelf)]
    for tab in tabs * 2:
        tab.count_result(match)
    assert tabs[0].records().games == len(tabs[0].history().entries) == 1


def test_two_tabs_keep_each_others_settings(shelf):
    first, second = Tab(shelf), Tab(shelf)
    first.change_settings(sound=False)
    assert second.change_settings(theme="dark") == Settings(level="hard", sound=False, theme="dark")


def test_denied_storage_plays_from_memory_and_says_so_once():
    shelf = Shelf()
    shelf.broken = True
    tab = Tab(shelf)
    assert tab.save_match(finished_match(1))
    assert tab.save_match(match := finished_match(2))
    assert (tab.catch_up().id, tab.records().games, tab.warnings) == (match.id, 2, ["denied"])


def test_a_full_store_warns_once_and_saves_again_when_there_is_room(shelf):
    tab = Tab(shelf)
    match = tab.catch_up()
    shelf.room = 0
    for _ in range(2):
        play_randomly(match.game, 10)
        assert tab.save_match(match)
    assert (len(tab.catch_up().game.turns), tab.warnings) == (20, ["full"])
    shelf.room = Shelf.room
    tab.save_match(match)
    assert len(Tab(shelf).saved_match().game.turns) == 20


def read_everything(tab):
    return tab.settings(), tab.saved_match(), tab.records(), tab.history()


@pytest.mark.parametrize("key", ["settings", "game", "records", "history"])
@pytest.mark.parametrize("too_new", [False, True])
def test_unreadable_data_is_kept_aside_and_explained_and_the_rest_survives(shelf, key, too_new):
    good = shelf[f"ludo.{key}"]
    bad = json.dumps(json.loads(good) | {"version": 99}) if too_new else good[:-9]
    shelf[f"ludo.{key}"] = bad
    others = {name: text for name, text in shelf.items() if name != f"ludo.{key}"}
    tab = Tab(shelf)
    read_everything(tab)
    read_everything(tab)
    assert [(each.key, each.too_new) for each in tab.set_aside] == [(key, too_new)]
    assert shelf == others | {f"ludo.aside.{key}.1": bad}


def test_a_second_damaged_save_does_not_replace_the_first(shelf):
    for text in ("one", "two"):
        shelf["ludo.game"] = text
        Tab(shelf).saved_match()
    tab = Tab(shelf)
    assert list(tab.kept_aside().values()) == ["one", "two"]
    tab.discard_kept_aside()
    assert tab.kept_aside() == {}


def test_with_no_room_for_a_copy_a_damaged_save_is_never_written_over(shelf):
    shelf["ludo.game"] = damaged = "x" * 9000
    shelf.room = sum(map(len, shelf.values()))
    tab = Tab(shelf)
    assert tab.catch_up() is None
    assert tab.save_match(Settings().new_match())
    assert shelf["ludo.game"] == damaged
    assert list(tab.kept_aside().values()) == [damaged]
