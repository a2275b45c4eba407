import json

import pytest

from ludo.app.storage.backup import BackupError, restore, take_backup
from ludo.app.storage.settings import Settings
from ludo.formats.documents import VERSIONS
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
    tab.flush()
    assert len(Tab(shelf).saved_match().game.turns) == 20


def read_everything(tab):
    return tab.settings(), tab.saved_match(), tab.records(), tab.history()


@pytest.mark.parametrize("key", ["settings", "game", "records", "history"])
@pytest.mark.parametrize("too_new", [False, True])
def test_unreadable_data_is_kept_aside_and_explained_and_the_rest_survives(shelf, key, too_new):
    good = shelf[f"ludo.{key}"]
    bad = json.dumps(json.loads(good) | {"version": VERSIONS[key] + 1}) if too_new else good[:-9]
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
    with pytest.raises(BackupError, match="no room"):
        restore(tab, take_backup(Tab(Shelf())))
    assert shelf["ludo.game"] == damaged

    tab.discard_kept_aside()
    assert (tab.kept_aside(), Tab(shelf).saved_match().id) == ({}, tab.saved_match().id)


def test_an_import_never_takes_the_place_of_damaged_data_that_has_no_copy(shelf):
    shelf["ludo.records"] = damaged = "x" * 9000
    shelf.room = sum(map(len, shelf.values())) + 8000
    with pytest.raises(BackupError, match="no room"):
        restore(Tab(shelf), take_backup(Tab(Shelf())))
    assert shelf["ludo.records"] == damaged


def test_two_tabs_that_meet_the_same_damage_keep_one_copy(shelf):
    shelf["ludo.game"] = shelf["ludo.aside.game.1"] = "{"
    tab = Tab(shelf)
    assert (tab.saved_match(), tab.kept_aside()) == (None, {"aside.game.1": "{"})


def test_a_storage_that_can_be_written_but_not_read_is_left_alone(shelf):
    class Blind(Shelf):
        def get(self, key):
            raise OSError

    tab = Tab(blind := Blind(shelf))
    tab.change_settings(sound=False)
    tab.save_match(finished_match(1))
    assert (blind, tab.warnings) == (shelf, ["denied"])


def test_a_game_held_in_memory_gives_way_to_another_tabs_new_game(shelf):
    tab = Tab(shelf)
    shelf.room, match = 0, tab.catch_up()
    play_randomly(match.game, 10)
    tab.save_match(match)
    del shelf.room
    Tab(shelf).save_match(new := Settings().new_match(1))
    assert tab.catch_up().id == new.id


def test_a_win_is_counted_while_the_others_still_play_on():
    tab, match = Tab(Shelf()), finished_match(rules="popular")
    decided = next(n for n, turn in enumerate(match.game.turns) if turn.before.finished)
    match.game = match.game.rewound(decided)
    tab.save_match(match)
    assert (tab.records().games, tab.history().entries) == (1, [])


def test_the_way_back_from_an_import_outlives_an_emptied_storage(shelf):
    restore(tab := Tab(shelf), take_backup(Tab(Shelf())))
    way_back = tab.way_back()
    shelf.clear()
    tab.change_settings(sound=False)
    assert Tab(shelf).way_back() == way_back is not None
