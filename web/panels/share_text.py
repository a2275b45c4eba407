"""A daily result, ready to copy."""

from ludo.app.actions.daily import ShareText, copy_text
from ludo.app.settings import Settings
from ludo.app.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button


def panel(share: ShareText, _: Settings) -> Sheet:
    field = tag("textarea", share.text, readonly=True, rows=5, aria_label=tr("Share"))
    return Sheet(framed(share, tr("Share"), field, button(tr("Copy"), copy_text(), "primary")))
