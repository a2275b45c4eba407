import pytest

from ludo.ai import master
from ludo.ai.thinking import finish
from ludo.app.matches.cast import CAST
from ludo.app.progress.daily import daily_match, day_of, rival_of
from ludo.app.progress.daily_puzzle import find_puzzle
from ludo.app.storage.progress import MOST_DAYS, DailyResult, Progress
from ludo.app.storage.settings import Settings

DAYS = [f"2027-01-{day:02}" for day in range(1, 17)]


def test_the_daily_game_owes_nothing_to_the_settings():
    odd = Settings(rules="teams", level="master", own_die=True, first_roller="random")
    usual, other = daily_match(DAYS[0], Settings()), daily_match(DAYS[0], odd)
    assert (usual.game.record, usual.players) == (other.game.record, other.players)
    assert (usual.game.seed, usual.players[2].character) == (20270101, "pip")
    assert set(map(rival_of, DAYS[:8])) <= set(CAST)
    assert len(set(map(rival_of, DAYS[:8]))) == 8


def test_a_rematch_is_the_same_daily_game_and_swapped_dice_are_not():
    match = daily_match(DAYS[0], Settings())
    again = match.rematch(first_roller="random")
    assert (again.event, again.dice, again.game.record) == (DAYS[0], "seeded", match.game.record)
    assert day_of(match.with_swapped_dice()) is None


@pytest.mark.parametrize("day", DAYS)
def test_a_puzzle_has_one_clearly_best_move(day):
    _, decision, options = finish(find_puzzle(day))
    grades = [options.grade(index) for index in options.ranking]
    assert (options.moves, grades[0], len(grades) > 2) == (decision.moves, "best", True)
    assert set(grades[1:]) <= {"mistake", "blunder"}


def test_a_puzzle_is_the_same_whatever_was_thought_about_before():
    forwards = [finish(find_puzzle(day))[1:] for day in DAYS[:5]]
    master._judge_among.cache_clear()
    assert [finish(find_puzzle(day))[1:] for day in DAYS[4::-1]] == forwards[::-1]
    assert len({decision.position for decision, _ in forwards}) == 5


def test_only_the_latest_days_are_kept_and_those_that_count_for_a_trophy():
    progress = Progress()
    days = [f"{year}-01-01" for year in range(2000, 2003 + MOST_DAYS)]
    for day in days:
        progress = progress.after_try(day, end="solved" if day == days[1] else "shown")
        progress = progress.after_daily(day, DailyResult("pip", day == days[1], False, 0, 0, 0))
    kept = Progress.from_json(progress.to_json())
    assert list(kept.puzzles) == list(kept.daily_games) == [days[1], *days[4:]]
