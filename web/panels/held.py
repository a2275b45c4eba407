"""The host page's hold, which only the host can lift."""

from ludo.app.model import Dialog
from ludo.app.settings import Settings
from ludo.app.text import tr
from web.markup import tag
from web.sheet import Sheet, framed


def panel(dialog: Dialog, _: Settings) -> Sheet:
    text = tag("p.description", tr("The game will go on in a moment."))
    return Sheet(framed(dialog, tr("Paused"), text))
