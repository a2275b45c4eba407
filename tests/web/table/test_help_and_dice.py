"""The help and the dice panel say what is true of their table."""

import re

import pytest

from ludo.app.games.names import colour_name
from ludo.app.matches.player import Player
from ludo.app.matches.rule_sets import CUSTOM, RuleSet
from ludo.app.storage.records import Faces
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import DiceTally
from ludo.engine.games import PRESETS
from tests.support import play_randomly
from tests.visitor import Markup, Visitor, shelf_with
from web.table import dice_tally as dice


def dice_panel(dialog):
    return Markup(dice.panel(dialog, Settings()).markup).text


@pytest.mark.parametrize("two_seats", [False, True])
@pytest.mark.parametrize("rules", ["classic", "german"])
def test_the_help_names_who_then_rolls_first(rules, two_seats):
    house = RuleSet("", PRESETS[rules].rules, two_seats)
    visitor = Visitor(shelf_with(settings=Settings(rules=CUSTOM, custom=house)))
    visitor.press("Help")
    before = visitor.screen.text
    visitor.press("Close", "PlayNew game", "Menu", "Help")
    sentence = f"{colour_name(visitor.match.game.first)} usually rolls first"
    assert sentence in before and sentence in visitor.screen.text


@pytest.mark.parametrize("own_die", [False, True])
def test_the_help_vouches_only_for_the_games_die(own_die):
    visitor = Visitor(shelf_with(settings=Settings(rules="classic", own_die=own_die)))
    visitor.press("Help")
    assert ("The die is fair" in visitor.screen.text) != own_die


def test_a_throw_of_two_dice_is_one_roll():
    match = Settings(rules="nigerian").new_match(1)
    game = play_randomly(match.game, 60)
    thrown = [turn.before.turn for turn in game.turns if not turn.before.owed]
    shown = re.findall(r"(\d+) rolls", dice_panel(DiceTally(match)))
    assert shown == [str(thrown.count(seat)) for seat in game.seats]


def test_each_card_of_all_time_has_its_own_name():
    dialog = DiceTally(None)
    dialog.lifetime = {Player.computer(who): Faces((2,) * 6) for who in ("easy", "dash", "bruno")}
    text = dice_panel(dialog)
    assert [text.count(name) for name in ("Easy", "Dash", "Bruno", "12 dice rolled")] == [
        1,
        1,
        1,
        3,
    ]
