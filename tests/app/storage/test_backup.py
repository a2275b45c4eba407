import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo.app.storage.backup import (
    BackupError,
    before_import,
    read_backup,
    restore,
    take_backup,
    way_back_at_risk,
)
from ludo.app.storage.settings import Settings
from ludo.app.table.spoken import read_position
from tests.support import Shelf, Tab, finished_match

FIXTURES = Path(__file__).parents[2] / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_bytes()
DATA = json.loads(EXPORT)
IN_PART = "This part of the file is damaged:"


def edited(**changes):
    return json.dumps(DATA | changes).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_again_by_an_editor_imports_the_same(encoding):
    text = json.dumps(DATA, indent=4, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    assert read_backup(text.encode(encoding)).to_text() == read_backup(EXPORT).to_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "The file is empty."),
        ("\r\n".encode("utf-16"), "The file is empty."),
        (b"\x89PNG\r\n", "The file is not a Ludo export."),
        (b'{"version": 1}', "The file is not a Ludo export."),
        (b'{"name": "ludo-backup"}', "The file is not a Ludo export."),
        (b'["ludo-backup",' + b"[" * 1_000_000, "The file is damaged."),
        (b'"ludo-backup' + b'\\"' * 900_000, "The file is damaged."),
        (EXPORT.replace(b"<b>", b"\xe9"), "The file is damaged."),
        (EXPORT[:-40], "The end of the file is missing."),
        (EXPORT.decode().encode("utf-16")[:999], "The end of the file is missing."),
        (b" " * 6_000_001, "The file is larger than the limit of 6 MB."),
        (edited(version=9), "The file comes from a newer version of the game."),
        (edited(game={"version": 9}), "The file comes from a newer version of the game."),
        (edited(settings={"version": 1, "speed": 3}), f"{IN_PART} Settings"),
        (edited(game=DATA["game"] | {"over": True}), f"{IN_PART} Unfinished game"),
        (edited(game=DATA["game"] | {"started": 2**37 + 1}), f"{IN_PART} Unfinished game"),
        (EXPORT.replace(b'"game":', b'"fame":'), f"{IN_PART} Unfinished game"),
        (edited(progress={"version": 1, "beaten": [7]}), f"{IN_PART} Trophies"),
        (edited(records=None), f"{IN_PART} Records"),
        (EXPORT.replace(b'"streak": 0', b'"streak": 9'), f"{IN_PART} Records"),
        (EXPORT.replace(b'"winners": [2]', b'"winners": [0]'), f"{IN_PART} Games to replay"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(BackupError) as refusal:
        read_backup(content)
    assert str(refusal.value) == cause


def test_importing_twice_counts_nothing_twice_and_can_still_be_undone():
    tab = Tab(Shelf())
    tab.save_match(finished_match())
    mine = take_backup(tab).to_text()
    for _ in range(2):
        restore(tab, read_backup(EXPORT))
    assert take_backup(tab).parts() == read_backup(EXPORT).parts()
    restore(tab, before_import(tab))
    assert take_backup(tab).to_text() == mine


def test_a_second_import_offers_the_only_copy_of_what_the_first_replaced():
    tab, first, second = Tab(Shelf()), read_backup(EXPORT), read_backup(edited(game=None))
    tab.save_match(finished_match())
    mine = take_backup(tab)
    assert way_back_at_risk(tab, first) is None
    restore(tab, first)
    assert read_backup(way_back_at_risk(tab, second).encode()).parts() == mine.parts()
    assert way_back_at_risk(tab, first) is way_back_at_risk(tab, mine) is None


def test_other_tabs_follow_an_import_and_do_not_put_their_old_data_back():
    shelf, incoming = Shelf(), read_backup(edited(game=None))
    other = Tab(shelf)
    other.change_settings(speed="slow")
    other.save_match(finished_match())
    restore(Tab(shelf), incoming)
    other.sync()
    assert other.is_stale()
    assert take_backup(other).parts() == take_backup(Tab(shelf)).parts() == incoming.parts()


def test_with_denied_storage_an_import_and_its_way_back_live_in_memory():
    shelf = Shelf()
    shelf.broken = True
    tab = Tab(shelf)
    tab.save_match(finished_match())
    mine = take_backup(tab).parts()
    restore(tab, read_backup(EXPORT))
    assert take_backup(tab).parts() == read_backup(EXPORT).parts()
    assert before_import(tab).parts() == mine


@pytest.mark.parametrize("spare", [0, 1500, 2500, 3500, 4500])
def test_an_import_that_does_not_fit_changes_nothing(spare):
    shelf = Shelf()
    tab = Tab(shelf)
    tab.save_match(finished_match())
    before = dict(shelf)
    shelf.room = sum(map(len, shelf.values())) + spare
    with pytest.raises(BackupError, match="no room"):
        restore(tab, read_backup(EXPORT))
    assert (shelf, tab.warnings) == (before, [])


def places_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places_in(data[key], (*path, key))


def use_or_refuse(content):
    """Whatever is accepted must be whole: it can be shown, stored and read again."""
    with contextlib.suppress(BackupError):
        backup = read_backup(content)
        if backup.game:
            read_position(backup.game, backup.game.game.position)
        backup.settings.new_match()
        tab = Tab(Shelf())
        restore(tab, backup)
        assert (take_backup(tab).to_text(), tab.set_aside) == (backup.to_text(), [])


oddities = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 5) | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


PROGRESS = json.loads((FIXTURES / "progress-1.json").read_bytes())
PLACES = [
    (export, path)
    for export in (EXPORT, (FIXTURES / "export-2.json").read_bytes(), edited(progress=PROGRESS))
    for path in list(places_in(json.loads(export)))[1:]
]


@settings(max_examples=600)
@given(st.integers(0, len(PLACES) - 1), oddities, st.booleans())
def test_any_value_anywhere_is_used_or_refused(place, value, remove):
    export, path = PLACES[place]
    data = parent = json.loads(export)
    for key in path[:-1]:
        parent = parent[key]
    if remove:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    use_or_refuse(json.dumps(data).encode())


@settings(max_examples=200)
@given(st.integers(0, len(EXPORT)), st.integers(0, 20), st.binary(max_size=6))
def test_any_damage_to_the_bytes_is_used_or_refused(at, cut, patch):
    use_or_refuse(EXPORT[:at] + patch + EXPORT[at + cut :])


def test_a_game_past_20000_rolls_is_saved_exported_and_imported():
    shelf, match = Shelf(), Settings(own_die=True).new_match()
    for _ in range(20_001):
        match.game.play(match.game.enter_roll(1).moves[0])
    Tab(shelf).save_match(match)
    export = take_backup(Tab(shelf)).to_text().encode()
    assert len(read_backup(export).game.game.turns) == 20_001


def test_a_damaged_past_game_spoils_neither_an_export_nor_the_way_back():
    shelf = Shelf()
    for seed in (1, 2):
        Tab(shelf).count_result(sound := finished_match(seed))
    shelf["ludo.history"] = shelf["ludo.history"].replace('"steps":"', '"steps":"1z', 1)
    export = take_backup(tab := Tab(shelf)).to_text().encode()
    restore(tab, read_backup(EXPORT))
    for kept in (read_backup(export), before_import(tab)):
        assert ([each.id for each in kept.history.entries], kept.records.games) == ([sound.id], 2)
