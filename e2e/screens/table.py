"""A game, its dialogs and its results."""

from copy import deepcopy
from functools import cache

from e2e.scenes import a_choice, match_where
from e2e.screens import LONG_NAMES, visit
from ludo.app.matches.player import Player
from ludo.app.storage.records import Records
from ludo.app.storage.settings import Settings
from ludo.app.table.keys import press_key
from tests.support import finished_match
from tests.visitor import Visitor, shelf_with


def near_the_end(decision):
    hands = decision.position.tokens
    return a_choice(decision) and min(hands[1]) > 30 and max(map(max, hands[::2])) > 0


@cache
def _stored():
    records = Records()
    records.count(finished_match())
    settings = Settings(tour_offered=True, **LONG_NAMES)
    return shelf_with(
        game=match_where(near_the_end, **LONG_NAMES), records=records, settings=settings
    )


def regular(**query):
    """A visitor who has one game behind them and another near its end, with long names."""
    return Visitor(deepcopy(_stored()), speed="instant", **query)


def playing():
    visitor = regular(play=1)
    yield "game", visitor
    yield from visit(visitor, "open_dice")
    visitor.press("open_menu")
    yield "menu", visitor
    yield from visit(visitor, "new_game", "open_help", "open_records", "open_seats")


@cache
def _young_game():
    match = match_where(near_the_end, **LONG_NAMES)
    match.game = match.game.rewound(30)
    return shelf_with(game=match, settings=Settings(tour_offered=True))


def log():
    """Of a young game, because every line is checked in every language."""
    yield from visit(Visitor(deepcopy(_young_game()), play=1), "open_log")


@cache
def _last_roll():
    match = finished_match(**LONG_NAMES)
    match.game = match.game.rewound(len(match.game.turns) - 1)
    return match


def ending():
    shelf = deepcopy(_stored())
    shelf.update(shelf_with(game=_last_roll()))
    visitor = Visitor(shelf, play=1, speed="instant")
    visitor.play()
    yield "results", visitor


def crowded(names=("Asha", "Ben")):
    """Six seats and two dice, with the counts on offer."""
    visitor = Visitor(shelf_with(game=_crowd(names), settings=Settings(tour_offered=True)), play=1)
    visitor.send(press_key("2"))
    assert visitor.counts
    return visitor


@cache
def _crowd(names):
    table = tuple(Player("person", name) for name in names) * 3
    return match_where(lambda d: len(d.moves) > 5, rules="nigerian", full_table=table)


def six_seats():
    yield "counts", crowded()


def easy_to_see():
    """Four moves, and then the three counts of one of them."""
    match = _four_tokens()
    settings = Settings(tour_offered=True, easy_to_see=True)
    visitor = Visitor(shelf_with(game=match, settings=settings), play=1)
    yield "moves", visitor
    visitor.send(press_key("2"))
    yield "large_counts", visitor


@cache
def _four_tokens():
    return match_where(lambda d: len(d.moves) == 12, rules="nigerian")
