"""What help forfeits, whose a stand-in's win is, and which day the dailies play."""

import time

import pytest

from ludo.app.core import effects
from ludo.app.games.names import colour_name
from ludo.app.matches.match import LADDER
from ludo.app.matches.player import Player
from ludo.app.progress import daily
from ludo.app.progress.duels import duel_against
from ludo.app.setup.keeping import set_hidden
from ludo.app.storage.family import Family
from ludo.app.storage.progress import DailyResult, Progress
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Seats
from ludo.app.table.keys import press_key
from ludo.app.table.narration import verdict
from ludo.app.table.seats import hand_over
from tests.support import Shelf, Tab, play_randomly
from tests.visitor import Visitor, shelf_with
from tests.web.progress.test_progress import before_the_last_move, finishing

DAY, NEXT_DAY = "2027-01-01", "2027-01-02"
STAKES = "day's result", "streak", "rating", "journey", "trophy"
WON = DailyResult("sage", True, False, 4, 0, 70)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(daily, "today", lambda: days[-1])
    return days


def random_dice(match):
    match.dice = "random"
    return match


def duel():
    return random_dice(Settings().new_match(1))


@pytest.mark.parametrize("help_", [press_key("h"), press_key("u"), None])
@pytest.mark.parametrize(
    ("new_match", "progress", "named"),
    [
        (duel, Progress(), STAKES[1:]),
        (lambda: random_dice(duel_against("pip", Settings(), LADDER, 1)), Progress(), STAKES[1:]),
        (duel, Progress(beaten=("tom",)), ("streak", "rating", "trophy")),
        (lambda: random_dice(Settings(rules="quick").new_match(1)), Progress(), STAKES[1::3]),
        (lambda: daily.daily_match(DAY, Settings(), Progress()), Progress(), STAKES[::4]),
        (
            lambda: daily.daily_match(DAY, Settings(), Progress()),
            Progress(daily_games={DAY: WON}),
            (),
        ),
        (lambda: Settings().new_match(1), Progress(), ()),
    ],
)
def test_the_question_before_help_names_just_what_is_forfeited(new_match, progress, named, help_):
    visitor = Visitor(shelf_with(game=new_match(), progress=progress), speed="instant")
    visitor.press("Continue")
    while not (visitor.play(taps=1) == "choose" and visitor.model.table.flow.undo_length):
        pass
    visitor.send(help_ or hand_over(visitor.match.lone_person, True))
    asked = visitor.screen.text if visitor.dialogs == ["question"] else ""
    assert tuple(stake for stake in STAKES if stake in asked) == named
    assert asked.count(".") <= 4
    assert not (named and visitor.match.assisted)


def test_a_stand_ins_win_scores_for_nobody():
    table = Player("person"), Player("nobody"), Player("person"), Player("nobody")
    match = before_the_last_move(Settings(duel_table=table).new_match(1))
    match.handed_over = (match.game.position.turn,)
    text = finishing(match).screen.text
    assert "The computer wins for" in text and "Wins so farCyan 0 Green 0" in text


def test_a_team_is_named_as_it_scores_when_a_computer_plays_for_one_partner():
    match = Settings(rules="teams", full_table=(Player("person"),) * 4).new_match(1)
    absent, present = sorted(play_randomly(match.game).winners)
    match.handed_over = (absent,)
    words = f"The computer wins for {colour_name(absent)}. {colour_name(present)} wins!"
    assert verdict(match) == words
    assert [seat for seat, wins in Family.of(match).wins.items() if wins] == [present]
    Tab(shelf := Shelf()).save_match(match)
    visitor = Visitor(shelf)
    visitor.press("setup-me", "Records")
    assert "Winner: " in visitor.screen.text and "Computer" in visitor.screen.text


def test_a_seat_that_has_finished_stays_with_whoever_played_it():
    match = Settings(rules="popular", full_table=(Player("person"),) * 4).new_match(1)
    while not match.game.winners:
        match.game.play(match.game.roll().moves[0])
    visitor = Visitor(shelf_with(game=match))
    visitor.press("Continue")
    visitor.model.open(Seats(visitor.match))
    switches = [each for each in visitor.screen.controls if each["data-do"] == "hand_over"]
    assert ["disabled" in each for each in switches] == [s in match.game.winners for s in range(4)]


def test_the_daily_games_results_lead_to_the_same_dice_and_never_to_a_rated_duel():
    visitor = finishing(before_the_last_move(daily.daily_match(DAY, Settings(), Progress())))
    assert "Rematch" not in visitor.screen.text
    visitor.press("Same dice again")
    again = visitor.match
    assert (again.event, again.game.seed, again.counts_for_records) == (DAY, 20270101, False)


def test_a_daily_win_that_was_counted_long_ago_brings_its_trophies():
    visitor = Visitor(shelf_with(progress=Progress(True, daily_games={DAY: WON})))
    visitor.press("setup-me", "Trophies")
    assert set(Tab(visitor.shelf).progress().trophies) == {"first_win", "giant", "daily"}


@pytest.mark.parametrize("button", ["play-daily", "solve-daily"])
def test_a_daily_dialog_left_open_overnight_starts_the_new_day(calendar, button):
    visitor = Visitor()
    visitor.press("Daily")
    calendar.append(NEXT_DAY)
    visitor.due.clear()
    visitor.press(button)
    visitor.settle()
    assert (visitor.model.top.day if visitor.dialogs else visitor.match.event) == NEXT_DAY


@pytest.mark.parametrize("wake", [Visitor.settle, lambda visitor: visitor.send(set_hidden(False))])
def test_the_daily_dialog_shows_the_new_day_at_midnight_or_on_waking(calendar, wake):
    visitor = Visitor()
    visitor.settle()
    visitor.press("Daily")
    (timer,) = (each for each in visitor.due if isinstance(each, effects.After))
    assert time.localtime(time.time() + timer.milliseconds / 1000)[3:5] == (0, 0)
    calendar.append(NEXT_DAY)
    wake(visitor)
    assert NEXT_DAY in visitor.screen.text
