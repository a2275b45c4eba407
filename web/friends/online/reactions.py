"""The few things that players can say to each other."""

from ludo.app.friends.online.actions import send_reaction
from ludo.app.friends.online.session import REACTIONS, Reactions
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.sheet import Sheet, framed
from web.widgets import button


def panel(dialog: Reactions, _: Settings) -> Sheet:
    choices = (button(tr(words), send_reaction(n)) for n, words in enumerate(REACTIONS))
    return Sheet(framed(dialog, tr("Say something"), choices), first_focus=".body button")
