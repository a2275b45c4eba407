"""A daily result, ready to copy."""

from ludo.app.progress.daily_dialog import ShareText, copy_text
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button


def panel(share: ShareText, _: Settings) -> Sheet:
    field = tag("textarea", share.text, readonly=True, rows=5, aria_label=tr("Share"))
    return Sheet(framed(share, tr("Share"), field, button(tr("Copy"), copy_text(), "primary")))
