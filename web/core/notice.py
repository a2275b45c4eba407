"""A notice, or a question with one way to agree."""

from ludo.app.core.talking import agree, close
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Notice, Question
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(notice: Notice, _: Settings) -> Sheet:
    text = tag("div.stack.description", (tag("p", line) for line in notice.lines))
    buttons = [button(tr("OK"), close(), "primary")]
    if isinstance(notice, Question):
        buttons = [button(tr("Cancel"), close()), button(notice.yes, agree(), "primary")]
    return Sheet(framed(notice, notice.title, text, buttons), role="alertdialog")
