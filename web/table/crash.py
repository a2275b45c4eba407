"""The way on after an unexpected exception."""

from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Crash
from ludo.app.table.games import continue_saved, open_setup
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(dialog: Crash, _: Settings) -> Sheet:
    comfort = tr("Your game is saved up to the last roll, and you can carry on from there.")
    buttons = [
        button(tr("New game"), open_setup("")),
        button(tr("Continue"), continue_saved(), "primary"),
    ]
    markup = framed(dialog, tr("Something went wrong"), tag("p.description", comfort), buttons)
    return Sheet(markup, role="alertdialog")
