"""The page offers less than the engine plays, and refuses the rest without losing it."""

import json
import re
from dataclasses import replace

import pytest

from ludo import Game
from ludo.app import offer
from ludo.app.backup import read_backup
from ludo.app.links import game_link, rules_link
from ludo.app.match import Match, Player
from ludo.app.records import Records
from ludo.app.rule_sets import RuleSet
from ludo.app.settings import Settings
from ludo.engine.rules import OPTION_VALUES, PRESETS
from ludo.formats.errors import TooNewError
from ludo.online.crypto import KEY_BYTES, encode
from ludo.online.plan import Plan, Seat
from tests.support import play_randomly
from tests.visitor import ROOT, Visitor, shelf_with

NOT_OFFERED = sorted(PRESETS.keys() - offer.PRESETS.keys())
TABLES = [("quick", 5), ("quick", 6), *((name, 2) for name in NOT_OFFERED)]
NEWER = "newer version"


def match_of(name, seats, rolls=100_000):
    game = play_randomly(Game(name, seats, seed=1), rolls)
    players = {seat: Player("person" if seat == 1 else "normal") for seat in game.seats}
    return Match("id", game, players, "", "", "seeded", 0)


def all_text(visitor):
    return repr(visitor.done) + repr(visitor.view) + visitor.screen.text


def test_the_page_offers_five_games_and_the_options_of_their_board():
    visitor = Visitor()
    visitor.press("More")
    games = [
        each["id"] for each in visitor.screen.controls if each.get("id", "").startswith("game-")
    ]
    assert games == [f"game-{name}" for name in ("duel", "classic", "popular", "quick", "teams")]
    visitor.press("House rules")
    controls = repr(visitor.screen.controls)
    assert [option for option in OPTION_VALUES if f'"{option}"' in controls] == [
        *offer.OPTION_VALUES
    ]


def test_no_part_of_the_page_goes_round_the_offer():
    direct = r"engine\.rules import .*(PRESETS|OPTION_VALUES)|\.from_record\("
    sources = [*(ROOT / "ludo/app").rglob("*.py"), *(ROOT / "web").rglob("*.py")]
    assert [path.name for path in sources if re.search(direct, path.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", NOT_OFFERED)
def test_an_address_that_asks_for_another_game_gets_the_usual_one(name):
    visitor = Visitor(rules=name, play=1)
    assert (visitor.settle(), visitor.match.preset) == ("roll", "duel")


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_a_link_to_such_a_game_is_from_a_newer_version(name, seats):
    visitor = Visitor(link=game_link(match_of(name, seats)))
    assert NEWER in all_text(visitor)
    assert "review" not in visitor.dialogs


@pytest.mark.parametrize("name", NOT_OFFERED)
def test_so_is_a_link_to_such_rules(name):
    assert NEWER in all_text(Visitor(link=rules_link(RuleSet("Oma", PRESETS[name].rules))))


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_so_is_such_a_table_on_another_device(name, seats):
    table = tuple(Seat(number, "normal") for number in range(seats))
    plan = Plan(encode(bytes(KEY_BYTES)), PRESETS[name].rules, name, "", table)
    with pytest.raises(TooNewError):
        Plan.from_json(plan.to_json())


def documents():
    for name, seats in TABLES:
        yield "game", match_of(name, seats, rolls=30)
    german = RuleSet("Oma", PRESETS["german"].rules)
    yield "settings", Settings(rules="german")
    yield "settings", Settings(rules="custom", custom=german)
    yield "settings", Settings(rule_sets=(german,))
    for name, seats in (("quick", 6), ("german", 2)):
        (records := Records()).count(replace(match_of(name, seats), dice="random"))
        yield "records", records


@pytest.mark.parametrize(("key", "document"), list(documents()))
def test_such_stored_data_is_kept_aside_and_the_page_plays_on(key, document):
    visitor = Visitor(shelf_with(**{key: document}), play=1)
    visitor.model.vault.records()
    assert list(map(json.loads, visitor.model.vault.kept_aside().values())) == [document.to_json()]
    assert (visitor.match.preset, len(visitor.match.game.seats)) == ("duel", 2)
    export = json.loads((ROOT / "tests/fixtures/export-2.json").read_text("utf-8"))
    with pytest.raises(ValueError):
        read_backup(json.dumps(export | {key: document.to_json()}).encode())
