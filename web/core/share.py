"""A link, ready to copy."""

from ludo.app.core.dialogs import Share
from ludo.app.core.talking import copy_link
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.formats.address import opens_only_here
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    explained,
)


def panel(share: Share, _: Settings) -> Sheet:
    field = tag("input", type="text", value=share.link, readonly=True, dir="ltr")
    note = tr("Everything is in the link itself. Nothing is sent to a server.")
    if "#" not in share.link:
        note = tr("The portal can read this link, so names are left out.")
    elif opens_only_here(share.link):
        note = tr("This link opens only on this device.")
    body = explained(tag("label.field", tr("Link"), field), note)
    return Sheet(framed(share, tr("Share"), body, button(tr("Copy link"), copy_link(), "primary")))
