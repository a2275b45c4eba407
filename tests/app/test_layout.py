from itertools import combinations, pairwise
from math import dist

import pytest

from ludo.app.layout import aimed_at, blocks, layout_for
from ludo.engine.board import LUDO

centre_of, lay_out = layout_for(LUDO).centre_of, layout_for(LUDO).spots


@pytest.mark.parametrize(
    ("progress", "cell"), [(0, (6, 13)), (8, (2, 8)), (50, (7, 14)), (51, (7, 13)), (55, (7, 9))]
)
def test_cyans_way_round(progress, cell):
    assert centre_of(0, progress) == (cell[0] + 0.5, cell[1] + 0.5)


@pytest.mark.parametrize("seat", range(4))
def test_each_step_leads_to_a_new_neighbouring_square(seat):
    for way in (range(57), (50, 57, 0)):
        points = [centre_of(seat, progress) for progress in way]
        assert len(set(points)) == len(points)
        assert all(dist(a, b) < 1.5 for a, b in pairwise(points))


@pytest.mark.parametrize("count", range(2, 17))
def test_every_token_of_a_stack_has_an_uncovered_middle_that_picks_it(count):
    spots = lay_out([[LUDO.progress_at(seat, 8)] * len(range(seat, count, 4)) for seat in range(4)])
    assert len(spots) == count
    for a, b in combinations(spots.values(), 2):
        assert dist(a[:2], b[:2]) > a.scale / 2
    assert all(aimed_at(spot[:2], spots, spots) == token for token, spot in spots.items())


def test_a_tap_goes_to_the_nearest_movable_token_unless_it_hits_another():
    spots, movable = lay_out([[1, 3, 20], [8]]), [(0, 0), (0, 2)]
    assert aimed_at(centre_of(1, 8), spots, movable) == (1, 0)
    assert aimed_at(centre_of(0, 3), spots, movable) == (0, 1)
    assert aimed_at(centre_of(0, 4), spots, movable) == (0, 0)
    assert aimed_at(centre_of(0, 38), spots, movable) is None


def test_only_pairs_on_the_track_are_walls():
    assert blocks(LUDO, [[-1, -1, 4, 4], [52, 52, 56, 56]]) == [(0, 4)]


def test_a_tap_on_a_landing_spot_means_the_token_that_would_land_there():
    spots, movable = lay_out([[1, 5]]), [(0, 0), (0, 1)]
    landings = [(centre_of(0, 7), (0, 0)), (centre_of(0, 11), (0, 1))]
    assert aimed_at(centre_of(0, 7), spots, movable, landings) == (0, 0)
    assert aimed_at(centre_of(0, 7), spots, movable) == (0, 1)


def test_a_tap_on_a_standing_tokens_head_means_that_token():
    spots = lay_out([[6, 40]])
    x, y, _ = spots[0, 0]
    assert aimed_at((x, y - 0.8), spots, [(0, 1)]) == (0, 0)
