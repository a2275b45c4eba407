"""The life at the table: pace, hurrying, rivals' reactions, and seats that change hands."""

import pytest

from ludo.app.core import effects
from ludo.app.games.layout import layout_of
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.table.narration import happening
from tests.support import match_at, play_from, position
from tests.visitor import Visitor, shelf_with

FAMILY = (Player("person", "Asha"), Player("person", "Ben"), Player("nobody"), Player("rusty"))


def seated(match, **settings):
    return Visitor(shelf_with(game=match, settings=Settings(tour_offered=True, **settings)), play=1)


def waited_until_own_turn(visitor, tapping):
    visitor.done.clear()
    while visitor.phase == "busy":
        if tapping:
            visitor.send(turns.hurry())
        visitor.tick()
    timers = (each for each in visitor.done if isinstance(each, effects.After))
    return sum(each.milliseconds for each in timers if each.owner is visitor.model.table.flow)


def test_a_tap_hurries_the_computers_until_a_person_is_next_and_changes_no_move():
    visitors = [seated(Settings(rules="quick").new_match(4)) for _ in range(2)]
    for visitor in visitors:
        visitor.press("die")
        while not visitor.match.computer_for(visitor.model.table.flow.actor):
            visitor.send(turns.pick_choice(0)) if visitor.phase == "choose" else visitor.tick()
    calm, hurried = map(waited_until_own_turn, visitors, (False, True))
    assert 0 < hurried < calm / 2
    assert visitors[0].match.game.record == visitors[1].match.game.record
    assert not visitors[1].model.table.hurried


def test_ones_own_roll_is_never_hurried():
    visitor = seated(Settings().new_match(1))
    visitor.press("die", "die")
    assert not visitor.model.table.hurried


def test_a_seat_is_handed_to_a_computer_survives_a_reload_and_is_taken_back():
    visitor = seated(Settings(rules="quick", full_table=FAMILY).new_match(1))
    visitor.press("Menu", "Players", "Ben", "Done", "Resume")
    visitor = Visitor(visitor.shelf, play=1)
    visitor.settle()
    assert (visitor.match.game.position.turn, visitor.match.assisted) == (0, True)
    assert "Ben Computer" in visitor.screen.text
    visitor.press("Menu", "Players", "Ben", "Done", "Resume")
    while visitor.match.game.position.turn == 0:
        visitor.play(taps=1)
    assert (visitor.phase, visitor.match.game.position.turn) == ("roll", 1)


def test_once_no_person_plays_the_end_can_be_skipped_to():
    visitor = seated(Settings(rules="quick").new_match(1))
    assert "Skip to the end" not in visitor.screen.text
    visitor.press("Menu", "Players", "You", "Done", "Resume")
    visitor.tick()
    visitor.press("Skip to the end")
    visitor.tick()
    assert waited_until_own_turn(visitor, tapping=False) <= 1
    assert visitor.phase == "over"


@pytest.mark.parametrize("chatter", [True, False])
def test_a_capture_shows_on_both_faces_and_the_rival_may_speak(chatter):
    visitor = Visitor(shelf_with(settings=Settings(chatter=chatter)), play=1, seed=1)
    while not ((turns_ := visitor.match.game.turns) and turns_[-1].move.captures):
        if visitor.phase == "busy":
            visitor.tick()
        else:
            visitor.send(turns.roll() if visitor.phase == "roll" else turns.pick_choice(0))
    while (
        "sad" not in (moods := {card.seat: card.mood for card in visitor.view.table.cards}).values()
    ):
        visitor.tick()
    move = turns_[-1].move
    assert moods == {move.seat: "glad", move.captures[0][0]: "sad"}
    assert [bool(card.speech) for card in visitor.view.table.cards] == [False, chatter]
    assert effects.Vibrate() in visitor.done
    visitor.settle()
    assert {card.mood + card.speech for card in visitor.view.table.cards} == {""}


@pytest.mark.parametrize(
    ("where", "start", "words"),
    [
        (position([7], None, [36]), 7, "You capture Tom!"),
        (position([36], None, [7], turn=2), 7, "Tom captures you!"),
        (position([7], None, []), 7, "3 steps forward."),
        (position([49], None, []), 49, "Safe in the home column."),
    ],
)
def test_the_words_say_what_happened_and_name_no_square(where, start, words):
    match = match_at(where, roll=3)
    assert happening(match, play_from(match, start)) == words


def test_computers_of_one_kind_have_their_own_names_and_a_styled_rival_plays_its_style():
    table = (Player("computer"), Player("person"), Player("normal"), Player("rusty"))
    match = Match.from_json(Settings(rules="classic", full_table=table).new_match(1).to_json())
    assert [card.name for card in seated(match).view.table.cards] == [
        "Tom",
        "You",
        "Bruno",
        "Rusty",
    ]
    assert list(map(match.computer_for, range(4))) == ["normal", None, "normal", "rusty"]


@pytest.mark.parametrize("seat", range(4))
def test_a_lone_persons_yard_is_at_the_bottom_left(seat):
    table = [Player("easy")] * 3
    table.insert(seat, Player("person"))
    layout = layout_of(Settings(rules="classic", full_table=tuple(table)).new_match())
    assert (layout.centre_of(seat, -1), layout.centre_of(seat, 0)) == ((3, 12), (6.5, 13.5))


def test_cards_turn_only_for_several_people():
    tables = ({"rules": "classic", "full_table": FAMILY}, {})
    seen = [seated(Settings(**each).new_match(1), tabletop=True).view.table for each in tables]
    assert [table.tabletop for table in seen] == [True, False]


def test_namesakes_get_their_colours_and_computers_of_one_level_their_own_faces():
    table = (Player("person", "Mia"), Player("person", "Mia"), Player("master"), Player("master"))
    cards = seated(Settings(rules="classic", full_table=table).new_match(1)).view.table.cards
    assert [card.name for card in cards[:2]] == ["Mia (Cyan)", "Mia (Red)"]
    assert [card.character for card in cards[2:]] == ["sage", "eagle"]


@pytest.mark.parametrize(
    ("table", "badge"),
    [({"rules": "classic"}, "Fair dice"), ({}, "Helps all alike"), ({"own_die": True}, "Own die")],
)
def test_the_badge_is_true_to_the_dice_and_leads_to_their_counts(table, badge):
    visitor = seated(Settings(**table).new_match(1))
    visitor.press(badge)
    assert visitor.dialogs == ["dice"]
