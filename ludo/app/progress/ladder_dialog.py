"""The ladder's dialog, and challenging a rival."""

from ludo.app.core.effects import Focus
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.matches.match import LADDER
from ludo.app.progress.catching_up import ProgressDialog, start
from ludo.app.progress.ladder import duel_against, next_rung, open_rungs


class Ladder(ProgressDialog):
    name = "ladder"

    def open_in(self, model: Model) -> None:
        super().open_in(model)
        if next_rung(self.progress) and not model.unreadable:
            model.do(Focus(".primary", scroll_to="[aria-current]"))


@message
def challenge(model: Model, rival: str) -> None:
    if rival in open_rungs(model.vault.progress()):
        start(model, duel_against(rival, model.settings, LADDER))
