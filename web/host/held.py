"""The host page's hold, which only the host can lift."""

from ludo.app.host.orders import Held
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed


def panel(dialog: Held, _: Settings) -> Sheet:
    text = tag("p.description", tr("The game will go on in a moment."))
    return Sheet(framed(dialog, tr("Paused"), text))
