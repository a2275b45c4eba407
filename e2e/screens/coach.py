"""The tour, a hint, the review of a game, its lesson and my habits."""

from functools import cache

from e2e.screens import LONG_NAMES
from e2e.screens.table import regular
from ludo import Game
from ludo.app.coach.puzzle import try_move
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.history import Entry, History
from ludo.app.storage.links import game_link
from ludo.app.storage.settings import Settings
from ludo.app.storage.studies import Study
from ludo.formats.start import Start
from tests.support import finished_match, position
from tests.visitor import Visitor, shelf_with

_TWO = (Player(PERSON), Player("nobody"), Player("normal"), Player("nobody"))
_UNDER_THREAT = position([5, 30, 56, 56], None, [1, 2])


def tour():
    yield "tour-offer", Visitor(play=1, seed=1)
    visitor = regular(play=1)
    visitor.press("open_menu", "open_help", "take_tour")
    for step in range(1, 6):
        yield f"tour-{step}", visitor
        visitor.press("Next" if step < 5 else "Play")


@cache
def short_game():
    """Everybody races its foremost token, which is quick and poor play."""
    match = Settings(**LONG_NAMES | {"rules": "quick"}).new_match(1)
    while not match.game.over:
        match.game.play(match.game.roll().moves[-1])
    return game_link(match)


def review():
    visitor = Visitor(link=short_game())
    visitor.settle()
    visitor.press("leap_replay")
    visitor.settle()
    yield "review", visitor
    visitor.press("open_puzzle")
    visitor.send(try_move(visitor.model.top.played))
    visitor.settle()
    yield "puzzle", visitor
    visitor.press("show_answer")
    visitor.settle()
    yield "answer", visitor


def hint():
    match = Settings(rules="classic", own_die=True, full_table=_TWO).new_match()
    match.game = Game.replayed(match.game.record._replace(first=0, start=Start(_UNDER_THREAT)))
    match.game.enter_roll(5)
    settings = Settings(tour_offered=True, danger=True)
    visitor = Visitor(shelf_with(game=match, settings=settings), play=1)
    visitor.press("hint")
    visitor.settle()
    yield "hint", visitor
    visitor.press("why")
    yield "why", visitor


@cache
def _last_roll():
    match = finished_match(2, rules="quick", full_table=_TWO)
    past = Entry.of(match)
    match.game = match.game.rewound(len(match.game.turns) - 1)
    others = {"capture": 400, "race": 300, "danger+": 240, "chase": 120, "out": 50}
    costs = [others | {"safe+": 10 * cost} for cost in (190, 150, 210, 160, 90, 110, 40, 70, 30)]
    entries = [
        Entry(past.save | {"id": str(number)}, past.winners, None, Study(10_000, each, ()))
        for number, each in enumerate(costs)
    ]
    return match, entries


def habits():
    match, entries = _last_roll()
    visitor = Visitor(shelf_with(game=match, history=History(entries)), play=1, speed="instant")
    visitor.waits_for_lessons = True
    visitor.play()
    yield "lesson", visitor
    visitor.press("open-habits")
    assert visitor.model.top.diagnosis.costliest
    yield "habits", visitor
    visitor.press("drills")
    visitor.settle()
    yield "drill", visitor
    visitor = Visitor(shelf_with(history=History(entries[:3])))
    visitor.press("setup-me", "show_habits")
    yield "too-soon", visitor
