"""Hints, the tour and a shared game's review, as a visitor meets them."""

import re
from dataclasses import replace

import pytest

from ludo.app.coach.review import go_to_frame
from ludo.app.coach.tour import Tour
from ludo.app.coach.words import no_chances, read_options
from ludo.app.core.board_view import Arrow, Badges
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.links import game_link
from ludo.app.storage.settings import Settings
from ludo.app.table.keys import press_key
from ludo.engine.games import PRESETS
from tests.support import finished_match
from tests.visitor import Visitor
from tests.web.visits import at_a_choice


def test_a_hint_that_arrives_after_the_move_is_dropped():
    visitor = at_a_choice()
    visitor.press("Hint", "Yes")
    visitor.send(press_key("1"))
    visitor.settle()
    assert (visitor.match.assisted, [*visitor.view.table.board.marks]) == (False, [])


def test_a_hint_gives_an_arrow_and_a_reason_and_keeps_its_figures_a_tap_away():
    visitor = at_a_choice()
    visitor.press("Hint", "Yes")
    visitor.settle()
    reason = visitor.model.table.remark
    assert [type(mark) for mark in visitor.view.table.board.marks] == [Arrow]
    assert reason in visitor.screen.text and "%" not in visitor.screen.text
    visitor.press("Why?")
    assert re.search(
        rf"{re.escape(reason)} Best move [\d.]+%.*Chance of winning", visitor.screen.text
    )
    visitor.press("Done")
    assert (visitor.settle(), visitor.model.table.remark) == ("choose", reason)


@pytest.mark.parametrize(("finish", "shown"), [("exact", True), ("bounce", False)])
def test_chances_are_shown_only_under_rules_that_were_measured(finish, shown):
    rules = RuleSet("", replace(PRESETS["quick"].rules, finish=finish))
    visitor = Visitor(link=game_link(finished_match(2, rules="custom", custom=rules)))
    visitor.settle()
    study = visitor.model.top
    visitor.send(go_to_frame(study.review.worst_errors(study.match.reviewed_seats)[0]))
    visitor.settle()
    review = visitor.screen.text
    visitor.press("open_puzzle", "show_answer")
    visitor.settle()
    answer, marks = visitor.screen.text, visitor.view.dialog_board.marks
    figures = [
        re.search(r"Chance of winning\s*[<>]?\d", review),
        re.search(r"Luck [+−]?\d", review),
        "Luck:" in review,
        re.search(r"Best move [<>]?\d", answer),
        "against" in answer,
        any(isinstance(mark, Badges) for mark in marks),
        "%" in " ".join(read_options(study.match.game.engine, *_asked(visitor.model.top))),
    ]
    assert list(map(bool, figures)) == [shown] * len(figures)
    assert [no_chances() in text for text in (review, answer)] == [not shown] * 2


def _asked(puzzle):
    return puzzle.position, puzzle.options


def test_the_tour_is_offered_once_and_points_at_the_table():
    visitor = Visitor(play=1, seed=1)
    visitor.press("Take a tour")
    marks = []
    for label in ("Next", "Next", "Next", "Next", "Play"):
        marks.append(len(visitor.view.table.board.marks))
        visitor.press(label)
    assert (marks, visitor.phase) == ([1, 1, 8, 0, 0], "roll")
    assert "Take a tour" not in Visitor(visitor.shelf, play=1).screen.text


def test_a_shared_game_is_reviewed_and_replayed_and_stores_nothing():
    match = finished_match(2, rules="quick")
    visitor = Visitor(link=game_link(match))
    visitor.press("Cancel")
    visitor.settle()
    assert "not finished" in visitor.screen.text
    visitor.press("Continue")
    visitor.settle()
    visitor.press("Previous roll", "Previous roll")
    assert visitor.view.dialog_board.position == match.game.turns[-2].before
    (autoplay,) = (each for each in visitor.screen.controls if "toggle" in each.get("class", ""))
    visitor.use(autoplay)
    visitor.settle()
    assert visitor.view.dialog_board.position == match.game.position
    assert dict(visitor.shelf) == {}


def test_the_tour_rings_no_square_on_which_a_token_can_be_captured():
    def rings(rules):
        return len(Tour(Settings(rules=rules).new_match(1)).steps()[2].marks)

    assert [rings(rules) for rules in ("classic", "danish", "parchis")] == [8, 4, 8]
