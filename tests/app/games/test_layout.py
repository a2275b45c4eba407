from itertools import combinations, pairwise, product
from math import dist

import pytest

from ludo.app.games.layout import aimed_at, landing_at, layout_for
from ludo.app.games.registry import look_of
from ludo.engine.board import START, YARD
from ludo.engine.engines import engine_for
from ludo.engine.games import GAMES, all_boards, board_for
from ludo.engine.games.ludo import LUDO
from ludo.engine.rules import Rules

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


def test_a_tap_goes_to_the_nearest_movable_token_unless_it_hits_another():
    spots, movable = lay_out([[1, 3, 20], [8]]), [(0, 0), (0, 2)]
    assert aimed_at(centre_of(1, 8), spots, movable) == (1, 0)
    assert aimed_at(centre_of(0, 3), spots, movable) == (0, 1)
    assert aimed_at(centre_of(0, 4), spots, movable) == (0, 0)
    assert aimed_at(centre_of(0, 38), spots, movable) is None


def test_only_pairs_on_the_track_are_walls():
    hands, barriers = ((-1, -1, 4, 4), (52, 52, 56, 56)), engine_for(Rules(pairs="block")).barriers
    assert [barriers(hands, seat) for seat in (0, 1)] == [[4], []]


def test_a_tap_on_a_landing_spot_means_the_token_that_would_land_there():
    engine = engine_for(Rules())
    before = engine.opening((0, 2), 0)._replace(tokens=((1, 5, 13, 56), (), (56,) * 4, ()))
    moves, spots = engine.moves(before, 4), lay_out(before.tokens)

    def meant(progress, spots):
        found = landing_at(centre_of(0, progress), layout_for(LUDO), moves, spots)
        return [move.start for move in found]

    assert [meant(9, spots), meant(5, spots), meant(5, {}), meant(11, spots)] == [[5], [], [1], []]


def test_a_tap_on_a_standing_tokens_head_means_that_token():
    spots = lay_out([[6, 40]])
    x, y, _ = spots[0, 0]
    assert aimed_at((x, y - 0.8), spots, [(0, 1)]) == (0, 0)


EVERY_BOARD = pytest.mark.parametrize("board", all_boards(), ids=lambda b: f"{b.name}-{b.arms}")


@EVERY_BOARD
def test_a_stack_is_one_token_of_full_size(board):
    layout = layout_for(board)
    for progress in (START, board.last_track + 1, board.home):
        spots = layout.spots([[progress] * 4])
        assert set(spots.values()) == {(*layout.centre_of(0, progress), layout.alone)}


@EVERY_BOARD
def test_colours_on_one_square_stay_large_apart_and_on_the_board(board):
    layout = layout_for(board)
    for square, colours in product(range(board.arm), range(2, board.arms + 1)):
        places = [board.progress_at(seat, square) for seat in range(colours)]
        spots = layout.spots([[at, at] if at is not None else [] for at in places])
        stacks = {spot: seat for (seat, _), spot in spots.items()}
        assert len(stacks) == len(spots) / 2
        assert all(dist(a[:2], b[:2]) > 0.8 * a.scale for a, b in combinations(stacks, 2))
        for spot, seat in stacks.items():
            assert spot.scale >= 0.9 * layout.alone
            assert all(0.3 < at < layout.size - 0.3 for at in spot[:2])
            assert aimed_at(spot[:2], spots, spots)[0] == seat


@EVERY_BOARD
def test_every_way_round_is_unbroken_and_no_two_squares_overlap(board):
    layout, squares = layout_for(board), set()
    for seat in board.seats:
        way = [layout.centre_of(seat, progress) for progress in range(board.home + 1)]
        assert all(0.7 < dist(a, b) < 2 for a, b in pairwise(way))
        squares |= set(way)
    assert len(squares) == board.track_length + board.arms * (board.column + 1)
    assert min(dist(a, b) for a, b in combinations(squares, 2)) > 0.7
    assert all(0.4 < each < layout.size - 0.4 for point in squares for each in point)
    for seat in board.seats:
        assert min(dist(layout.centre_of(seat, YARD), at) for at in squares) > layout.shape.tray


@EVERY_BOARD
def test_a_lone_persons_yard_is_at_the_bottom_left_and_beside_its_start(board):
    for seat in board.seats:
        layout = layout_for(board, seat)
        x, y = yard = layout.centre_of(seat, YARD)
        assert x < layout.size / 2 < y
        assert min(board.seats, key=lambda s: dist(layout.centre_of(s, START), yard)) == seat


@EVERY_BOARD
def test_a_board_runs_the_way_that_its_players_know(board):
    track = [layout_for(board).centre_of(0, progress) for progress in range(board.last_track)]
    swept = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*track, track[0]]))
    assert (swept < 0) == (board.name in ("parchis", "american", "pachisi"))


def test_parchis_numbers_its_squares_as_real_boards_do():
    board = board_for("parchis")
    printed_number = look_of(board.name).printed_number
    starts = [printed_number(board, board.square_of(seat, START)) for seat in (3, 0, 1, 2)]
    assert (starts, printed_number(board, board.square_of(3, board.last_track))) == (
        [5, 22, 39, 56],
        68,
    )


@pytest.mark.parametrize("game", GAMES)
def test_no_count_in_the_centre_lies_on_another_stack(game):
    layout = layout_for(board_for(game))
    stacks = [
        (layout.centre_of(seat, progress), place)
        for seat in layout.board.seats
        for progress in (YARD, layout.board.home)
        if (place := layout.count_place(seat, progress))
    ]
    assert bool(stacks) != layout.board.goal_row
    edge = 0.4 * layout.alone
    for (x, y), (right, down) in stacks:
        count = x + edge * right, y + edge * down
        assert all(dist(count, other) > 1.5 * edge for other, _ in stacks if other != (x, y))
