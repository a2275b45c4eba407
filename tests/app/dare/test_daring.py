"""From one device's results to another's answer, through the real markup."""

import re

import pytest

from ludo.ai.coach.review import Review
from ludo.ai.levels import bot_for
from ludo.ai.thinking import finish
from ludo.app.core.effects import OfferLink
from ludo.app.dare.link import Dare, read_dare
from ludo.app.dare.verdict import better_try, finishing
from ludo.app.matches.player import PERSON, Player
from ludo.app.setup.title import follow_link
from ludo.app.storage.backup import read_backup, take_backup
from ludo.app.storage.progress import Progress
from ludo.app.storage.settings import Settings
from ludo.app.table.turns import undo
from ludo.game import Game
from tests.app.friends.party import Party
from tests.support import finished_match, play_randomly, position
from tests.visitor import Visitor, shelf_with
from web.dare.parts import score
from web.shell.routes import sheet_for

ASHA = Player(PERSON, "<b>Asha", avatar="queen")


def link_on(visitor):
    markup = sheet_for(visitor.model.top, visitor.model.settings).markup
    return re.search(r'href="https://ludo.test/#([^"]+)" id="dare-link"', markup)[1]


def at_results(match):
    return Visitor(shelf_with(game=match), reloaded=True, speed="instant")


def short_game(level="normal", *, finished=True):
    """A few rolls from the end. The person takes the first move, where a visitor takes the last."""
    match = Settings(rules="duel", level=level).new_match(1)
    match.players[0], rules = ASHA, match.game.rules
    game = match.game = Game.from_position(
        rules, position([30, 40, 56, 56], None, [20, 50, 56, 56]), 1
    )
    while finished and not game.over:
        decision = game.roll()
        game.play(bot_for(level)(decision) if decision.position.turn else decision.moves[0])
    return match


def take(link, shelf=None):
    friend = Visitor(shelf, link, speed="instant")
    friend.press("accept-dare")
    return friend


@pytest.fixture(scope="module")
def link():
    return Dare.of(short_game()).to_link()


@pytest.mark.parametrize("level", ["easy", "master"])
def test_the_same_choices_give_the_same_game_on_another_device_and_after_reloads(level):
    darer = Visitor(shelf_with(game=short_game(level, finished=False)), play=1, speed="instant")
    darer.play()
    darer.press("dare")
    friend = take(link_on(darer))
    for _ in range(3):
        friend.play(3)
        friend = Visitor(friend.shelf, play=1, speed="instant")
    assert friend.play() == "over" and friend.dialogs == ["results", "both-games"]
    assert friend.match.game.record == darer.match.game.record
    assert "It's a draw!" in friend.screen.text and "Every choice was" in friend.screen.text


def test_a_dare_goes_out_and_its_answer_comes_back():
    darer = at_results(short_game())
    darer.press("dare", "Send")
    offer, link = darer.done[-1], link_on(darer)
    assert isinstance(offer, OfferLink) and offer.link.endswith(link)

    friend = Visitor(link=link, speed="instant")
    assert "<b>Asha dares you!" in friend.screen.text and not friend.shelf
    assert [each["label"] for each in friend.screen.controls] == ["Close", "Play these dice"]
    friend.press("accept-dare")
    friend.play()
    both, text = friend.model.top, friend.screen.text
    winner = ["<b>Asha wins the dare!", "You win the dare!"][better_try(both.dare)]
    assert winner in text and f"Where the games parted Roll {both.parting + 1}" in text
    assert [each.options.moves[each.played] for each in both.choices] == [
        each.game.turns[both.parting].move for each in both.dare.tries
    ]
    finish((review := Review(friend.match.game)).grade([0]))
    assert (
        both.reviews[1].choices == review.choices and f"{review.accuracy(0):.0f}% Accuracy" in text
    )
    friend.press("Send the answer")

    darer.send(follow_link(answer := link_on(friend)))
    darer.settle()
    assert (darer.model.top.own, darer.model.top.choices) == (0, both.choices)
    darer.press("Review: Your friend")
    assert darer.model.top.match.game.record == friend.match.game.record

    for again in (link, answer):
        assert Visitor(friend.shelf, again).model.top.own == 1
    stranger = Visitor(link=answer)
    assert "parted" not in stranger.screen.text and stranger.control("accept-dare")
    stranger.press("See both games")
    assert "parted" in stranger.screen.text


def test_two_who_both_lost_see_the_tokens_home_that_decided_even_if_none():
    match = Settings(rules="duel").new_match(1)
    start = position([5, 54], None, [50, 56, 56, 56])
    games = (Game.from_position(match.game.rules, start, seed) for seed in range(99))
    endings = {}
    for game in games:
        match.game = play_randomly(game)
        dare = Dare.of(match)
        endings.setdefault(finishing(dare, 0).score, dare.tries[0])
        match = Settings(rules="duel").new_match(1)
        if {0, 1} <= endings.keys():
            break
    both = dare._replace(tries=(endings[1], endings[0]))
    assert [score(both, finishing(both, n)) for n in (0, 1)] == ["Tokens home: 1", "Tokens home: 0"]


def test_a_win_brings_no_record_rating_or_trophy():
    match = finished_match(rules="duel", level="easy")
    dare = Dare.of(match)
    tries = (dare.new_match(ASHA) for _ in range(20))
    won = next(
        m for n, m in enumerate(tries) if dare.person in play_randomly(m.game, seed=n).winners
    )
    visitor = at_results(won)
    visitor.settle()
    progress = visitor.model.vault.progress()
    assert won.id in progress.counted and not visitor.model.vault.records().scores
    assert (progress.rating, progress.beaten, progress.trophies) == (Progress().rating, (), ())


def test_an_unfinished_game_goes_only_after_a_yes(link):
    unfinished = Settings().new_match(5)
    friend = take(link, shelf_with(game=unfinished))
    assert friend.dialogs[-1] == "question"
    assert friend.model.vault.saved_match().id == unfinished.id
    friend.press("New game")
    assert friend.match.dare == link


def test_opened_again_it_carries_on_and_it_travels_in_an_export(link):
    friend = take(link)
    friend.play(6)
    again = take(link, friend.shelf)
    assert not again.dialogs and again.match.game.record == friend.match.game.record
    assert read_backup(take_backup(again.model.vault).to_text().encode()).game.dare == link


def test_whoever_knows_the_dice_or_takes_a_move_back_had_help(link):
    darer = Visitor(at_results(short_game()).shelf, link)
    assert "your own dare" in darer.screen.text
    darer.press("accept-dare")
    assert darer.match.assisted

    friend = take(link)
    while not friend.model.table.flow.undo_length:
        friend.play(1)
    friend.send(undo())
    assert "will say that you had help" in friend.screen.text and not friend.match.assisted
    friend.press("Yes")
    friend.play()
    friend.press("Send the answer")
    assert [each.assisted for each in read_dare(link_on(friend)).tries] == [False, True]


def test_there_is_no_dare_without_a_seed_for_a_daily_game_or_between_people():
    daily, family = short_game(), short_game()
    daily.event, family.players = "2027-01-02", dict.fromkeys(family.players, ASHA)
    for match in (finished_match(rules="quick"), daily, family):
        ids = [each.get("id") for each in at_results(match).screen.controls]
        assert ("dare" in ids) == (match not in (daily, family))
    real = Settings(rules="quick", own_die=True).new_match()
    play_randomly(real.game)
    assert "Dare" not in at_results(real).screen.text


def test_a_damaged_dare_in_a_save_is_explained_and_the_results_stay():
    match = short_game()
    match.dare = "dare=3.abc"
    visitor = at_results(match)
    visitor.press("See both games")
    assert visitor.dialogs == ["results", "notice"]


def test_an_answer_is_posted_to_a_table_and_opened_there_by_a_member_who_was_away(link):
    party = Party()
    ann, bob = party.gather()
    table = ann.link
    party.close(ann)
    party.close(bob)
    bob = party.open(link, bob.shelf)
    bob.press("accept-dare")
    bob.play()
    record = bob.match.game.record
    bob.press("Send the answer", "Our table")
    party.wait(4)
    assert bob.model.toast == "Posted to the table."
    party.close(bob)

    ann = party.open(table, ann.shelf)
    party.wait(2)
    assert "Dares and answers" in ann.text
    ann.press("Bob", "See both games")
    assert ann.model.top.dare.tries[1].game.record == record and ann.sitting
    ann.press("Close")
    party.now += 15 * 24 * 3600
    party.wait(1)
    assert "Dares and answers" not in ann.text


def test_the_table_shows_that_a_game_is_a_dare():
    friend = Visitor(link=Dare.of(short_game()).to_link())
    friend.press("accept-dare")
    for visitor in (friend, Visitor(friend.shelf, play=1)):
        assert visitor.control("fair")["label"] == "A dare!"
    assert Visitor(play=1).control("fair")["label"] != "A dare!"
