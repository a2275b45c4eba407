"""The trophies' dialog, and choosing a die."""

from ludo.app.core.model import Model, message_to
from ludo.app.progress.catching_up import ProgressDialog
from ludo.app.progress.trophies import Career, earned, open_dice
from ludo.app.storage.vault import Vault


class Trophies(ProgressDialog):
    name = "trophies"

    def refresh(self, vault: Vault) -> None:
        super().refresh(vault)
        self.records, self.history = vault.records(), vault.history().entries

    @property
    def career(self) -> Career:
        return Career(self.progress, self.records, self.history)


@message_to(Trophies)
def choose_die(model: Model, trophies: Trophies, die: str) -> None:
    if die in open_dice(len(earned(trophies.progress))):
        model.change_settings(die=die)
