"""A few lines to read."""

from ludo.app.core.dialogs import Notice
from ludo.app.core.talking import close
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import Content, tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(notice: Notice, _: Settings) -> Sheet:
    return notice_sheet(notice, button(tr("OK"), close(), "primary"))


def notice_sheet(notice: Notice, buttons: Content) -> Sheet:
    text = tag("div.stack.description", (tag("p", line) for line in notice.lines))
    return Sheet(framed(notice, notice.title, text, buttons), role="alertdialog")
