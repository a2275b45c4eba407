"""Two colours each: its switch, and a game with many moves on offer."""

from functools import cache

from e2e.scenes import match_where
from e2e.screens import NAMES
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from tests.visitor import Visitor, shelf_with

TABLE = tuple(Player("person", name) for name in NAMES[:2]) + (Player("nobody"),) * 2
CHOSEN = {"rules": "nigerian", "two_colours": True, "full_table": TABLE}


def _is_crowded(decision):
    movable = {(move.seat, move.start) for move in decision.moves}
    return len(movable) > 6 and 56 in decision.position.tokens[1]


@cache
def _crowded():
    return match_where(_is_crowded, **CHOSEN)


def two_colours():
    settings = Settings(tour_offered=True, easy_to_see=True, **CHOSEN)
    visitor = Visitor(shelf_with(settings=settings))
    visitor.press("setup-together")
    yield "players_of_two_colours", visitor
    yield "game_of_two_colours", Visitor(shelf_with(game=_crowded(), settings=settings), play=1)
