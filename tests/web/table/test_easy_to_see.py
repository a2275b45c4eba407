"""Easy to see: its switch, and a button for each move."""

import pytest

from e2e.scenes import a_choice, match_where
from ludo.app.matches.choices import by_token
from ludo.app.setup.keeping import set_device_contrast, set_switch
from ludo.app.storage.settings import Settings
from tests.visitor import Visitor, shelf_with

EASY = Settings(easy_to_see=True, tour_offered=True)


def move_buttons(visitor):
    return [each for each in visitor.screen.controls if "data-choice" in each]


def test_the_device_turns_it_on_until_the_player_decides():
    visitor = Visitor(shelf_with(game=match_where(a_choice)), play=1)
    assert not move_buttons(visitor)
    visitor.send(set_device_contrast(True))
    assert visitor.view.settings.easy_to_see and move_buttons(visitor)
    assert visitor.model.vault.settings().easy_to_see is None

    visitor.send(set_switch("easy_to_see", False))
    again = Visitor(visitor.shelf, play=1)
    again.send(set_device_contrast(True))
    assert (again.view.settings.easy_to_see, move_buttons(again)) == (False, [])


def test_a_stored_choice_must_be_yes_or_no():
    with pytest.raises(ValueError, match="easy_to_see"):
        Settings.from_json({"version": 3, "easy_to_see": "yes"})


def test_each_move_has_a_button_that_names_and_plays_it():
    match = match_where(lambda decision: a_choice(decision) and len(decision.moves) > 2)
    for index, move in enumerate(match.game.pending.moves):
        visitor = Visitor(shelf_with(game=match, settings=EASY), play=1)
        buttons = move_buttons(visitor)
        assert len(buttons) == len(match.game.pending.moves)
        assert buttons[index]["label"] == f"{index + 1}: {visitor.view.table.board.labels[index]}"
        visitor.use(buttons[index])
        assert (visitor.match.game.turns[-1].move, move_buttons(visitor)) == (move, [])


def test_with_two_dice_the_counts_follow_and_there_is_a_way_back():
    def two_tokens_with_three_counts(decision):
        return [len(own) for own in by_token(decision.moves)] == [3, 3]

    match = match_where(two_tokens_with_three_counts, rules="nigerian")
    visitor = Visitor(shelf_with(game=match, settings=EASY), play=1)
    visitor.use(move_buttons(visitor)[0])
    assert (len(visitor.counts), move_buttons(visitor)) == (3, [])
    visitor.press("Back")
    visitor.use(move_buttons(visitor)[1])
    visitor.use(visitor.counts[0])
    assert visitor.match.game.turns[-1].move == match.game.pending.moves[3]
