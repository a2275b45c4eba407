"""Each trophy against its sentence: what earns it, and what only nearly does."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import count

import pytest

from ludo.ai.thinking import finish
from ludo.app.matches.cast import CAST
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.progress.counting import Deeds, counted, deeds_of
from ludo.app.progress.feats import feats_in
from ludo.app.progress.standing import unread
from ludo.app.progress.trophies import TROPHIES, Career, awarded
from ludo.app.storage.history import Entry
from ludo.app.storage.progress import Progress
from ludo.app.storage.records import Records
from ludo.engine.games import PRESETS
from ludo.engine.presets import default_seats
from ludo.game import Game
from tests.support import play_randomly, position

IDS = map(str, count())


@cache
def _played(preset, seats, won):
    table = default_seats(PRESETS[preset], seats)
    games = (play_randomly(Game(preset, table, seed), seed=seed) for seed in count())
    return next(game for game in games if (game.seats[0] in game.winners) == won)


def game(rival="pip", preset="duel", seats=2, *, won=True, people=1, day=0, **more):
    played = _played(preset, seats, won)
    players = {
        seat: Player(PERSON) if place < people else Player.computer(rival)
        for place, seat in enumerate(played.seats)
    }
    match = Match(next(IDS), played, players, preset, "", "random", 0)
    if day:
        match = replace(match, dice="seeded", event=f"2027-01-{day:02}")
    return replace(match, **more)


def daily(rival, **more):
    """On a day of January on which that rival plays."""
    days = {"pip": 1, "bruno": 2, "sage": 3, "tom": 4, "dash": 5, "rusty": 6, "shelly": 7}
    return game(rival, day=days.get(rival, 8), **more)


def career(*matches):
    progress, records, history = Progress(), Records(), []
    for match in matches:
        records.count(match)
        history.append(Entry.of(match))
        progress = counted(progress, [finish(deeds_of(match))], records, history)
    return Career(progress, records, history)


def after(*matches):
    return career(*matches).progress.trophies


def finished(games):
    return counted(Progress(), [Deeds(str(number)) for number in range(games)], Records()).trophies


def rated(points):
    return awarded(Progress(rating=points), Records()).trophies


def puzzles(flawless):
    """Each is followed by a month of second tries."""
    progress = Progress()
    for number in range(30 * flawless):
        day = str(date(2026, 1, 1) + timedelta(number))
        if number % 30:
            progress = progress.after_try(day, miss=1)
        progress = progress.after_try(day, end="solved")
    return awarded(progress, Records()).trophies


def feats(rules, where, *steps):
    """A step is a roll and the token that plays it, or a position that the game has reached."""
    seats = [seat for seat, hand in enumerate(where.tokens) if hand]
    if isinstance(rules, str) and rules == "duel":
        rules = replace(PRESETS["duel"].rules, helping_hands=False)
    played = Game(rules, seats, _streams=None)
    played.position = where._replace(newcomers=played.position.newcomers)
    for step in steps:
        if len(step) > 2:
            played.position = step
            continue
        roll, start = step
        moves = played.enter_roll(*(roll if isinstance(roll, tuple) else [roll])).moves
        played.play([move for move in moves if move.start == start][-1])
    return finish(feats_in(played, 0))


def two(mine, theirs, **more):
    return position(mine, None, theirs, **more)


def hunt(captures):
    return feats("classic", two([], []), *[two([1], [29]), (2, 1)] * captures)


def win_after(where, step):
    return feats("classic", where, step, two([55, 56, 56, 56], []), (1, 55))


def presets(*names):
    return [game(preset=name, seats=4 if name == "teams" else 2) for name in names]


OTHERS = "classic", "popular", "quick", "teams"
RIVALS = list(CAST)
LAST = [55, 56, 56, 56]
LAPS = {"capture_first": True}
TEAM_WIN = position(LAST, [53, 56, 56, 56], [56] * 4, [], finished=(2,))

# The trophy, then ways to earn it, then ways to miss it.
CASES = {
    "first_win": (
        [lambda: after(game()), lambda: after(daily("pip"))],
        [
            lambda: after(game(won=False), game(assisted=True), game(dice="swapped")),
            lambda: after(daily("pip", won=False), daily("pip"), game(people=2)),
        ],
    ),
    "hat_trick": (
        [
            lambda: after(game("pip"), game("dash"), game("shelly")),
            lambda: after(game(), daily("tom"), game(won=False, people=2), game(preset="quick")),
            lambda: after(game(), game("tom"), game(assisted=True), game()),
        ],
        [
            lambda: after(game(), game(), game("tom", won=False), game()),
            lambda: after(game(), game(), daily("tom", won=False), game()),
            lambda: after(game(), game(assisted=True), game()),
            lambda: after(daily("tom"), daily("tom"), daily("tom")),
        ],
    ),
    "veteran": ([lambda: finished(50)], [lambda: finished(49)]),
    "four_way": (
        [lambda: after(game("pip", "classic", 4)), lambda: after(game("pip", "classic", 5))],
        [lambda: after(game("pip", "classic", 3), game("pip", "quick", 4))],
    ),
    "team": (
        [lambda: after(game("pip", "teams", 4)), lambda: after(game("pip", "teams", 6))],
        [lambda: after(game("pip", "teams", 4, won=False), game("pip", "popular", 4))],
    ),
    "all_rounder": (
        [lambda: after(game(), *presets(*OTHERS)), lambda: after(daily("pip"), *presets(*OTHERS))],
        [lambda: after(*presets(*OTHERS)), lambda: after(game(), *presets(*OTHERS[1:]))],
    ),
    "hunter": ([lambda: hunt(12)], [lambda: hunt(11)]),
    "double": (
        [
            lambda: feats("duel", two([1], [29, 31]), (2, 1), (2, 3)),
            lambda: feats("classic", two([1], [29, 29]), (2, 1)),
        ],
        [lambda: feats("classic", two([1], [29, 31, 5]), (2, 1), (1, 5), (2, 3))],
    ),
    "doorstep": (
        [
            lambda: feats("duel", two([17], [45]), (2, 17)),
            lambda: feats("nigerian", two([12], [41]), ((1, 2), 12)),
            lambda: feats("parchis", two([22], [1, 2, 3, 57]), (1, 22)),
        ],
        [
            lambda: feats("duel", two([17], [44]), (1, 17)),
            lambda: feats(LAPS, two([17], [45], closed=(0, 2)), (2, 17)),
        ],
    ),
    "fortress": (
        [
            lambda: feats("duel", two([3, 5, 10, 10], []), (2, 3)),
            lambda: feats("parchis", two([3, 5, 10, 10], []), (2, 3)),
        ],
        [lambda: feats("classic", two([3, 5, 10, 10], []), (2, 3))],
    ),
    "untouched": (
        [lambda: win_after(two([3], [26], turn=2), (2, 26))],
        [
            lambda: win_after(two([3], [26], turn=2), (3, 26)),
            lambda: feats("quick", two([55], []), (1, 55)),
        ],
    ),
    "comeback": (
        [lambda: win_after(two([1], [11, 50]), (1, 1))],
        [lambda: win_after(two([1], [10, 50]), (1, 1))],
    ),
    "photo_finish": (
        [
            lambda: feats("duel", two(LAST, [50, 56, 56, 56]), (1, 55)),
            lambda: feats("teams", TEAM_WIN, (1, 55)),
            lambda: feats("german", two([39, 41, 42, 43], [38, 41, 42, 43]), (1, 39)),
            lambda: feats("danish", two(LAST, [45, 56, 56, 56]), (1, 55)),
            lambda: feats("nigerian", two([53, 56, 56, 56], [45, 56, 56, 56]), ((1, 2), 53)),
        ],
        [
            lambda: feats("duel", two(LAST, [49, 56, 56, 56]), (1, 55)),
            lambda: feats("duel", two(LAST, [55, 55, 56, 56]), (1, 55)),
        ],
    ),
    "climber": (
        [
            lambda: after(*map(game, RIVALS[:4])),
            lambda: after(*map(game, RIVALS[:3]), daily("tom")),
        ],
        [lambda: after(*map(game, RIVALS[:3]), daily("pip"), game("tom", "quick"))],
    ),
    "summit": (
        [lambda: after(*map(game, RIVALS)), lambda: after(*map(daily, RIVALS))],
        [lambda: after(*map(game, RIVALS[1:]), game(assisted=True))],
    ),
    "giant": (
        [lambda: after(game("sage", "classic")), lambda: after(daily("sage"))],
        [lambda: after(game("sage", "teams", 4), game("vera"), daily("sage", assisted=True))],
    ),
    "rated": ([lambda: rated(1000)], [lambda: rated(999)]),
    "daily": (
        [lambda: after(daily("pip"))],
        [lambda: after(game(), daily("pip", assisted=True), daily("pip"))],
    ),
    "puzzler": ([lambda: puzzles(5)], [lambda: puzzles(4)]),
    "family": (
        [lambda: after(*(game(people=2) for _ in range(5)))],
        [lambda: after(*(game(people=2) for _ in range(4)), game("pip", "quick", 4, people=3))],
    ),
}


@pytest.mark.parametrize("trophy", TROPHIES)
def test_a_trophy_is_earned_as_its_sentence_says(trophy):
    enough, too_little = CASES[trophy]
    assert [trophy in earn() for earn in enough] == [True] * len(enough)
    assert [trophy in earn() for earn in too_little] == [False] * len(too_little)


def test_the_meter_of_wins_in_a_row_shows_the_run_that_is_alive():
    measure = TROPHIES["hat_trick"].measure
    assert measure(career(game(), game("tom"))) == 2
    assert measure(career(game(), game("tom"), game(won=False), game())) == 1


def test_games_that_version_1_counted_bring_what_they_had_earned_once():
    family = [game(people=2), game(people=2, handed_over=(0,), assisted=True)]
    matches = [game(), daily("sage"), game("tom"), *family]
    right, records, history = career(*matches)
    assert {"hat_trick", "giant", "untouched"} <= set(right.trophies)
    stored = right._replace(trophies=()).to_json() | {"version": 1}
    stored["families"][0]["members"][0]["wins"] = 2
    old = Progress.from_json(stored)
    found = [finish(deeds_of(match)) for match in matches]
    assert unread(old, history) == history
    new = counted(old, found, records, history)
    assert set(new.trophies) == set(right.trophies)
    assert new._replace(trophies=right.trophies) == right._replace(ladder=right.beaten)
    assert (unread(new, history), counted(new, found, records, history)) == ([], None)
