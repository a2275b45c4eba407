"""The title screen and the dialogs over it: few controls, pictures, and who I am."""

import re
from statistics import median

import pytest

import ludo
from ludo.app.games.help.steps import lessons
from ludo.app.games.names import likeness, offers, player_name
from ludo.app.matches.cast import CAST, LEVEL_RIVALS
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.history import Entry, History
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.progress import Progress
from ludo.app.storage.settings import Settings
from ludo.app.words import text
from ludo.engine.games import PRESETS
from tests.support import finished_match, play_randomly
from tests.visitor import Visitor, shelf_with
from tests.web.visits import at_a_choice, give_seat
from web.shell.routes import sheet_for

SECONDS_A_ROLL = 0.82
"""As the pace benchmark measures Classic."""
SECONDS_TO_THINK = 1.5


def faces(match):
    return [likeness(match, seat).removeprefix("avatar-") for seat in match.players]


def named(name, avatar, **more):
    return Visitor(shelf_with(settings=Settings(name=name, avatar=avatar, **more)))


def test_the_title_has_at_most_twelve_controls_even_with_a_game_to_continue():
    visitor = Visitor(at_a_choice().shelf)
    visitor.settle()
    markup = sheet_for(visitor.model.top, visitor.model.settings).markup
    assert visitor.can_continue
    assert 10 < len(re.findall("<(?:button|input|select|a|summary)[ >]", markup)) <= 12


def test_the_large_button_starts_a_game_that_was_just_chosen_rather_than_the_saved_one():
    visitor = Visitor(at_a_choice().shelf)
    assert "anew" not in sheet_for(visitor.model.top, visitor.model.settings).markup
    visitor.press("setup-game", "game-kids")
    assert "anew" in sheet_for(visitor.model.top, visitor.model.settings).markup
    assert visitor.can_continue


def test_the_title_shows_my_rating_and_streak_and_whom_to_beat():
    visitor = Visitor(shelf_with(progress=Progress(True, 912, ("pip",))))
    visitor.settle()
    assert "Your rating 912 Streak 0" in visitor.control("setup-me")["label"]
    visitor.press("setup-me", "Pip", "Close", "play")
    assert faces(visitor.match) == ["pip", "tom"]


def test_only_a_beaten_rivals_face_can_be_chosen():
    visitor = Visitor(shelf_with(progress=Progress(True, 912, ("pip", "tom"))))
    visitor.press("setup-me")
    offered = {each.get("value") for each in visitor.screen.controls}
    assert offered & set(CAST) == {"pip", "tom"}


def test_i_am_the_same_at_every_table_and_in_a_game_that_is_under_way():
    visitor = Visitor()
    visitor.press("setup-me", "Queen")
    visitor.fill("Your name", " Asha  B")
    visitor.press("Close", "setup-game", "game-classic", "play")
    assert visitor.match.players[1] == Player(PERSON, "Asha B", avatar="queen")
    visitor = Visitor(visitor.shelf)
    visitor.press("setup-me", "Wizard", "Close", "continue")
    assert visitor.match.players[1] == Player(PERSON, "Asha B", avatar="wizard")


def test_a_name_that_an_earlier_release_kept_at_my_seat_is_mine():
    duel = (Player(PERSON, "Asha"), *Settings().duel_table[1:])
    visitor = Visitor(shelf_with(settings=Settings(duel_table=duel)))
    visitor.press("setup-me")
    assert visitor.control("Your name")["value"] == "Asha"
    visitor.press("Chef", "Close", "setup-game", "game-classic", "play")
    assert visitor.match.players[1] == Player(PERSON, "Asha", avatar="chef")


def test_naming_myself_renames_nobody_in_a_family_that_an_earlier_release_kept():
    family = tuple(Player(PERSON, name) for name in ("Asha", "Ben", "Cy", "Di"))
    settings = Settings(rules="classic", full_table=family).being("Cy", "chef")
    assert list(settings.players.values()) == [*family[:2], settings.me, family[3]]


def test_people_at_one_screen_have_different_faces_and_come_back_after_a_game_alone():
    visitor = named("Ann", "pirate", rules="classic")
    visitor.press("setup-together")
    for typed in ("Ann", "Anna"):  # On its way, this name is mine.
        visitor.fill("Name for Cyan", typed)
    give_seat(visitor, 3, "Granny")
    give_seat(visitor, 2, "kind-computer")
    visitor.press("Close", "setup-alone")
    assert visitor.model.settings.new_match().people == [1]
    visitor.press("Close", "setup-together", "play-table")
    assert [each.name for each in visitor.match.players.values()] == ["Anna", "Ann", "", ""]
    assert faces(visitor.match) == ["queen", "pirate", "tom", "granny"]


def test_taking_another_colour_swaps_seats():
    visitor = named("Ann", "chef", rules="classic")
    visitor.press("setup-together")
    before = faces(visitor.model.settings.new_match())
    give_seat(visitor, 3, "Me")
    visitor.press("play-table")
    assert faces(visitor.match) == [before[0], before[3], before[2], "chef"]
    assert visitor.match.players[3].name == "Ann"


@pytest.mark.parametrize("level", LEVEL_RIVALS)
def test_the_default_table_seats_different_characters_who_all_play_as_the_level(level):
    match = Settings(rules="classic", level=level).new_match(1)
    computers = match.of_kind(level)
    assert [match.computer_for(seat) for seat in computers] == [level] * 3
    assert len({player_name(match, seat) for seat in computers}) == len({*faces(match)}) - 1 == 3
    kinds = {likeness(match, seat).partition("-")[0] for seat in computers}
    assert len(kinds) == 3 and all(CAST[each].level == level for each in kinds & CAST.keys())


def test_a_face_is_in_no_link():
    match = Settings(avatar="queen").new_match(1)
    play_randomly(match.game)
    assert open_link(game_link(match)).players[0] == Player(PERSON)


def test_games_of_my_language_come_first_and_then_those_that_i_played_last(monkeypatch):
    history = History()
    for rules in ("points", "quick"):
        history.add(Entry.of(finished_match(rules=rules)))
    visitor = Visitor(shelf_with(history=history))
    visitor.press("setup-game")
    monkeypatch.setattr(text, "_language", "da")
    order = [each["id"] for each in visitor.screen.controls if each["data-do"] == "choose_rules"]
    assert order[:4] == ["game-danish", "game-duel", "game-quick", "game-points"]
    assert len(order) == len(PRESETS)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_game_takes_about_its_minutes(preset):
    def minutes(seed):
        game, bot = ludo.Game(preset, seed=seed), ludo.computer("normal")
        while not game.over:
            game.play(bot(game.roll()))
        return len(game.turns) * (SECONDS_A_ROLL + SECONDS_TO_THINK / len(game.holdings)) / 60

    assert 0.6 < offers()[preset].minutes / median(map(minutes, range(5))) < 1.7


@pytest.mark.parametrize("preset", PRESETS)
def test_the_help_opens_on_four_pictures(preset):
    steps = lessons(PRESETS[preset].rules).steps
    assert len({step.title for step in steps}) == 4
    assert all(step.move.captures for step in steps if step.title == "Capture")
    visitor = Visitor(rules=preset)
    visitor.press("Help")
    markup = sheet_for(visitor.model.top, visitor.model.settings).markup
    assert markup.partition("<details")[0].count("<figure>") == 4
