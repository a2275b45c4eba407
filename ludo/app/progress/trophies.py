"""The trophies, and the dice that they open."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ludo.app.cast import CAST
from ludo.app.progress.document import Progress, with_names
from ludo.app.records import Records, TableKey
from ludo.app.text import later
from ludo.engine.rules import PRESETS
from ludo.formats.rules_code import rules_code

Measure = Callable[[Progress, Records], int]


class Trophy(NamedTuple):
    name: str
    task: str
    measure: Measure | None = None
    """None for a feat within one game, which `feats` looks for."""
    goal: int = 1


def _tables_won(records: Records) -> list[TableKey]:
    """Only a win without help starts a streak."""
    return [key for key, score in records.scores.items() if score.best_streak and key.rules]


def _won(rules: str = "", seats: int = 0, level: str = "") -> Measure:
    wanted = rules and rules_code(PRESETS[rules].rules), seats, level
    return lambda _, records: any(
        all(not wish or wish == fact for wish, fact in zip(wanted, key, strict=True))
        for key in _tables_won(records)
    )


def _presets_won(progress: Progress, records: Records) -> int:
    names = ("duel", "classic", "popular", "quick", "teams")
    return sum(_won(name)(progress, records) for name in names)


def _best_streak(_: Progress, records: Records) -> int:
    return max((score.best_streak for score in records.scores.values()), default=0)


def _games_finished(progress: Progress, records: Records) -> int:
    """The records leave out many kinds of game, but may reach further back."""
    return max(len(progress.counted), records.games)


def _rungs(progress: Progress, _: Records) -> int:
    return sum(rival in progress.beaten for rival in CAST)


TROPHIES: Final = {
    "first_win": Trophy(later("First win"), later("Beat the computer."), _best_streak),
    "hat_trick": Trophy(later("Hat trick"), later("Win three games in a row."), _best_streak, 3),
    "veteran": Trophy(later("Veteran"), later("Finish 50 games."), _games_finished, 50),
    "four_way": Trophy(
        later("Top of the table"), later("Win Classic against three rivals."), _won("classic", 4)
    ),
    "team": Trophy(later("Team spirit"), later("Win a game of Teams."), _won("teams")),
    "all_rounder": Trophy(
        later("All-rounder"), later("Win Duel, Classic, Popular, Quick and Teams."), _presets_won, 5
    ),
    "hunter": Trophy(later("Hunter"), later("Capture 12 tokens in one game.")),
    "double": Trophy(later("Double strike"), later("Capture two tokens in one turn.")),
    "doorstep": Trophy(
        later("On the doorstep"), later("Capture a token one roll from its home column.")
    ),
    "fortress": Trophy(later("Fortress"), later("Hold two blocks at once.")),
    "untouched": Trophy(later("Untouched"), later("Win with four tokens, none ever captured.")),
    "comeback": Trophy(later("Never give up"), later("Win from 60 squares behind.")),
    "photo_finish": Trophy(
        later("Photo finish"), later("Win with a rival's last token one roll from home.")
    ),
    "climber": Trophy(later("Climber"), later("Beat four rivals of the ladder."), _rungs, 4),
    "summit": Trophy(
        later("The summit"), later("Beat every rival of the ladder."), _rungs, len(CAST)
    ),
    "giant": Trophy(
        later("Giant slayer"), later("Beat Master, one against one."), _won(seats=2, level="master")
    ),
    "rated": Trophy(
        later("Rising star"), later("Reach a rating of 1000."), lambda p, _: p.rating, 1000
    ),
    "daily": Trophy(
        later("A fine day"),
        later("Win a daily game."),
        lambda p, _: sum(game.won and not game.assisted for game in p.daily_games.values()),
    ),
    "puzzler": Trophy(
        later("Sharp eye"),
        later("Solve five daily puzzles at the first try."),
        lambda p, _: sum(attempt.flawless for attempt in p.puzzles.values()),
        5,
    ),
    "family": Trophy(
        later("Game night"),
        later("Finish five games with the same people."),
        lambda p, _: max((family.games for family in p.families), default=0),
        5,
    ),
}


class Die(NamedTuple):
    name: str
    trophies: int
    """How many open it."""


PRIZE_DICE: Final = {
    "plain": Die(later("Plain"), 0),
    "ivory": Die(later("Ivory"), 3),
    "marble": Die(later("Marble"), 7),
    "starry": Die(later("Starry"), 12),
    "gold": Die(later("Gold"), 17),
}


def earned(progress: Progress) -> list[str]:
    return [name for name in TROPHIES if name in progress.trophies]


def open_dice(trophies: int) -> list[str]:
    return [name for name, die in PRIZE_DICE.items() if trophies >= die.trophies]


def awarded(progress: Progress, records: Records) -> Progress:
    """With every trophy whose goal is reached. None is ever taken back."""
    reached = (
        name
        for name, (_, _, measure, goal) in TROPHIES.items()
        if measure and name not in progress.trophies and measure(progress, records) >= goal
    )
    return progress._replace(trophies=with_names(progress.trophies, *reached))
