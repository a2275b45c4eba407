"""A player is not a colour: the page follows a game's holdings."""

import json
from dataclasses import replace

import pytest

from ludo import Game
from ludo.app.games.names import player_name
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, PERSON, REMOTE, Player
from ludo.app.progress.daily import day_of
from ludo.app.progress.duels import duel_against, duel_rival
from ludo.app.progress.streak import streak
from ludo.app.storage.links import game_link, open_link
from ludo.app.storage.records import faces_rolled
from ludo.app.storage.settings import Settings
from ludo.app.table.narration import happening, verdict
from ludo.app.table.seats import hand_over
from ludo.engine.games import PRESETS
from tests.support import play_randomly
from tests.visitor import Visitor, shelf_with

ME, ASHA, TOM = Player(PERSON), Player(PERSON, "Asha"), Player("normal")
PAIRS = ((1, 3), (0, 2))


def held(players, holdings=PAIRS, seed=1, rules="quick"):
    seated = {own[0]: player for own, player in zip(holdings, players, strict=True)}
    match = Match.begin(PRESETS[rules], seated, name=rules, seed=seed, holdings=holdings)
    return replace(match, dice="random")


def played(match):
    visitor = Visitor(shelf_with(game=match), play=1, speed="instant")
    assert visitor.play() == "over"
    visitor.settle()
    return visitor


def test_each_player_is_named_once_whichever_colour_wins():
    verdicts, captures = {}, set()
    for seed in range(16):
        match = held([ME, TOM], seed=seed)
        game = play_randomly(match.game, seed=seed)
        assert [player_name(match, seat) for seat in game.seats] == ["Tom", "You"] * 2
        assert sorted(match.standings) == [0, 1] and match.standings[:1] == match.winners
        verdicts[game.winners[0]] = verdict(match)
        captures |= {happening(match, t).split("!")[0] for t in game.turns if t.move.captures}
    assert verdicts == {0: "Tom wins!", 1: "You win!", 2: "Tom wins!", 3: "You win!"}
    assert {"You capture Yellow", "You capture Tom", "Tom captures you"} <= captures
    assert not {"You capture You", "You captures you", "Tom captures Tom"} & captures


@pytest.mark.parametrize("seed", range(2))
def test_one_person_with_two_colours_plays_and_is_counted_once(seed):
    visitor = played(held([ME, TOM], seed=seed))
    match, vault = visitor.match, visitor.model.vault
    won = match.game.winners[0] in (1, 3)
    ((key, score),) = vault.records().scores.items()
    assert (key.seats, score.wins, score.losses) == (2, won, not won)
    assert vault.records().faces[ME] == faces_rolled(match.game, 1).plus(
        faces_rolled(match.game, 3)
    )
    assert streak(vault.progress(), vault.records(), vault.history().entries).wins == won
    assert (vault.progress().families, visitor.model.top.celebrate) == ((), won)
    assert visitor.screen.text.count("Red-Yellow") == 1
    assert sum(match.tally(each).moves for each in match.players) == sum(
        turn.move.start is not None for turn in match.game.turns
    )
    visitor.press("Rematch")
    assert (visitor.match.game.holdings, visitor.match.players) == (PAIRS, {0: TOM, 1: ME})


def test_saves_and_links_list_each_player_once():
    match = held([ASHA, TOM])
    play_randomly(match.game)
    save = json.loads(json.dumps(match.to_json()))
    assert save["players"] == [{"kind": "person", "name": "Asha"}, {"kind": "normal"}]
    assert Match.from_json(save).players == open_link(game_link(match)).players == match.players
    with pytest.raises(ValueError, match="players do not match"):
        Match.from_json(save | {"players": save["players"] * 2})
    friend = Visitor(link=game_link(match))
    friend.settle()
    assert "Accuracy" in friend.screen.text


def test_two_people_with_two_colours_each_are_a_family_of_two():
    visitor = played(held([ASHA, ME]))
    ((members, games),) = visitor.model.vault.progress().families
    assert (len(members), sum(member.wins for member in members), games) == (2, 1, 1)
    assert player_name(visitor.match, 2) == "Cyan-Green"


def test_a_person_hands_over_all_their_colours_and_swaps_all_their_dice():
    match = held([ME, TOM])
    assert match.with_swapped_dice().game.streams == (1, 0, 3, 2)
    visitor = Visitor(shelf_with(game=replace(match, assisted=True)), play=1, speed="instant")
    visitor.settle()
    visitor.press("Menu")
    visitor.send(hand_over(1, True))
    visitor.press("Resume")
    assert (visitor.match.handed_over, visitor.settle()) == ((1, 3), "over")


@pytest.mark.parametrize(
    ("players", "holdings", "rules"),
    [([ME], ((0, 2),), "duel"), ([ME, TOM], PAIRS, "teams"), ([ME, TOM], ((0,), (1, 2)), "quick")],
)
def test_any_holdings_play_to_their_results(players, holdings, rules):
    visitor = played(held(players, holdings, rules=rules))
    assert len(visitor.match.standings) == len(players)
    assert visitor.model.vault.progress().rating == 800


def test_a_bot_that_is_not_running_has_a_stand_in_and_counts_for_nothing():
    visitor = played(held([ME, Player(BOT, "greedy")], ((0,), (2,)), rules="duel"))
    vault = visitor.model.vault
    assert (vault.records().games, vault.progress().rating) == (0, 800)
    assert "greedy" in visitor.screen.text and "usual random dice" not in visitor.screen.text


def test_a_remote_person_is_a_person_to_whoever_reads_the_link():
    match = held([ME, Player(REMOTE, "Asha")], ((0,), (2,)))
    assert (match.people, match.lone_person, match.counts_for_records) == ([0, 2], 0, False)
    play_randomly(match.game)
    assert open_link(game_link(match)).players == {0: ME, 2: ASHA}


def test_a_positioned_game_counts_for_nothing_and_its_rematch_begins_there():
    tokens = [[55, 56, 56, 56], None, [-1, -1, -1, 3], None]
    game = Game.from_position("duel", {"tokens": tokens, "turn": 2}, 1, holdings=[[2], [0]])
    match = replace(held([ME, TOM], ((0,), (2,)), rules="duel"), game=game)
    visitor = played(match)
    vault = visitor.model.vault
    progress = vault.progress()
    assert (visitor.match.winners, vault.records().games, vault.records().faces) == ([0], 0, {})
    assert (progress.rating, progress.beaten) == (800, ())
    assert streak(progress, vault.records(), vault.history().entries).games == 0
    for first_roller in ("usual", "random", "loser"):
        again = Match.from_json(visitor.match.rematch(None, first_roller).to_json())
        assert (again.game.position, again.game.holdings) == (game.start.position, game.holdings)
        assert (again.game.seed != game.seed, again.counts_for_records) == (True, False)


def test_the_rematch_of_a_daily_game_with_swapped_dice_is_the_daily_game():
    daily = duel_against("tom", Settings(), "2026-12-31", seed=5)
    swapped = Match.from_json(daily.with_swapped_dice().to_json())
    again = swapped.rematch()
    assert (day_of(swapped), day_of(again)) == (None, "2026-12-31")
    assert (again.game.record, duel_rival(again)) == (daily.game.record, None)
