"""Finding the day's puzzle, and noting each try at it."""

from ludo.app.coach import words
from ludo.app.coach.puzzle import Puzzle
from ludo.app.core.effects import Work
from ludo.app.core.model import Model, message_to
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.matches.match import PERSON, Match, Player
from ludo.app.progress.daily import rival_of
from ludo.app.progress.daily_dialog import Daily
from ludo.app.progress.daily_puzzle import Find, find_puzzle
from ludo.app.progress.trophies import TROPHIES, awarded
from ludo.app.storage.progress import Progress
from ludo.app.words.text import tr
from ludo.game import Game


class DailyPuzzle(Puzzle):
    name = "daily-puzzle"

    def __init__(self, day: str, find: Find) -> None:
        game, (_, position, roll, _), options = find
        rival = Player.computer(rival_of(day))
        players = {seat: Player(PERSON) if seat == position.turn else rival for seat in game.seats}
        self.day, self.match = day, Match(day, game, players, "duel", "", "seeded", 0)
        self.pose(position, roll, options)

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


@message_to(Daily)
def solve_daily(model: Model, dialog: Daily) -> None:
    dialog.refresh(model.vault)
    if not dialog.searching:
        dialog.searching = True
        model.say(tr("Setting up the puzzle…"))
        model.send(with_weights(Game("duel"), _search(dialog), _cannot_search()))


@message_to(Daily)
def _search(model: Model, dialog: Daily, meant: Daily) -> None:
    if dialog is meant:
        day = dialog.day
        model.do(Work(dialog, find_puzzle(day), lambda find: _pose_daily(day, find)))


@message_to(Daily)
def _pose_daily(model: Model, dialog: Daily, day: str, find: Find) -> None:
    dialog.searching = False
    if model.top is dialog:
        model.open(DailyPuzzle(day, find))


@message_to(Daily)
def _cannot_search(model: Model, dialog: Daily) -> None:
    dialog.searching = False
    model.send(toast(words.not_loaded()))
