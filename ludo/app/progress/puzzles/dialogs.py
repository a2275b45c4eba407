"""The day's puzzle and the puzzles without end: finding each, and noting how it went."""

from typing import Final

from ludo.app.coach import words
from ludo.app.coach.puzzle import Puzzle
from ludo.app.core.board_view import BoardView
from ludo.app.core.effects import Focus, Say, Stop, Work
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model, message_to
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.matches.match import Match
from ludo.app.matches.player import STAND_IN, Player
from ludo.app.progress import daily
from ludo.app.progress.puzzles.finding import HARDEST, Find, find_puzzle
from ludo.app.progress.trophies import TROPHIES, awarded
from ludo.app.storage.progress import HIGHEST_SKILL, Practice, Progress, day_number
from ludo.app.storage.vault import Vault
from ludo.app.words.text import tr
from ludo.game import Game

_WEEK: Final = (1, 2, 2, 3, 3, 4, 5)
"""The daily puzzle's level, from Monday to Sunday."""


def level_on(day: str) -> int:
    return _WEEK[day_number(day) % len(_WEEK)]


def level_for(practice: Practice) -> int:
    return 1 + practice.skill * HARDEST // (HIGHEST_SKILL + 1)


class SoughtPuzzle(Puzzle):
    """It opens at once, and is posed when the search has found it."""

    level = 1
    is_posed = is_sought = False

    def seek(self, model: Model, seed: int, level: int) -> None:
        self.is_sought = True
        model.send(with_weights(Game("duel"), _search(self, seed, level), _give_up(self)))
        self.level = self.level if self.is_posed else level

    def on_key(self, symbol: str) -> Message | None:
        return super().on_key(symbol) if self.is_posed else None

    def board(self, pointed: int | None) -> BoardView | None:  # type: ignore[override]
        return super().board(pointed) if self.is_posed else None


@message
def _search(model: Model, puzzle: SoughtPuzzle, seed: int, level: int) -> None:
    if puzzle in model.dialogs:
        search = Work(puzzle, find_puzzle(seed, level), lambda find: _pose_found(level, find))
        model.do(Stop(puzzle), search)


@message_to(SoughtPuzzle)
def _pose_found(model: Model, puzzle: SoughtPuzzle, level: int, find: Find) -> None:
    game, (_, position, roll, _), options = find
    me, rival = model.settings.me, Player.computer(STAND_IN)
    players = {seat: me if seat == position.turn else rival for seat in game.seats}
    puzzle.match = Match("", game, players, "duel", "", "seeded", 0)
    puzzle.pose(position, roll, options)
    if model.top is puzzle:
        model.do(*[Focus(".picks button")] * puzzle.is_posed, Say((), quote=".headline"))
    puzzle.level, puzzle.is_posed, puzzle.is_sought = level, True, False


@message
def _give_up(model: Model, puzzle: SoughtPuzzle) -> None:
    if puzzle in model.dialogs:
        model.close(puzzle)
        model.send(toast(words.not_loaded()))


class DailyPuzzle(SoughtPuzzle):
    name = "daily-puzzle"

    def __init__(self, day: str) -> None:
        self.day = day or daily.today()

    def open_in(self, model: Model) -> None:
        model.open(self)
        self.seek(model, daily.seed_of(self.day), level_on(self.day))

    def note(self, model: Model, miss: int | None = None, end: str = "") -> None:
        """Every try is stored at once, so a reload gives no second first try."""
        before, records = model.vault.progress(), model.vault.records()
        history = model.vault.history().entries

        def tried(progress: Progress) -> Progress | None:
            new = progress.after_try(self.day, miss, end)
            return new and awarded(new, records, history)

        model.vault.edit_progress(tried)
        for name in model.vault.progress().trophies:
            if name in TROPHIES and name not in before.trophies:
                model.send(toast(f"{tr('New trophy')}: {tr(TROPHIES[name].name)}"))


class EndlessPuzzle(SoughtPuzzle):
    name = "puzzles"

    def refresh(self, vault: Vault) -> None:
        self.practice = vault.progress().practice

    def seek_next(self, model: Model) -> None:
        self.number = self.practice.number
        self.seek(model, self.number, level_for(self.practice))

    def note(self, model: Model, miss: int | None = None, end: str = "") -> None:
        """Only the first try counts, in whichever tab it is made."""
        if (practice := model.vault.progress().practice).number == self.number:
            after = practice.after(solved=end == "solved")
            model.vault.edit_progress(lambda progress: progress._replace(practice=after))
        self.refresh(model.vault)


@message_to(EndlessPuzzle)
def another_puzzle(model: Model, puzzle: EndlessPuzzle) -> None:
    if puzzle.solved and not puzzle.is_sought:
        puzzle.seek_next(model)
