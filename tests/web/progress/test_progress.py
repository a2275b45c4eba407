"""The gates, the dailies, trophies and the family's score, as a visitor meets them."""

import json
from pathlib import Path

import pytest

from ludo.ai.levels import bot_for
from ludo.app.coach.puzzle import try_move
from ludo.app.core import effects
from ludo.app.matches.cast import CAST, rival_name
from ludo.app.matches.match import LADDER, Match
from ludo.app.matches.player import Player
from ludo.app.progress import daily
from ludo.app.progress.duels import duel_against
from ludo.app.progress.path import CHAPTERS
from ludo.app.progress.trophies import TROPHIES
from ludo.app.progress.trophies_dialog import choose_die
from ludo.app.setup.keeping import storage_changed
from ludo.app.storage.backup import before_import, read_backup, restore, take_backup
from ludo.app.storage.progress import Progress
from ludo.app.storage.settings import Settings
from ludo.app.table.keys import press_key
from ludo.engine.games import PRESETS
from tests.support import Shelf, Tab, finished_match
from tests.visitor import Visitor, shelf_with
from web.shell.routes import sheet_for

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAY = "2027-01-01"
FIRST, *_ = CAST


@pytest.fixture(autouse=True)
def _fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def before_the_last_move(match):
    bot, game = bot_for("normal"), match.game
    while not (move := bot(game.roll())).position.over:
        game.play(move)
    return match


def gate_game(*, won):
    for seed in range(99):
        match = before_the_last_move(duel_against(FIRST, Settings(), LADDER, seed))
        match.dice = "random"
        if match.is_person(match.game.position.turn) == won:
            return match
    raise AssertionError("no such game")


def finishing(match, shelf=None):
    shelf = Shelf() if shelf is None else shelf
    Tab(shelf).save_match(match)
    visitor = Visitor(shelf, speed="instant")
    visitor.press("Continue")
    assert visitor.play() == "over"
    return visitor


def main_buttons(visitor):
    return [each["label"] for each in visitor.screen.controls if "primary" in each.get("class", "")]


def progress_on(shelf):
    return Tab(shelf).progress()


def test_a_win_at_a_gate_leads_on_to_the_next_chapter_also_after_a_reload():
    visitor = finishing(gate_game(won=True))
    assert effects.Play("trophy") in visitor.done
    progress = progress_on(visitor.shelf)
    again = Visitor(visitor.shelf, reloaded=True)
    again.settle()
    for each in visitor, again:
        assert f"Your rating: {progress.rating} +{progress.rating - 800}" in each.screen.text
        assert "First win" in each.screen.text
        assert main_buttons(each) == ["Continue"]
    assert (progress_on(visitor.shelf), effects.Play("trophy") in again.done) == (progress, False)
    again.press("rematch")
    assert "disabled" not in again.control("Stage 7")


@pytest.mark.parametrize("won", [False, True])
def test_a_loss_or_a_win_with_help_leads_to_a_rematch_at_the_gate(won):
    match = gate_game(won=won)
    match.assisted = won
    visitor = finishing(match)
    assert ("With help, a win counts for neither" in visitor.screen.text) == won
    assert (main_buttons(visitor), progress_on(visitor.shelf).beaten) == (["Rematch"], ())
    visitor.press("Rematch")
    assert (visitor.match.event, visitor.match.players) == (LADDER, match.players)


def test_a_challenge_asks_before_it_ends_a_game_and_the_abandoned_one_changes_nothing():
    at_the_gate = Progress(inherited=True, stars=dict.fromkeys(CHAPTERS[0].stages, 1))
    visitor = Visitor(shelf_with(game=gate_game(won=False), progress=at_the_gate))
    visitor.press("Journey", f"Challenge {rival_name(FIRST)}")
    assert visitor.dialogs[-1] == "question"
    visitor.press("New game")
    assert (visitor.match.game.turns, progress_on(visitor.shelf)) == ([], at_the_gate)
    match = visitor.match
    assert (match.players[2].character, match.event, match.dice) == (FIRST, LADDER, "random")


def test_the_first_finished_daily_game_counts_and_can_be_shared():
    visitor = Visitor(speed="instant")
    visitor.press("Daily", "play-daily")
    visitor.play(taps=5)
    started = visitor.match.id
    visitor = Visitor(visitor.shelf, speed="instant")
    visitor.press("Daily", "play-daily")
    assert (visitor.match.id, visitor.play()) == (started, "over")
    home, captures, _, moves = visitor.match.tally(0)
    assert [each["label"] for each in visitor.screen.controls].count("Share") == 1
    assert "records" not in visitor.screen.text
    visitor.use(next(c for c in visitor.screen.controls if c["data-do"] == "open_daily"))
    visitor.press("Share")
    assert visitor.model.top.text.splitlines() == [
        f"Ludo · Daily game · {DAY}",
        f"{'Won' if home == 4 else 'Lost'} against Pip.",
        f"{home} of 4 tokens home, {captures} capture{'s' * (captures != 1)}, {moves} moves",
        "https://ludo.test/#daily",
    ]
    assert Visitor(link="daily").dialogs == ["setup", "daily"]
    visitor.press("Copy")
    assert isinstance(visitor.done[-1], effects.CopyText)

    first = progress_on(visitor.shelf)
    second = finishing(
        before_the_last_move(daily.daily_match(DAY, Settings(), Progress())), visitor.shelf
    )
    assert "The first game that you finish counts." in second.screen.text
    now = progress_on(visitor.shelf)
    assert (now.daily_games, now.rating, len(now.counted)) == (first.daily_games, 800, 2)
    trophies = Visitor(visitor.shelf)
    trophies.press("setup-me", "Trophies")
    assert "2/50" in trophies.screen.text


def at_the_puzzle(shelf=None):
    visitor = Visitor(shelf)
    visitor.press("Daily", "solve-daily")
    visitor.settle()
    return visitor, visitor.model.top.options.ranking


def test_a_reload_gives_no_second_first_try_at_the_puzzle():
    visitor, (best, wrong, *_) = at_the_puzzle()
    visitor.send(try_move(wrong))
    visitor.send(try_move(wrong))
    visitor, _ = at_the_puzzle(visitor.shelf)
    visitor.send(try_move(best))
    visitor.settle()
    assert "Best move" in visitor.screen.text and "You found it!" in visitor.screen.text
    visitor.press("Share")
    assert "Solved at try 2." in visitor.screen.text
    visitor.press("Close", "Done")
    assert (visitor.dialogs[-1], "Solved at try 2." in visitor.screen.text) == ("daily", True)


def test_a_puzzle_names_its_moves_by_letter_and_stops_asking_once_solved():
    visitor, (best, *others) = at_the_puzzle()
    (badges,) = visitor.view.dialog_board.marks
    letter, _ = badges.labels[visitor.model.top.options.moves[best].start]
    assert len(badges.labels) == 1 + len(others) and "Can you find" in visitor.screen.text
    assert visitor.screen.controls[1 + best]["label"].startswith(f"{letter}: From")
    visitor.send(press_key(letter.lower()))
    assert "You found it!" in visitor.screen.text and "Can you find" not in visitor.screen.text


def test_a_puzzle_whose_answer_was_shown_stays_unsolved():
    visitor, (best, *_) = at_the_puzzle()
    visitor.press("Show the answer")
    visitor, _ = at_the_puzzle(visitor.shelf)
    visitor.send(try_move(best))
    visitor.press("Share")
    assert "Not solved this time." in visitor.screen.text


def test_the_fifth_flawless_puzzle_brings_its_trophy():
    progress = Progress()
    for day in range(1, 5):
        progress = progress.after_try(f"2026-12-0{day}", end="solved")
    visitor, (best, *_) = at_the_puzzle(shelf_with(progress=progress))
    visitor.send(try_move(best))
    assert visitor.view.toast == "New trophy: Sharp eye"


def test_only_a_die_that_trophies_have_opened_can_be_chosen():
    visitor = Visitor(shelf_with(progress=Progress(trophies=tuple(TROPHIES)[:3])))
    visitor.press("setup-me", "Trophies", "Ivory")
    assert "disabled" in visitor.control("Marble, Locked, Trophies: 3/7")
    visitor.send(choose_die("marble"))
    assert Tab(visitor.shelf).settings().die == "ivory"


def test_a_large_table_has_a_podium_of_three_and_a_row_for_everyone():
    players = {seat: Player("person" if seat == 1 else "normal") for seat in range(6)}
    match = Match.begin(PRESETS["nigerian"], players, name="nigerian", seed=1)
    visitor = finishing(before_the_last_move(match))
    markup = sheet_for(visitor.model.top, visitor.model.settings).markup
    assert (markup.count('class="step"'), markup.count('class="entrant"')) == (3, 6)


def test_a_family_sees_its_running_score():
    table = Player("person", "<b>Asha"), Player("nobody"), Player("person"), Player("nobody")
    shelf, wins = Shelf(), [0, 0, 0]
    for seed in range(3):
        visitor = finishing(before_the_last_move(Settings(duel_table=table).new_match(seed)), shelf)
        wins[visitor.match.game.winners[0]] += 1
    assert f"Wins so far<b>Asha {wins[0]} Green {wins[2]}" in visitor.screen.text


# Storage


def test_the_title_counts_the_games_that_its_rating_leaves_out():
    shelf = Shelf(json.loads((FIXTURES / "stored-1.json").read_text())["storage"])
    visitor = Visitor(shelf)
    visitor.settle()
    progress = progress_on(shelf)
    assert len(progress.counted) == 7 and progress.rating != 800
    assert f"Your rating {progress.rating} " in visitor.control("setup-me")["label"]


def test_the_first_releases_games_count_once_although_two_tabs_count_them_at_once():
    stored = json.loads((FIXTURES / "stored-1.json").read_text())["storage"]
    shelf = Shelf(stored)
    visitors = [Visitor(Shelf(stored)), Visitor(shelf), Visitor(shelf)]
    for visitor in visitors:
        visitor.press("setup-me", "Trophies")
        assert visitor.model.top.counting
    for visitor in visitors:
        visitor.settle()
    progress = progress_on(shelf)
    assert progress == progress_on(visitors[0].shelf)
    assert (len(progress.counted), len(progress.families) > 0, progress.rating != 800) == (
        7,
        True,
        True,
    )


def test_a_change_that_another_tab_overwrote_is_made_again():
    shelf = Shelf()
    first, blind = Tab(shelf), Tab(unaware := Shelf())
    first.edit_progress(lambda progress: progress.after_try(DAY, end="solved"))
    blind.edit_progress(lambda progress: progress.after_try("2027-01-02", end="shown"))
    shelf.update(unaware)
    first.sync()
    assert set(progress_on(shelf).puzzles) == {DAY, "2027-01-02"}


def test_with_a_full_store_progress_shows_and_is_written_once_there_is_room():
    shelf = shelf_with(game=gate_game(won=True))
    shelf.room = 0
    visitor = Visitor(shelf, speed="instant")
    visitor.press("Continue")
    visitor.play()
    assert ("First win" in visitor.screen.text, "ludo.progress" in shelf) == (True, False)
    shelf.room = 10**6
    visitor.press("Close")
    assert progress_on(shelf).beaten == (FIRST,)


def test_an_emptied_store_gets_its_progress_back_from_a_tab_that_never_opened_it():
    shelf = shelf_with(progress=Progress(rating=912))
    tab = Tab(shelf)
    shelf.clear()
    tab.sync()
    assert shelf == {}
    tab.change_settings(speed="slow")
    assert progress_on(shelf).rating == 912


@pytest.mark.parametrize("door", ["Journey", "Daily", "setup-me"])
def test_damaged_progress_is_set_aside_when_it_is_first_wanted(door):
    visitor = Visitor(Shelf({"ludo.progress": '{"version":1,"rating":"high"}'}))
    assert visitor.dialogs == ["setup"]
    visitor.press(door)
    assert "Your trophies and rating could not be opened" in visitor.screen.text
    assert not any(isinstance(effect, effects.Focus) for effect in visitor.done)
    assert list(visitor.model.vault.kept_aside()) == ["aside.progress.1"]


def test_progress_moves_with_an_export_and_an_older_export_starts_it_afresh():
    mine = finishing(gate_game(won=True)).model.vault
    progress, tab = mine.progress(), Tab(Shelf())
    restore(tab, read_backup(take_backup(mine).to_text().encode()))
    assert tab.progress() == progress != Progress()
    restore(tab, read_backup((FIXTURES / "export-1.json").read_bytes()))
    assert (tab.progress(), before_import(tab).progress) == (Progress(), progress)


def test_games_that_another_tabs_import_replaced_are_not_counted():
    Tab(shelf := Shelf()).save_match(finished_match())
    visitor = Visitor(shelf)
    visitor.press("Journey")
    restore(Tab(shelf), take_backup(Tab(Shelf())))
    visitor.send(storage_changed(""))
    visitor.settle()
    assert progress_on(shelf) == Progress()
