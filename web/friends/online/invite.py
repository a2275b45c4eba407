"""The room's link and its QR code, for whoever wants to bring somebody else."""

from ludo.app.friends.online.session import Invite
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.friends.online import parts
from web.sheet import Sheet, framed


def panel(dialog: Invite, _: Settings) -> Sheet:
    body = parts.invitation(dialog.session)
    return Sheet(framed(dialog, tr("Invite somebody"), body), first_focus=".body button")
