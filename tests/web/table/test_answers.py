"""Every tap gets an answer, and a real die's slip can always be put right."""

from random import Random

import pytest

from ludo.app.core import effects, talking
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.progress.daily import to_share
from ludo.app.storage.settings import Settings
from ludo.app.table import games, seats, turns
from ludo.app.table.keys import press_key
from ludo.engine.games import PRESETS
from ludo.engine.presets import preset_for
from ludo.engine.rules import Rules
from tests.support import Shelf, Tab, play_randomly, position
from tests.visitor import Visitor, shelf_with

COUPLE = {0: Player("person", "Asha"), 2: Player("person", "Ben")}
QUICK = preset_for(Rules(goal=1))


def seated(match, shelf=None):
    shelf = shelf_with(settings=Settings(tour_offered=True)) if shelf is None else shelf
    Tab(shelf).save_match(match)
    visitor = Visitor(shelf, play=1, speed="instant")
    visitor.settle()
    return visitor


def enter(visitor, *faces):
    for face in faces:
        visitor.press(str(face))
        visitor.settle()
    return visitor.view.table.status.detail


def last_said(visitor):
    return [each for each in visitor.done if isinstance(each, effects.Say)][-1].sentences[-1]


def neck_and_neck(shelf=None, players=COUPLE, preset=QUICK):
    """Each has one token out, two squares from home, and Asha is to roll."""
    match = Match.begin(preset._replace(home_seat=0), players, own_die=True)
    game = match.game
    for faces in [(6, 4), *[(5,)] * 10]:
        for _ in players:
            for face in faces:
                game.play(game.enter_roll(face).moves[-1])
    return seated(match, shelf)


def kept(shelf):
    tab = Tab(shelf)
    progress = tab.progress()
    scores = [(family.wins, family.games) for family in progress.families]
    winners = [entry.winners for entry in tab.history().entries]
    return winners, scores, progress.trophies, len(progress.counted), tab.records().games


@pytest.mark.parametrize("earlier", [0, 4])
@pytest.mark.parametrize("reloaded", [False, True])
def test_a_mistyped_last_entry_leaves_no_trace(earlier, reloaded):
    shelf = Shelf()
    for _ in range(earlier):
        enter(neck_and_neck(shelf), 2)
    before = kept(shelf)
    visitor = neck_and_neck(shelf)
    enter(visitor, 2)
    assert kept(shelf)[1] == [({"asha": earlier + 1, "ben": 0}, earlier + 1)]
    assert ("family" in kept(shelf)[2]) == (earlier == 4)
    if reloaded:
        visitor = Visitor(shelf, reloaded=True, speed="instant")
    visitor.press("Undo")
    assert (visitor.settle(), visitor.dialogs, kept(shelf)) == ("roll", [], before)
    assert visitor.told_host()[-1] == "started"

    enter(visitor, 1, 2)
    winners, scores, trophies, games_counted, _ = kept(shelf)
    assert (winners[earlier:], games_counted) == ([(2,)], earlier + 1)
    assert scores == [({"asha": earlier, "ben": 1}, earlier + 1)]
    assert ("family" in trophies) == (earlier == 4)
    assert (visitor.dialogs, visitor.match.assisted) == (["results"], False)


def test_redo_brings_a_result_back_and_it_counts_once():
    visitor = neck_and_neck()
    enter(visitor, 2)
    finished = kept(visitor.shelf)
    visitor.send(talking.close())
    visitor.press("Undo", "Redo")
    assert (visitor.settle(), kept(visitor.shelf)) == ("over", finished)


def test_a_result_stays_once_another_tab_has_begun_the_next_game():
    visitor = neck_and_neck()
    enter(visitor, 2)
    finished = kept(visitor.shelf)
    Visitor(visitor.shelf).send(games.replace_game(Settings().new_match(1), ""))
    visitor.press("Undo")
    assert (visitor.dialogs[-1], kept(visitor.shelf)) == ("stale", finished)


def test_the_entry_that_made_a_first_winner_can_be_taken_back():
    three = COUPLE | {3: Player("person", "Cy")}
    visitor = neck_and_neck(players=three, preset=preset_for(Rules(goal=1, play_on=True)))
    enter(visitor, 2)
    assert (visitor.match.game.winners, visitor.phase) == ((0,), "roll")
    visitor.press("Undo")
    enter(visitor, 1, 2)
    assert visitor.match.game.winners == (2,)


@pytest.mark.parametrize("seed", range(6))
def test_undo_passes_over_a_handed_over_seat_and_redo_stays(seed):
    match = Match.begin(PRESETS["classic"], COUPLE, seed=seed)
    play_randomly(match.game, Random(seed).randrange(80, 120), seed)
    visitor = seated(match)
    visitor.press("Menu")
    visitor.send(seats.hand_over(2, True))
    visitor.send(talking.close())
    visitor.settle()
    ahead = visitor.match.game.to_record()
    for _ in range(3):
        visitor.press("Undo")
        assert (visitor.settle(), visitor.match.game.position.turn) == ("choose", 0)
    visitor.press("Redo", "Redo", "Redo")
    assert visitor.match.game.to_record() == ahead


@pytest.mark.parametrize(
    ("rules", "faces", "reason", "how"),
    [
        ("classic", [6], "Roll again!", "Roll your die and enter its number."),
        ("danish", [2], "Try again: roll 2 of 3.", "Roll your die and enter its number."),
        ("danish", [2, 2], "Try again: roll 3 of 3.", "Roll your die and enter its number."),
    ],
)
def test_a_real_die_is_told_why_it_rolls_again(rules, faces, reason, how):
    visitor = seated(Match.begin(PRESETS[rules], COUPLE, own_die=True))
    assert visitor.view.table.status.detail == how
    assert enter(visitor, *faces) == f"{reason} {how}"
    assert last_said(visitor) == f"{reason} Ben to play"


def test_two_real_dice_are_told_too():
    visitor = seated(Match.begin(PRESETS["nigerian"], COUPLE, own_die=True))
    enter(visitor, 6, 6)
    while choices := visitor.model.table.flow.choices:
        visitor.send(turns.pick_count(choices[0].start, choices[0].count))
        visitor.settle()
    assert visitor.view.table.status.detail == "Roll again! Roll two dice, and enter the first."


def test_a_tap_out_of_place_is_told_what_is_due():
    visitor = seated(Match.begin(QUICK._replace(home_seat=0), COUPLE, own_die=True))
    visitor.match.game.position = position([3, 9], None, [])
    for symbol, verb in (("u", "undo"), ("y", "redo")):
        visitor.send(press_key(symbol))
        assert visitor.view.toast == f"There is nothing to {verb}."
    for early in (turns.tap_token(0, 3), turns.roll()):
        visitor.model.table.remark = ""
        visitor.send(early)
        assert visitor.view.table.status.detail.startswith("The roll comes first.")
    enter(visitor, 2)
    for late in (turns.enter_roll(4), turns.roll(), press_key("5"), turns.tap_token(2, -1)):
        visitor.model.table.remark = ""
        visitor.send(late)
        assert visitor.view.table.status.detail == "Tap one of the glowing tokens."


@pytest.mark.parametrize(
    ("link", "shared"),
    [
        ("file:///home/asha/ludo.html#daily", False),
        ("http://127.0.0.1:8000/#daily", False),
        ("https://ludo.test/#daily", True),
    ],
)
def test_a_daily_result_ends_in_a_link_only_if_others_can_open_it(link, shared):
    text = to_share("Ludo", "2027-01-02", ["Won."], link)
    assert text.splitlines() == ["Ludo · 2027-01-02", "Won.", *[link] * shared]
