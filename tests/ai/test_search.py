"""The search is checked with made-up judges, so that no network's opinion is involved."""

from random import Random

import pytest

from ludo import Game, Position
from ludo.ai import search
from ludo.ai.network import CERTAIN
from ludo.ai.thinking import finish
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS

DUEL = engine_for(PRESETS["duel"].rules)
BUSY = Position(((1, 10, 20, 30), (), (3, 14, 24, 35), ()), 0)


def arbitrary(position):
    rng = Random(repr(position))
    return tuple(rng.randrange(CERTAIN) for _ in range(4)), position.over


def by_the_book(engine, position, rolls):
    """Plain recursion in floating point: each mover plays what the judge likes best."""
    if not rolls or position.over:
        return arbitrary(position)[0]
    total = [0] * 4
    for roll in range(1, 7):
        chance = engine.throw(position).chance(roll)
        replies = [move.position for move in engine.moves(position, roll)]
        reply = max(replies, key=lambda after: arbitrary(after)[0][position.turn])
        for seat, value in enumerate(by_the_book(engine, reply, rolls - 1)):
            total[seat] += chance * value
    return total


@pytest.mark.parametrize("rolls", [1, 2])
def test_chances_are_averages_by_the_true_odds_helping_hands_included(rolls):
    effort = search.EFFORT._replace(margins=(CERTAIN,) * (rolls - 1))
    game, rng = Game("duel", seed=5), Random(1)
    uneven = 0
    while not game.over:
        _, position, roll, moves = game.roll()
        if len(moves) > 1 and len(game.turns) % rolls**2 == 0:
            found = finish(
                search.search(DUEL, arbitrary, position, DUEL.results(position, roll), effort)
            )
            for move, chances in zip(moves, found, strict=True):
                assert chances == pytest.approx(by_the_book(DUEL, move.position, rolls), abs=2)
                uneven += DUEL.throw(move.position).chance(6) != 1 / 6
        game.play(rng.choice(moves))
    assert uneven


def positions_between_pauses(worth_of_tokens):
    counts = [0]

    def judge(position):
        counts[-1] += 1
        return (worth_of_tokens(position.tokens[0]),) * 4, False

    classic = engine_for(PRESETS["classic"].rules)
    for _ in search.search(classic, judge, BUSY, classic.results(BUSY, 1)):
        counts.append(0)
    return counts


def test_a_close_choice_is_searched_deeper_than_a_clear_one_within_the_budget():
    close = positions_between_pauses(lambda hand: 0)
    clear = positions_between_pauses(lambda hand: CERTAIN // 2 * (31 in hand))
    assert 4 * sum(clear) < sum(close) <= search.budget_for(BUSY)


def test_the_search_pauses_after_each_roll_that_it_looks_at():
    assert max(positions_between_pauses(lambda hand: 0)) <= 4 + 6 * 4
