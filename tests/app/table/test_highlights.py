from ludo.app.table.highlights import (
    biggest_capture,
    comeback,
    highlights,
    longest_chase,
    longest_run_of_sixes,
)
from tests.support import finished_match, match_at, play_from, position


def played(where, *steps, **settings):
    """Each step is a roll and the progress of the token that plays it."""
    match = match_at(where, **settings)
    for roll, start in steps:
        match.game.enter_roll(roll)
        play_from(match, start)
    return match.game


def test_a_chase_follows_one_token_until_it_is_out_of_reach():
    # Green's progress 27 is cyan's 1.
    steps = [(1, 3), (1, 27), (1, 4), (1, 28), (5, 5), (1, 29), (5, 10), (1, 30), (1, 15)]
    game = played(position([3], None, [27]), *steps)
    assert (longest_chase(game, 0), longest_chase(game, 2)) == (4, 0)


def test_the_biggest_capture_and_the_run_of_sixes_name_who_rolled():
    game = played(position([], None, [44, 2], turn=2), (1, 2), (6, -1), (6, 0), (2, 6), (1, 44))
    assert (longest_run_of_sixes(game), biggest_capture(game)) == ((2, 0), (0, 0))
    assert biggest_capture(played(position([7], None, [36]), (3, 7))) == (36, 0)


def test_two_sixes_are_no_highlight_but_three_are():
    match = match_at(position([1], None, [1]), rules="classic")
    for expected in ([], [], ["Rolled 3 sixes in a row."]):
        match.game.play(match.game.enter_roll(6).moves[-1])
        assert [text for _, _, text in highlights(match)] == expected


def test_a_comeback_counts_only_the_tokens_that_must_finish():
    where = position([], [50], [], [54, 40, 30], turn=1)
    assert comeback(played(where, (6, 50), rules="quick")) == 4


def test_a_long_game_has_two_highlights_about_its_own_seats():
    match = finished_match(rules="classic")
    found = highlights(match)
    assert len({title for _, title, _ in found}) == 2
    assert {seat for seat, _, _ in found} <= set(match.game.seats)
