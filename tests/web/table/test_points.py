"""Points on the page."""

from dataclasses import replace

from ludo.ai.thinking import finish
from ludo.app.coach.tour import Tour
from ludo.app.games.layout import layout_for
from ludo.app.games.score import how_it_was_won
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.progress.feats import feats_in
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.settings import SeatChange, Settings
from ludo.app.table.narration import happening, outcome, why_roll
from ludo.app.table.spoken import describe_choice, read_position
from ludo.engine.games import PRESETS, board_for
from ludo.engine.position import Position
from tests.app.friends.party import Party, one_record
from tests.support import Shelf, match_at, play_from
from tests.visitor import Markup, Visitor, shelf_with
from web.art import scores
from web.art.scene import standing_places
from web.markup import join


def match_with(red, yellow, roll=None, turns=10):
    hands = [tuple(sorted([*hand, 0, 0, 0, 0][:4])) for hand in (red, yellow)]
    where = Position(((), hands[0], (), hands[1]), 1, turns=turns)
    return match_at(where, roll, rules="points", full_table=TWO_SEATS)


TWO_SEATS = Settings(rules="points").seating(2).full_table


def test_a_whole_game_shows_its_scores_and_survives_a_reload_an_undo_and_a_link():
    visitor = Visitor(rules="points", level="easy", play=1, seed=1, speed="instant")
    visitor.play(12)
    game = visitor.match.game
    cards = visitor.view.table.cards
    assert [card.score.points for card in cards] == list(map(sum, game.position.tokens))
    assert Visitor(Shelf(visitor.shelf), play=1).match.game.turns == game.turns
    played = len(game.turns)
    visitor.press("undo")
    if visitor.dialogs:
        visitor.use(visitor.screen.controls[-1])
    assert len(visitor.match.game.turns) < played
    assert visitor.play() == "over"
    game, text = visitor.match.game, visitor.screen.text
    assert "No turns are left, so the highest score wins." in text
    for hand in game.position.tokens:
        assert f" {sum(hand) + 56 * hand.count(56)} " in text
    assert open_link(game_link(visitor.match)).game.turns == game.turns


def test_a_move_says_and_shows_what_it_wins_and_takes():
    match = match_with([5, 54], [33], roll=2)
    game = match.game
    engine, moves = game.engine, game.pending.moves
    assert "2 points won, 33 points taken from Yellow" in describe_choice(engine, moves[1])
    assert "58 points won" in describe_choice(engine, moves[2])
    assert Markup(join(scores.stakes(layout_for(game.board), engine, moves))).text == "+2+2−33+58"
    assert "You: 59 points, 5 turns left" in read_position(match, game.position)
    turn = play_from(match, 5)
    for told in (outcome, happening):
        assert "2 more points. Yellow loses 33 points." in told(match, turn)


def test_the_last_turn_is_announced_and_a_tie_explained():
    assert why_roll(match_with([4], [5], turns=3)) == ""
    assert why_roll(match_with([4], [5], turns=1)) == "Last turn!"
    for roll, is_tie in ((1, True), (2, False)):
        match = match_with([4], [5], roll, turns=1)
        play_from(match, 4)
        assert ("A tie goes" in how_it_was_won(match.game.engine, match.game.position)) == is_tie


def test_a_win_on_points_is_not_one_with_four_tokens_home():
    match = match_with([9], [5], 1, turns=1)
    play_from(match, 9)
    assert match.game.winners == (1,) and finish(feats_in(match.game, 1)) == ()


def test_neither_the_tour_nor_the_help_speaks_of_a_yard():
    visitor = Visitor(rules="points")
    visitor.press("Help")
    tour = [line for step in Tour(match_with([], [])).steps() for line in step.sentences]
    assert "20 turns" in visitor.screen.text
    assert "yard" not in " ".join([visitor.screen.text, *tour])


def test_a_table_of_six_shrinks_for_it_and_grows_again():
    six = Settings(rules="classic").seating(6)
    points = six._replace(rules="points")
    assert len(points.new_match().players) == 4
    assert len(points._replace(rules="classic").players) == 6
    assert points.reseated([SeatChange("full_table", 0, "kind", "hard")]).players[0].kind == "hard"


def test_master_plays_it_and_the_coach_hints_and_reviews():
    short = RuleSet("", replace(PRESETS["points"].rules, turns=10))
    settings = Settings(rules="custom", custom=short, level="master", full_table=TWO_SEATS)
    visitor = Visitor(shelf_with(settings=settings), seed=1, speed="instant")
    visitor.press("play")
    while visitor.play(1) == "roll":
        pass
    visitor.press("hint")
    if visitor.dialogs:
        visitor.use(visitor.screen.controls[-1])
    visitor.settle()
    visitor.press("Why?")
    assert "Best move" in visitor.screen.text
    visitor.press("Done")
    assert visitor.play() == "over"
    visitor.press("open-review")
    visitor.settle()
    assert (
        "points"
        not in visitor.screen.text.partition("Luck against skill")[2].partition("Try again")[0]
    )
    assert visitor.model.top.replay.review.chances[-1][visitor.match.game.winners[0]] == 1


def test_real_dice_play_it():
    visitor = Visitor(shelf_with(settings=Settings(rules="points", own_die=True)), speed="instant")
    visitor.press("play")
    visitor.settle()
    visitor.press("4")
    visitor.settle()
    assert visitor.view.table.cards[1].score == (4, 19)


def test_friends_play_it():
    party = Party()
    host, guest = party.seat(rules="points")
    party.play()
    assert one_record(party) and host.dialogs == guest.dialogs == ["results"]
    assert host.match.game.position.turns == 0


def test_the_title_screen_shows_tokens_in_a_yard_only_where_they_can_wait_there():
    for name, waiting in (("points", 0), ("ludo", 3)):
        layout = layout_for(board_for(name))
        for seat in layout.board.seats:
            nests = {layout.turned(nest, seat) for nest in layout.shape.nests}
            places = set(standing_places(layout, seat))
            assert (len(places), len(places & nests)) == (3, waiting)
