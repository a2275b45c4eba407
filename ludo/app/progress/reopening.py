"""A finished game with a real die goes on, once Undo takes its last entry back."""

from ludo.app.core.model import Model
from ludo.app.host import reports as host
from ludo.app.matches.match import Match
from ludo.app.progress.uncounting import uncounted
from ludo.app.storage.family import Family


def reopen(model: Model, match: Match) -> None:
    """Call it before the undo is saved: a page that closes in between counts the game anew."""
    model.close_all()
    if entry := model.vault.history().find(match.id):
        score = Family.of(entry.open())  # As it was counted: a seat may since have changed hands.
        model.vault.edit_progress(lambda progress: uncounted(progress, entry.id, score))
        model.vault.forget_game(entry.id)
    host.report_start(model, match)
