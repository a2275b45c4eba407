"""The link of a dare, and what is read from two games with the same dice."""

import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from ludo.app.dare.comparing import BothGames
from ludo.app.dare.link import Dare, read_dare
from ludo.app.dare.verdict import Finishing, better_try, finishing, parting
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.storage.links import cause_of
from ludo.app.storage.settings import Settings
from ludo.engine.games import PRESETS
from ludo.formats.address import split_address
from ludo.formats.errors import CutShortError, TooLongError
from ludo.formats.link import read_link, write_link
from ludo.formats.record import read_record
from ludo.game import Game
from ludo.tools.site.compiler import game_sources
from ludo.tools.site.splitting import split
from tests.app.storage.test_links import PAGE, TRIPS, in_a_browser
from tests.support import finished_match, play_randomly
from web.dare.both_games import panel

FIXTURE = Path(__file__).parents[2] / "fixtures/dares-3.jsonl"
KEPT = [json.loads(line) for line in FIXTURE.read_text().splitlines()]
DARE = KEPT[0]["link"]
DATA = read_link(DARE).data
ME = Player(PERSON, "Ben", avatar="chef")


def essence(dare):
    return [(each.game.record, *each[1:]) for each in dare.tries]


def answered(match, seed):
    dare = read_dare(Dare.of(match).to_link())
    play_randomly((answer := dare.new_match(ME)).game, seed=seed)
    return dare.answered(answer)


@pytest.mark.parametrize("kept", KEPT, ids=["dare", "answer"])
def test_a_released_link_opens_whole_and_survives_every_trip(kept):
    dare = read_dare(kept["link"])
    assert essence(dare) == [(read_record(record), *who) for record, *who in kept["tries"]]
    assert [player.rival or player.kind for player in dare.players.values()] == kept["players"]
    addresses = [f"{PAGE}#{trip(kept['link'])}" for trip in TRIPS.values()]
    for address in [*addresses, f"{PAGE}?a=1%23{kept['link']}"]:
        assert read_link(split_address(in_a_browser(address))[1]) == read_link(kept["link"])


def test_a_stored_answer_still_knows_its_dare():
    match = Match.from_json(KEPT[1]["save"])
    assert essence(read_dare(match.dare).answered(match)) == essence(read_dare(KEPT[1]["link"]))


def test_every_cut_is_called_a_cut():
    for at in range(len("dare="), len(DARE)):
        with pytest.raises(CutShortError):
            read_dare(DARE[:at])


def changed(**changes):
    return write_link("dare", DATA | changes)


@pytest.mark.parametrize(
    ("link", "cause", "detail"),
    [
        ("dare=4.abc", "newer", "version"),
        ("dare=1.abc", "damaged", "version 1"),
        (write_link("game", DATA), "damaged", "no dare"),
        (changed(tries=[]), "damaged", "no game"),
        (changed(tries=DATA["tries"] * 3), "damaged", "more than 2"),
        (changed(tries=[{"steps": ""}]), "damaged", "not finished"),
        (changed(tries=[DATA["tries"][0] | {"name": "x" * 25}]), "damaged", "longer"),
        (changed(record=DATA["record"] | {"seed": 99}), "damaged", "does not follow"),
        (changed(record=DATA["record"] | {"source": "hand"}), "damaged", "from a seed"),
        (changed(players=[{"kind": "person"}] * 4), "damaged", "one person"),
        (changed(players=[{"kind": "person"}] + [{"kind": "bot"}] * 3), "damaged", "one person"),
    ],
    ids=lambda text: text[:12],
)
def test_a_broken_dare_gets_its_cause(link, cause, detail):
    with pytest.raises(ValueError, match=detail) as refusal:
        read_dare(link)
    assert cause in cause_of(refusal.value)


def test_a_dare_leaves_room_for_its_answer(monkeypatch):
    answer = read_dare(KEPT[1]["link"])
    monkeypatch.setattr("ludo.app.dare.link.LONGEST_DARE", len(answer.to_link()))
    assert answer.to_link()
    with pytest.raises(TooLongError):
        answer._replace(tries=answer.tries[:1]).to_link()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_comes_back_whole_and_parts_at_its_first_other_move(preset):
    dare = answered(finished_match(1, rules=preset), 2)
    assert essence(read_dare(dare.to_link())) == essence(dare)
    first, second = (each.game.turns for each in dare.tries)
    at = parting(dare)
    assert [t.before for t in first[: at + 1]] == [t.before for t in second[: at + 1]]
    assert first[at].roll == second[at].roll and first[at].move != second[at].move
    for index, each in enumerate(dare.tries):
        assert (finishing(dare, index).place == 0) == (dare.person in each.game.winners)
    assert panel(BothGames(dare, 1), Settings()).markup.count("<figure>") == 2


def test_a_set_position_a_head_start_swapped_dice_and_the_first_roller_come_along():
    ordinary = finished_match(3, rules="quick", first_roller="random")
    middle = ordinary.game.turns[20].before
    positioned = replace(ordinary, game=Game.from_position(ordinary.game.rules, middle, 5))
    assert ordinary.usual_first is not None
    child = ordinary.players | {ordinary.lone_person: Player(PERSON, head_start=2)}
    ahead = Match.begin(PRESETS["quick"], child, seed=1)
    assert ahead.game.start
    for match in (ordinary, ordinary.with_swapped_dice(), positioned, ahead):
        play_randomly(match.game)
        again = Match.from_json(read_dare(Dare.of(match).to_link()).new_match(ME).to_json())
        assert again.game.record == match.game.record._replace(steps=())
        assert again.head_starts == match.head_starts
        assert again.dare and not again.counts_for_records
        assert not again.rematch().dare and not again.with_swapped_dice().dare


def test_only_a_game_with_its_dice_answers_a_dare():
    with pytest.raises(ValueError, match="dice and rivals"):
        read_dare(DARE).answered(Settings().new_match(1))


def test_the_place_counts_first_then_the_score_and_only_winners_race():
    best_first = [Finishing(0, 4, 50), Finishing(0, 4, 51), Finishing(1, 3, 9), Finishing(1, 2, 9)]
    assert all(a.merit > b.merit for a, b in pairwise(best_first))
    assert Finishing(1, 2, 40).merit == Finishing(1, 2, 80).merit
    same = answered(finished_match(4), 4)
    assert (better_try(same), parting(same)) == (None, None)


def test_dares_and_the_front_page_are_not_in_the_first_download():
    sources = game_sources(FIXTURE.parents[2])
    archives = split(sources)
    for name in ("dare", "paper"):
        early = {path for path in sources if f"/{name}/" in path} - archives[name].modules
        assert {Path(path).stem for path in early} <= {"__init__", "doors", "job"}
