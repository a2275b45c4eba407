from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from ludo import Game, computer
from ludo.engine.sources import Seeded
from tests.support import play_randomly, position


def stream(seed, seat):
    return partial(Seeded(seed, (0, 1, 2, 3)).draw, seat, 30)


def chi_squared(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The limits below are the chi-squared values that fair dice exceed once in a thousand tries.
def test_faces_and_flags_are_uniform_and_independent():
    draw = stream(1, 0)
    draws = [draw() for _ in range(60_000)]
    assert chi_squared([d % 6 for d in draws], 6) < 20.5
    assert chi_squared(draws, 30) < 58.3
    assert chi_squared([(a % 6, b % 6) for a, b in pairwise(draws)][::2], 36) < 66.6


def test_the_first_rolls_of_neighbouring_seeds_and_seats_are_unrelated():
    firsts = [(stream(seed, 0)() % 6, stream(seed, 2)() % 6) for seed in range(5000)]
    assert chi_squared(firsts, 36) < 66.6


def test_a_seat_rolls_by_the_odds_that_the_levels_are_told():
    """Over the rolls that a helping hand may set, and each is marked exactly if it did."""
    hits = expected = count = 0
    for seed in range(60):
        game = play_randomly(Game("duel", seed=seed))
        draws = {seat: stream(seed, seat) for seat in game.seats}
        for before, roll, helped, _ in game.turns:
            likeliest, weight = max(game.engine.throw(before).outcomes, key=lambda o: o.weight)
            draw = draws[before.turn]()
            assert helped == (weight == 30 or (weight == 10 and draw < 6))
            if weight == 10:
                hits, expected, count = hits + (roll == likeliest), expected + 1 / 3, count + 1
    assert abs(hits - expected) < 3.3 * (count * 2 / 9) ** 0.5 < expected / 8


@pytest.mark.parametrize("rules", ["duel", "classic"])
@pytest.mark.parametrize(
    "levels", [("random", "hard"), ("hard", "random"), ("easy", "normal"), ("normal", "master")]
)
def test_a_seats_stream_is_the_same_whatever_the_level_and_whoever_leads(rules, levels):
    game = Game(rules, 2, seed=7)
    bots = {seat: computer(level, 1) for seat, level in zip(game.seats, levels, strict=True)}
    while not game.over:
        game.play(bots[game.position.turn](game.roll()))
    for seat in game.seats:
        draw = stream(7, seat)
        for turn in game.turns:
            if turn.before.turn == seat:
                fair = draw() % 6 + 1
                assert turn.roll == fair or (turn.helped and rules == "duel")


def test_a_seat_that_rolls_for_its_partner_keeps_its_own_stream():
    game = Game("teams", seed=7, first=0)
    game.position = position([56] * 4, [], [9], [], finished=(0,))
    own, partners = stream(7, 0)() % 6 + 1, stream(7, 2)() % 6 + 1
    assert game.roll().roll == own != partners


def test_no_two_seeds_share_a_stream_on_six_arms():
    sources = [Seeded(seed, tuple(range(6))) for seed in range(4)]
    assert len({source.draw(seat, 10**12) for source in sources for seat in range(6)}) == 24


def test_new_seeds_come_from_the_systems_cryptographic_source(monkeypatch):
    monkeypatch.setattr("random._urandom", lambda count: b"\x01" * count)
    assert Game().seed == Game().seed
    monkeypatch.undo()
    assert len({Game().seed for _ in range(20)}) == 20
