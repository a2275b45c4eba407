"""What a panel returns, and the frame that all dialogs share."""

from typing import NamedTuple

from ludo.app.core.model import Dialog
from ludo.app.core.talking import close
from ludo.app.words.text import tr
from web.markup import Content, Html, join, tag
from web.widgets import icon_button

BOARD_EASEL = tag("div.easel", tag("div.board", data_own=True))
"""Holds a dialog's own board. Drawing leaves the contents of a `data-own` element alone."""
VOICE = tag("div.live.unseen", role="log", data_own=True)


class Sheet(NamedTuple):
    markup: Html
    classes: str = ""
    first_focus: str = ".primary"
    """Where the focus starts, if that is there and in view; else it starts on the heading."""
    role: str = "dialog"


def framed(dialog: Dialog, title: Content, body: Content, footer: Content = None) -> Html:
    closer = icon_button("close", tr("Close"), close(), "plain") if dialog.dismissable else None
    contents = join(body)
    has_controls = any(control in contents for control in ("<button", "<input", "<select"))
    return join(
        tag("header", tag("h2", title, tabindex=-1), closer),
        # A keyboard can scroll only what it can reach.
        tag("div.body", contents, tabindex=None if has_controls else 0),
        tag("footer", footer) if footer else None,
        VOICE,
    )
