"""Every released version of the stored documents and the export opens whole."""

import json
from pathlib import Path

import pytest

from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.backup import before_import, read_backup, take_backup
from ludo.app.storage.records import Records, Score, TableKey, faces_rolled, table_key
from ludo.app.storage.settings import Settings
from ludo.engine.rules import Rules
from ludo.formats.documents import VERSIONS
from ludo.formats.errors import TooNewError
from ludo.formats.record import read_record
from tests.support import Shelf, Tab, finished_match, play_randomly

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = json.loads((FIXTURES / "stored-1.json").read_text())
for stated in (RELEASED["game"], *RELEASED["history"]):
    stated["record"] = read_record(stated["record"])
KEYS = ("settings", "game", "records", "history")
ODD = Rules(pairs="safe", safe_squares="none", leave_on_one=True, three_tries=True, goal=2)
KEPT = (
    RuleSet("नानी के नियम", ODD),
    RuleSet("Tom & Jo's 100% (v2)", Rules(finish="bounce", start_tokens=1), True),
    RuleSet("قواعد <b>البيت</b> 🎲", Rules(teams=True, three_sixes=False, goal=1)),
)
SETTINGS = Settings(
    **dict.fromkeys(("auto_roll", "danger", "tour_offered"), True),
    **{"speed": "fast", "sound": False, "theme": "dark", "language": "ur", "level": "hard"},
    **{"rules": "custom", "custom": KEPT[2], "rule_sets": KEPT},
    duel_table=(
        Player("person", "Zoë + 1"),
        Player("nobody", ""),
        Player("hard", ""),
        Player("nobody", ""),
    ),
    full_table=(
        Player("person", "সুমি"),
        Player("person", "زينب"),
        Player("nobody", ""),
        Player("master", ""),
    ),
)


def storage(version):
    return Shelf(json.loads((FIXTURES / f"stored-{version}.json").read_text())["storage"])


def facts(match):
    return {
        "record": match.game.record,
        "tokens": list(map(list, match.game.position.tokens)),
        "winners": list(match.game.winners),
        "players": [[seat, player.kind, player.name] for seat, player in match.players.items()],
        "title": match.title,
        "about": [match.id, match.preset, match.dice, match.started, match.assisted],
    }


def assert_whole(backup):
    assert backup.settings._replace(first_roller="usual") == SETTINGS
    assert facts(backup.game) == RELEASED["game"]
    assert backup.game.game.pending
    past = [entry.open() for entry in backup.history.entries]
    assert list(map(facts, past)) == RELEASED["history"]
    assert [entry.accuracy for entry in backup.history.entries] == [71.2] + [None] * 6
    recounted = Records()
    for match in past:
        recounted.count(match)
        assert not backup.records.count(match)
    assert (backup.records.scores, backup.records.faces) == (recounted.scores, recounted.faces)
    assert backup.records.faces[Player("person", "Zoë + 1")] == faces_rolled(past[0].game, 0)
    assert backup.records.games == 4


@pytest.mark.parametrize("version", range(1, VERSIONS["game"] + 1))
def test_every_version_opens_whole_and_opening_changes_nothing(version):
    tab = Tab(shelf := storage(version))
    assert_whole(take_backup(tab))
    assert len(before_import(tab).history.entries) == 7
    assert (shelf, tab.set_aside) == (storage(version), [])
    export = read_backup((FIXTURES / f"export-{version}.json").read_bytes())
    assert_whole(export)
    assert_whole(read_backup(export.to_text().encode()))


def test_the_first_fixture_of_an_export_still_opens():
    backup = read_backup((FIXTURES / "export-v1.json").read_bytes())
    assert backup.game.players[1] == Player("person", "<b>زينب</b> 🎲")
    assert backup.game.game.position.tokens[3] == (-1, 12, 16, 56)
    assert backup.records.scores[table_key(finished_match())] == Score(losses=3)


def test_version_3_is_written_as_it_was_released():
    """So a new rule option, or a new default, cannot change stored data unnoticed."""
    kept = (FIXTURES / "export-3.json").read_text()
    assert read_backup(kept.encode()).to_text() == kept.replace('"version":3', '"version":4', 1)
    past = json.loads(kept)["history"]["games"][0]["save"]
    past["record"]["version"] = 3
    assert read_backup(kept.encode()).history.entries[0].open().to_json() == past
    assert Settings().to_json() == {"version": 3}
    assert Settings.from_json({"version": 3})[:17] == (
        *("normal", True, 8, "auto", "wood", "plain", True, False),
        *("auto", False, False, False, False, False, "usual", "duel", "normal"),
    )
    duel = "2-ludo-capture_roll-helping_hands-pairs_block-no_unusable_six_roll"
    assert table_key(finished_match()) == TableKey(duel, 2, "normal")


def test_what_the_page_reads_before_python_starts_stays_at_the_top():
    chosen = {"language": "de", "theme": "dark", "rules": "teams", "level": "easy"}
    assert Settings(**chosen).to_json() == {"version": 3, **chosen}
    assert Settings().new_match().to_json()["over"] is False


def test_the_notes_of_version_1_restore_their_changes_and_newer_ones_are_left_alone():
    stored = json.loads((FIXTURES / "change-1.json").read_text())["storage"]
    tab = Tab(Shelf(stored))
    assert tab.settings().bench == ((3, Player("person", "Asha")),)
    match = tab.history().entries[-1].open()
    assert match.players == {0: Player("bot", "greedy"), 1: Player("person", "Zoë")}
    assert tab.records().faces[Player("bot", "greedy")] == faces_rolled(match.game, 0, 2)
    assert tab.progress().rating == 825

    newer = {
        k: v.replace('{"version":1,"change"', '{"version":2,"change"') for k, v in stored.items()
    }
    tab = Tab(shelf := Shelf(newer))
    assert (tab.settings().bench, len(tab.history().entries), tab.progress().rating) == ((), 1, 810)
    assert (shelf, tab.set_aside) == (newer, [])


def test_a_bot_that_version_2_stored_as_a_rival_opens_as_a_bot():
    posing, bot = {"kind": "normal", "name": "greedy", "rival": "tom"}, Player("bot", "greedy")
    save = finished_match().to_json() | {"version": 2, "players": [{"kind": "person"}, posing]}
    assert Match.from_json(save).players[2] == bot
    faces = [posing | {"fair": [1] * 6}]
    records = Records.from_json({"version": 2, "scores": [], "faces": faces, "counted": []})
    assert records.faces[bot].fair == (1,) * 6


def test_a_table_of_more_seats_is_from_a_newer_version():
    with pytest.raises(TooNewError):
        Settings.from_json({"version": 2, "full_table": [{"kind": "person"}] * 7})


def play_on(tab):
    tab.change_settings(speed="slow")
    match = tab.catch_up()
    play_randomly(match.game)
    tab.save_match(match)
    tab.save_match(finished_match(1))


@pytest.mark.parametrize("writes_that_fit", range(8))
def test_a_storage_that_fills_in_mid_migration_loses_nothing(writes_that_fit):
    class Filling(Shelf):
        left = writes_that_fit

        def put(self, key, text):
            self.left -= 1
            return self.left >= 0 and super().put(key, text)

    tab = Tab(shelf := Filling(storage(1)))
    play_on(tab)
    meanwhile = take_backup(Tab(Shelf(shelf)))
    assert (meanwhile.settings.rule_sets, meanwhile.game is not None) == (KEPT, True)
    assert (meanwhile.records.games >= 4, len(meanwhile.history.entries) >= 7) == (True, True)

    shelf.left = 99
    tab.flush()
    assert [json.loads(shelf[f"ludo.{key}"])["version"] for key in KEYS] == [3] * 4
    after = take_backup(Tab(shelf))
    assert after.settings == SETTINGS._replace(speed="slow")
    assert (after.records.games, len(after.history.entries)) == (5, 9)
    assert after.records.scores[table_key(finished_match())].games == 1


def test_an_old_tally_goes_on_under_its_new_key():
    tab = Tab(storage(1))
    tab.count_result(match := finished_match(9, rules="popular"))
    assert tab.records().scores[table_key(match)].games == 2


def set_aside_as_an_old_release_does(shelf):
    for key in KEYS:
        shelf[f"ludo.aside.{key}.1"] = shelf.pop(f"ludo.{key}")


def test_what_a_tab_of_an_older_release_set_aside_is_taken_back():
    shelf = storage(2)
    set_aside_as_an_old_release_does(shelf)
    assert_whole(take_backup(tab := Tab(shelf)))
    assert shelf == storage(2)

    set_aside_as_an_old_release_does(shelf)
    assert tab.save_match(tab.catch_up())
    assert tab.kept_aside() == {}
    assert_whole(take_backup(Tab(shelf)))


def test_the_game_in_the_docs_is_one_that_the_game_writes():
    page = (FIXTURES.parents[1] / "docs/storage.md").read_text(encoding="utf-8")
    example = json.loads(page.split("```json")[1].split("```")[0])
    assert Match.from_json(example).to_json() == example


@pytest.mark.parametrize("line", (FIXTURES / "regional-2.jsonl").read_text().splitlines(), ids=len)
def test_saves_and_settings_of_the_regional_games_open(line):
    kept = json.loads(line)
    match, settings = Match.from_json(kept["game"]), Settings.from_json(kept["settings"])
    position = match.game.position
    assert (list(map(list, position.tokens)), list(position.owed)) == (kept["tokens"], kept["owed"])
    assert (settings.players, settings.preset.rules) == (match.players, match.game.rules)
