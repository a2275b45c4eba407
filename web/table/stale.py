"""Another tab has taken the game over."""

from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Stale
from ludo.app.table.games import continue_saved
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(dialog: Stale, _: Settings) -> Sheet:
    text = tag("p", tr("The game has moved on in another tab, so it is stopped here."))
    take_over = button(tr("Play here"), continue_saved(), "primary")
    return Sheet(framed(dialog, tr("Playing in another tab"), text, take_over))
