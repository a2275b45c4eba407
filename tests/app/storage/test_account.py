"""What is played while a portal's SDK is missing reaches the account at the next start."""

from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.account import take_in
from ludo.app.storage.progress import Attempt, Progress
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import Store
from ludo.engine.games import PRESETS
from tests.support import Shelf, Tab, finished_match, play_randomly
from tests.visitor import shelf_with


def vault(shelf):
    return Tab(shelf)


def start(browser, account):
    take_in(Store(browser), Store(account), Settings())
    return vault(account)


def having_played(*matches, shelf=None):
    shelf = Shelf() if shelf is None else shelf
    for match in matches:
        vault(shelf).save_match(match)
    return shelf


def finished(count):
    matches = [finished_match(seed) for seed in range(count)]
    for match in matches:
        match.dice = "random"
    return matches


def unfinished(started):
    match = Settings().new_match()
    match.started = started
    return match


def totals(records):
    return {table: score[:2] for table, score in records.scores.items()}, records.faces


def test_each_game_counts_once_however_the_visits_alternate():
    games, expected = finished(5), Records()
    for match in games:
        expected.count(match)
    account, browser = having_played(*games[:2]), having_played(*games[2:4])
    start(browser, account)
    having_played(games[4], shelf=browser)
    for _ in range(3):
        saves = start(browser, account)
        assert (saves.records().games, totals(saves.records())) == (5, totals(expected))
        assert [entry.id for entry in saves.history().entries] == [match.id for match in games]
    assert not browser


def test_totals_outlast_the_history_and_an_upload_that_never_arrived():
    account, browser = Shelf(), having_played(*finished(2))
    del browser["ludo.history"]
    start(browser, Shelf(account))
    assert start(browser, account).records().games == 2


def test_settings_rules_and_trophies_of_both_hold():
    ours, theirs = (RuleSet("Ours", PRESETS[name].rules) for name in ("quick", "classic"))
    account = shelf_with(
        settings=Settings(volume=2, rule_sets=(ours,)), progress=Progress(trophies=("a",))
    )
    solved = {"2026-01-01": Attempt((), "solved")}
    browser = shelf_with(
        settings=Settings(skin="night", rule_sets=(theirs,)),
        progress=Progress(trophies=("b",), puzzles=solved),
    )
    saves = start(browser, account)
    sets = (ours, theirs._replace(name="Ours 2"))
    assert saves.settings() == Settings(volume=2, skin="night", rule_sets=sets)
    assert (saves.progress().trophies, saves.progress().puzzles) == (("a", "b"), solved)
    saves.change_settings(skin="paper")
    assert start(browser, account).settings().skin == "paper"


def test_the_older_of_two_unfinished_games_waits_for_the_newer():
    older, newer = unfinished(1), unfinished(2)
    account, browser = having_played(older), having_played(newer)
    for _ in range(2):
        assert start(browser, account).saved_match().id == newer.id
    play_randomly(newer.game)
    having_played(newer, shelf=account)
    assert start(browser, account).saved_match().id == older.id


def test_nothing_is_lost_to_a_full_account_or_to_damage():
    for account in (Shelf(), Shelf({"ludo.records": "{", "ludo.game": "{"})):
        account.room = 5_000_000 if account else 10
        browser = having_played(*finished(1), unfinished(1))
        before = dict(browser), dict(account)
        for _ in range(2):
            take_in(Store(browser), Store(account), Settings())
        assert (browser, account) == before
