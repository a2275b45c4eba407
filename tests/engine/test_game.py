import pytest

from ludo import Game
from tests.support import play_randomly


@pytest.mark.parametrize(
    ("rules", "seats", "expected", "first"),
    [
        ("duel", None, (0, 2), 0),
        ("Classic", None, (0, 1, 2, 3), 1),
        ("classic", 2, (1, 3), 1),
        ("classic", 3, (0, 1, 3), 1),
        ("classic", [3, 0], (0, 3), 3),
        ("classic", 5, (0, 1, 2, 3, 4), 1),
        ("teams", 6, (0, 1, 2, 3, 4, 5), 1),
        ("parchis", None, (0, 1, 2, 3), 1),
    ],
)
def test_the_table_and_the_first_to_roll(rules, seats, expected, first):
    game = Game(rules, seats)
    assert (game.seats, game.position.turn) == (expected, first)


def test_any_seat_that_plays_may_roll_first_and_keeps_its_own_dice():
    game = Game("classic", [0, 1, 3], seed=1, first=3)
    assert (game.position.turn, game.roll().roll) == (3, Game("classic", [3, 0], 1).roll().roll)
    assert Game.from_record(game.to_record()).position.turn == 3
    for first in (2, True, 1.0, "1"):
        with pytest.raises(ValueError, match="does not play"):
            Game("classic", [0, 1, 3], first=first)


def test_rolling_twice_gives_one_roll():
    game = Game(seed=3)
    assert game.roll() is game.roll()
    assert len(game.record.steps) == 1


def test_only_an_offered_move_can_be_played():
    game = Game(seed=3)
    move = game.roll().moves[0]
    with pytest.raises(ValueError, match="not one of the moves"):
        game.play(move._replace(end=30))
    game.play(move)
    with pytest.raises(ValueError, match="roll before"):
        game.play(move)


def test_a_finished_game_takes_no_roll():
    with pytest.raises(ValueError, match="over"):
        play_randomly(Game("quick", seed=1)).roll()


def test_a_rewound_game_has_the_same_dice_to_come():
    game = play_randomly(Game("classic", seed=4), 90)
    again = game.rewound(40)
    assert (again.pending.roll, game.rewound(40, rolled=False).pending) == (
        game.turns[40].roll,
        None,
    )
    for turn in game.turns[40:]:
        assert again.roll().roll == turn.roll
        again.play(turn.move)
    assert again.position == game.position


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 5}, "does not follow from the seed"),
        ({"version": 4}, "version"),
        ({"first": 1}, "does not play"),
        ({"source": "hand"}, "no helping hands"),
    ],
)
def test_an_edited_record_is_refused(change, cause):
    record = play_randomly(Game("duel", seed=4), 50).to_record()
    with pytest.raises(ValueError, match=cause):
        Game.from_record(record | change)
