import json
from binascii import crc32
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludo.app.coach import link
from ludo.app.coach.link import LONGEST, TooLongError, from_link_fields, to_link_fields
from ludo.app.documents import TooNewError
from ludo.app.match import PERSON, Match, Player
from ludo.app.names import player_name
from ludo.engine.rules import preset_for
from tests.support import any_rules, finished_match, play_randomly, seeds

FIXTURE = Path(__file__).parents[2] / "fixtures/game-link-1.json"
CODE = to_link_fields(finished_match())["game"]


def with_part(index, text):
    """A changed link whose checksum is right."""
    parts = CODE.split(".")[:-1]
    parts[index] = text
    body = ".".join(parts)
    return {"game": f"{body}.{crc32(body.encode()):08x}"}


def test_a_link_of_version_1_still_opens():
    kept = json.loads(FIXTURE.read_text(encoding="utf-8"))
    match = from_link_fields(kept["fields"])
    assert match.game.to_record() == kept["record"]
    assert [list(player) for player in match.players.values()] == kept["players"]


@settings(max_examples=25)
@given(any_rules, seeds, st.booleans(), st.text(max_size=24))
def test_any_game_comes_back_whole(rules, seed, own_die, name):
    players = dict(
        enumerate([Player(PERSON, name), Player("easy"), Player(PERSON), Player("hard")])
    )
    match = Match.begin(preset_for(rules), players, title=name, seed=seed, own_die=own_die)
    play_randomly(match.game, LONGEST - 100, seed)
    if match.game.over:
        shared = from_link_fields(to_link_fields(match))
        assert shared.game.to_record() == match.game.to_record()
        assert (shared.players, shared.title) == (players, name)


def test_swapped_dice_come_back_too():
    match = finished_match().with_swapped_dice()
    play_randomly(match.game)
    assert from_link_fields(to_link_fields(match)).game.turns == match.game.turns


def test_in_a_shared_game_nobody_is_you_and_nothing_counts():
    shared = from_link_fields({"game": CODE})
    assert (player_name(shared, 0), shared.counts_for_records) == ("Cyan", False)


def test_every_cut_and_every_changed_letter_is_noticed():
    for at, letter in enumerate(CODE):
        other = "b" if letter == "a" else "a"
        for damaged in (CODE[:at], CODE[:at] + other + CODE[at + 1 :]):
            with pytest.raises(ValueError, match="link"):
                from_link_fields({"game": damaged})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (with_part(1, "9" * 15), "no value"),
        (with_part(2, "p---"), "seats"),
        (with_part(2, "p-x-"), "unknown player"),
        (with_part(3, "1"), "does not play"),
        (with_part(4, "12345"), "does not follow from the seed"),
        (with_part(4, "9" * 17), "number"),
        (with_part(5, "0000"), "repeat"),
        (with_part(6, CODE.split(".")[6][:-1]), "not finished"),
        (with_part(6, CODE.split(".")[6] + "a"), "over"),
        ({"game": CODE, "name0": "x" * 25}, "longer"),
    ],
)
def test_an_impossible_game_is_refused_with_the_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        from_link_fields(fields)


def test_a_newer_link_is_told_apart():
    with pytest.raises(TooNewError):
        from_link_fields({"game": "2.anything"})


def test_too_long_a_game_is_refused_both_ways(monkeypatch):
    with pytest.raises(TooLongError):
        from_link_fields(with_part(6, "a" * LONGEST))
    monkeypatch.setattr(link, "LONGEST", len(CODE) - 1)
    with pytest.raises(TooLongError):
        to_link_fields(finished_match())


@settings(max_examples=300)
@given(st.integers(0, 6), st.text(max_size=20) | st.text("0123456789-penhmow", max_size=16))
def test_any_part_gives_a_finished_game_or_a_value_error(index, text):
    with suppress(ValueError):
        assert from_link_fields(with_part(index, text)).game.over
