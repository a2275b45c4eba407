"""Two colours each, from its switch to the results."""

import json

import pytest

from ludo import Game
from ludo.app.coach.puzzle import Puzzle
from ludo.app.coach.words import sides
from ludo.app.dare.link import Dare, read_dare
from ludo.app.games.refusals import why_no_move
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.paper.story import story_of
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.table.keys import press_key
from ludo.app.table.narration import why_roll
from ludo.app.table.spoken import read_position
from ludo.engine.board import YARD
from ludo.engine.games import PRESETS
from ludo.engine.rules import Rules
from ludo.formats.start import Start
from tests.support import finished_match, position
from tests.visitor import Visitor, shelf_with
from tests.web.visits import give_seat, seated

BOTH = {"rules": "nigerian", "two_colours": True}
HOME = [56] * 4


def at(roll, *hands, rules="classic", **more):
    """Red and yellow are the person's, and have rolled."""
    match = Settings(rules=rules, two_colours=True).new_match(1)
    start = Start(position(*hands, turn=1, **more), roll)
    match.game = Game.replayed(match.game.record._replace(start=start))
    match.game.roll()
    return match


def has_switch(visitor):
    return any(each.get("id") == "two-colours" for each in visitor.screen.controls)


def test_only_classic_two_dice_and_their_house_rules_have_the_switch():
    def offers(**settings):
        visitor = Visitor(shelf_with(settings=Settings(two_colours=True, **settings)))
        visitor.press("setup-alone")
        return has_switch(visitor), visitor.model.settings.new_match().game.rules.two_colours

    found = {name: offers(rules=name) for name in PRESETS}
    assert {name for name in found if found[name] != (False, False)} == {"classic", "nigerian"}
    assert offers(rules="custom", custom=RuleSet("", Rules(goal=1))) == (True, False)
    assert offers(rules="custom", custom=RuleSet("", Rules(board="danish"))) == (False, False)


def test_the_switch_seats_two_and_gives_the_others_back():
    table = tuple(Player(PERSON, name) for name in ("Ann", "Bob", "Cy", "Di"))
    visitor = Visitor(shelf_with(settings=Settings(rules="classic", full_table=table)))
    visitor.press("setup-together", "two-colours")
    assert {n: p.name for n, p in visitor.model.settings.players.items()} == {0: "Di", 1: "Bob"}
    assert Settings.from_json(visitor.model.settings.to_json()) == visitor.model.settings
    visitor.press("two-colours")
    assert visitor.model.settings.table == table
    visitor.press("two-colours")
    give_seat(visitor, 0, "kind-hard")
    assert visitor.model.settings.players[0] == Player("hard")
    assert [*visitor.model.settings._replace(rules="parchis").players] == [1, 3]
    visitor.press("4")
    match = visitor.model.settings.new_match()
    assert {each.name for each in match.players.values()} == {"Ann", "Bob", "Cy", ""}
    assert not match.game.rules.two_colours


def test_the_editor_and_the_switch_agree():
    settings = Settings(**BOTH)
    assert settings.using(RuleSet("", PRESETS["nigerian"].rules)).preset == PRESETS["nigerian"]
    assert Settings().using(RuleSet("", settings.preset.rules)) == settings
    house = Settings().using(RuleSet("", Rules(goal=1), two_seats=True)).with_two_colours(True)
    assert house.new_match().game.holdings == ((0, 2), (1, 3))
    assert [*house.with_two_colours(False).players] == [0, 2]


def test_an_address_that_asks_for_a_table_gets_the_usual_one():
    for query, players in (({"play": 1}, 4), ({"seats": 2}, 2), ({"seats": 4}, 4)):
        visitor = Visitor(shelf_with(settings=Settings(**BOTH)), **query)
        if "play" not in query:
            visitor.press("play")
        assert (visitor.match.game.rules, len(visitor.match.players)) == (
            PRESETS["nigerian"].rules,
            players,
        )


def test_a_head_start_goes_to_both_colours():
    visitor = Visitor(shelf_with(settings=Settings(**BOTH)))
    visitor.press("setup-alone", "No head start", "Small head start", "play-table")
    assert [hand.count(56) for hand in visitor.match.game.position.tokens] == [0, 1, 0, 1]


@pytest.mark.parametrize(("key", "seat"), [("1", 1), ("2", 3)])
def test_a_tap_a_key_and_a_count_move_the_colour_that_they_name(key, seat):
    for rules, roll, message in (
        ("classic", 6, turns.tap_token(seat, YARD)),
        ("classic", 6, press_key(key)),
        ("nigerian", (6, 2), turns.pick_count(YARD, 8, seat)),
    ):
        visitor = seated(at(roll, [], [], [], [], rules=rules))
        assert [label.split(":")[0] for label in visitor.view.table.board.labels] == [
            "Red",
            "Yellow",
        ]
        visitor.send(message)
        assert visitor.match.game.turns[-1].move.seat == seat


def test_a_player_has_one_card_and_the_two_face_each_other():
    cards = seated(at(6, [], [3], [56], [56, 56])).view.table.cards
    assert [(card.corner, card.name, card.homes) for card in cards] == [
        (1, "Tom", {0: 0, 2: 1}),
        (0, "You", {1: 0, 3: 2}),
    ]


def test_a_refusal_is_about_the_colour_that_was_tapped():
    visitor = seated(at(4, [], [3, 9], [], [54]))
    visitor.send(turns.tap_token(3, 54))
    assert visitor.view.table.status.detail == "Too far: the centre needs exactly 2."
    game = at(4, [], [], [], [54]).game
    assert "exactly 2" in why_no_move(game.engine, game.position, 4)


def test_the_colour_that_is_left_is_no_partners():
    match = at(4, [], HOME, [], [5, 9], finished=(1,))
    assert why_roll(match) == ""
    spoken = read_position(match, match.game.position)
    assert spoken.startswith("You (Red): 4 home. You (Yellow): square 9 (")


def test_a_hint_and_its_puzzle_tell_the_colours_apart():
    visitor = seated(at((6, 2), [], [], [], [], rules="nigerian"), danger=True)
    visitor.send(press_key("h"))
    visitor.settle()
    visitor.press("why")
    puzzle = visitor.model.find(Puzzle)
    for index, move in enumerate(puzzle.options.moves):
        puzzle.solved = False
        visitor.send(puzzle.board(None).on_count(move.start, move.count, move.seat))
        assert puzzle.tried == index


def test_the_review_has_a_column_for_each_player():
    visitor = seated(at(2, [], HOME, [], [56, 56, 53, 54], finished=(1,)))
    assert visitor.play() == "over"
    visitor.press("Review")
    visitor.settle()
    assert "Moves You Tom Accuracy" in visitor.screen.text


def test_a_game_ends_with_two_on_the_podium_and_is_counted_once():
    match = finished_match(**BOTH)
    match.game = match.game.rewound(len(match.game.turns) - 8)
    visitor = Visitor(shelf_with(game=match, settings=Settings(tour_offered=True)), play=1)
    assert visitor.play() == "over"
    match, text = visitor.match, visitor.screen.text
    assert "Two dice, Two colours each, Normal" in text
    ((key, score),) = visitor.model.vault.records().scores.items()
    assert (key.seats, score.games) == (2, 1)
    for again in (
        Match.from_json(json.loads(json.dumps(match.to_json()))),
        open_link(game_link(match)),
    ):
        assert (again.preset, again.game.turns, [*again.players]) == (
            "nigerian",
            match.game.turns,
            [0, 1],
        )
    answer = read_dare(Dare.of(match).to_link()).new_match(Player(PERSON))
    for fresh in (answer, match.rematch(first_roller="random"), match.with_swapped_dice()):
        assert (fresh.game.rules, [*fresh.players]) == (match.game.rules, [0, 1])


def test_the_title_and_the_menu_say_that_each_has_two_colours():
    visitor = Visitor(shelf_with(settings=Settings(tour_offered=True, **BOTH)))
    assert "Two dice Two colours each" in visitor.screen.text
    visitor.press("setup-together")
    assert visitor.control("seat-0")["label"] == "Who plays Cyan-Green? Cyan-Green"
    visitor.press("play-table")
    visitor.settle()
    assert visitor.view.table.status[1:] == ("Red-Yellow to play", "Tap the dice to roll.")
    visitor.press("Menu")
    assert "Two dice, Two colours each" in visitor.screen.text


def test_a_player_leads_with_the_same_colour_in_the_review_and_on_the_front_page():
    match = finished_match(**BOTH)
    assert sides(match) == [(1, 3), (0, 2)]
    story = story_of(match, None, Visitor().model.surroundings)
    assert {(who.seat, who.second_colour) for _, who in story.podium} == {(1, 3), (0, 2)}


def test_a_stack_is_read_out_once():
    match = at(4, [0, 0, 0], [], [], [5])
    assert "(Cyan): the start square ×3, 1 in the yard." in read_position(
        match, match.game.position
    )
