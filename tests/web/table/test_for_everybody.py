"""Kids on the page, head starts, and rolling to the end."""

import pytest

from ludo.ai.levels import LEVELS
from ludo.app.core.effects import Play
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from tests.app.friends.party import Party, one_record
from tests.visitor import Visitor, shelf_with
from tests.web.visits import seated

OFFER = "Roll to the end"


def against(level, head_start=0):
    nobody = Player("nobody")
    return nobody, Player(PERSON, head_start=head_start), nobody, Player(level)


def counted(visitor):
    sounds = (each for each in visitor.done if isinstance(each, Play))
    return [each.move for each in sounds if each.cue == "count" and each.move]


@pytest.mark.parametrize("level", LEVELS)
def test_a_child_s_steps_are_counted_and_nothing_asks_to_be_read(level):
    settings = Settings(rules="kids", full_table=against(level))
    visitor = Visitor(shelf_with(settings=settings), seed=1)
    visitor.press("play")
    visitor.play(taps=8)
    own = [turn.move for turn in visitor.match.game.turns if turn.before.turn == 1]
    assert len(own) > 3 and counted(visitor) == own
    assert not visitor.model.settings.tour_offered


def test_the_coach_gives_hints_and_reviews_in_kids():
    match = Settings(rules="gentle", full_table=against("easy", 1)).new_match(1)
    visitor = seated(match, speed="instant")
    while visitor.play(taps=1) != "choose":
        pass
    visitor.press("Hint")
    visitor.settle()
    assert visitor.view.table.board.marks
    visitor.play()
    visitor.press("review_result")
    visitor.settle()
    assert visitor.dialogs[-1] == "review"


def test_a_head_start_survives_and_shows_but_wins_nothing():
    visitor = Visitor(rules="quick", speed="instant")
    visitor.press("setup-alone", "No head start", "Small head start", "Head start", "play-table")
    opening = visitor.match.game.start.position
    assert opening.tokens[1] == (-1, 0, 0, 28)

    visitor = Visitor(shelf_with(game=won_with_a_head_start()), play=1, speed="instant")
    opening = visitor.match.game.start.position
    while visitor.play(taps=1) != "choose":
        pass
    visitor.play(taps=1)
    visitor.send(turns.undo())
    assert visitor.phase == "choose" and visitor.match.game.start.position == opening

    visitor = Visitor(shelf_with(game=won_with_a_head_start()), play=1, speed="instant")
    assert visitor.play() == "over" and visitor.match.winners == [1]
    assert "You: Big head start" in visitor.screen.text
    vault = visitor.model.vault
    assert (vault.records().games, vault.progress().trophies) == (0, ())
    assert open_link(game_link(visitor.match)).head_starts == {1: 3}
    visitor.press("Rematch")
    assert visitor.match.game.start.position == opening


def won_with_a_head_start():
    match = Settings(rules="quick", full_table=against("easy", 3)).new_match(1)
    match.dice = "random"
    return match


def test_friends_give_a_head_start_and_roll_to_the_end():
    party = Party()
    ann, bob = party.gather(rules="kids")
    for number, seat in ann.circle.seating.items():
        if seat:
            ann.press(f"place-{number}", "No head start", "Small head start", "Head start", "Done")
    party.wait(1)
    assert bob.text.count("Big head start") == 2
    ann.press("start")
    party.wait(2)
    for friend in (ann, bob):
        friend.press(OFFER)
    party.play_on()
    assert one_record(party) and bob.match.game.over and "Ann: Big head start" in bob.text
    assert not (ann.model.vault.progress().trophies or bob.model.vault.progress().trophies)


@pytest.mark.parametrize("seed", [1, 2])
def test_rolling_to_the_end_gives_what_tapping_does(seed):
    settings = Settings(rules="kids", full_table=against("easy"))
    hasty, patient = (seated(settings.new_match(seed), speed="instant") for _ in range(2))
    while OFFER not in hasty.screen.text:
        assert hasty.play(taps=1) != "over"
    assert hasty.match.game.position.tokens[1][1] >= 37
    hasty.press(OFFER)
    assert hasty.settle() == patient.play() == "over"
    assert hasty.match.game.record == patient.match.game.record and not hasty.match.assisted
