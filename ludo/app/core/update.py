"""The one door through which the model changes. It reads the storage, and touches nothing."""

from typing import Final

from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import Effect, WarnInConsole, WriteStorage
from ludo.app.core.hooks import Hook
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.storage.store import Trouble
from ludo.app.words.text import later, tr

_UNREADABLE: Final = {
    "game": later("Your saved game could not be opened"),
    "settings": later("Your settings could not be opened"),
    "records": later("Your records could not be opened"),
    "history": later("Your past games could not be opened"),
    "progress": later("Your trophies and rating could not be opened"),
}

AFTER_UPDATE: Final = Hook[[Model], None]()
"""Brings a feature in line with the new state. It must be safe to repeat."""


def update(model: Model, sent: Message) -> list[Effect]:
    model.send(sent)
    dialogs = None
    while dialogs != model.dialogs:  # One step may open a dialog that another must know of.
        dialogs = model.dialogs.copy()
        AFTER_UPDATE.run(model)
        _explain_unreadable(model)
    effects, model.effects = model.effects, []
    if (vault := model.vault).has_writes:
        effects.insert(0, WriteStorage(lambda: (trouble := vault.flush()) and _warn_of(trouble)))
    return effects


@message
def _warn_of(model: Model, trouble: Trouble) -> None:
    denied = tr("This browser does not let the game save. You can still play.")
    full = tr("Storage is full, so the game cannot save. You can still play.")
    model.send(toast(denied if trouble == "denied" else full))


def _explain_unreadable(model: Model) -> None:
    while model.unreadable:
        problem = model.unreadable.pop(0)
        newer = tr("The data comes from a newer version of the game.")
        notice = Notice(
            tr(_UNREADABLE[problem.key]),
            newer if problem.too_new else tr("The data is damaged."),
            tr("It is kept aside, and you can download it in Settings. Nothing else is affected."),
        )
        model.do(WarnInConsole(problem.cause))
        model.open(notice, unasked=True)
