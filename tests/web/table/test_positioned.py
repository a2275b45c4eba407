"""The page saves, resumes and shares a game that began at a position."""

from dataclasses import replace

from ludo import Game
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.links import game_link
from ludo.app.storage.settings import Settings
from tests.support import play_randomly
from tests.visitor import Visitor, shelf_with


def forked_match():
    game = play_randomly(Game("duel", seed=3, holdings=[[2], [0]]), 120)
    game.roll()
    return replace(Settings().new_match(1), game=game.fork(1))


def test_a_fork_is_saved_played_out_and_reviewed_from_its_link():
    match = forked_match()
    visitor = Visitor(shelf_with(game=match), play=1, speed="instant")
    visitor.play(5)
    again = Visitor(visitor.shelf, play=1, speed="instant")
    assert again.play() == "over"
    game = again.match.game
    assert (game.start, game.holdings) == (match.game.start, ((2,), (0,)))
    assert again.model.vault.history().entries[-1].open().game.record == game.record

    friend = Visitor(link=game_link(again.match))
    friend.settle()
    assert friend.model.top.match.game.turns == game.turns
    assert game.turns[0].before == match.game.position


def test_swapped_dice_begin_at_the_same_position():
    match = forked_match()
    assert match.with_swapped_dice().game.position == match.game.position


def test_it_adds_nothing_to_a_familys_score():
    match = replace(forked_match(), players={0: Player(PERSON, "Asha"), 2: Player(PERSON, "Ben")})
    visitor = Visitor(shelf_with(game=match), play=1, speed="instant")
    assert visitor.play() == "over"
    progress = visitor.model.vault.progress()
    assert match.id in progress.counted and progress.families == ()
