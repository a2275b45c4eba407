"""A link, ready to copy."""

from typing import TYPE_CHECKING

import js

from ludo.app.text import tr
from web.dialogs import Panel
from web.markup import Content, tag
from web.widgets import button, explained

if TYPE_CHECKING:
    from web.app import App


class SharePanel(Panel):
    name = "share"

    def __init__(self, app: "App", link: str) -> None:
        super().__init__(app)
        self._link = link

    def title(self) -> Content:
        return tr("Share")

    def body(self) -> Content:
        field = tag("input", type="text", value=self._link, readonly=True, dir="ltr")
        note = tr("Everything is in the link itself. Nothing is sent to a server.")
        return explained(tag("label.field", tr("Link"), field), note)

    def footer(self) -> Content:
        return button(tr("Copy link"), "copy", "primary")

    def do_copy(self) -> None:
        toast = self.app.dialogs.toast
        self.element.querySelector("input").select()
        # Unlike the clipboard API, this works in frames without a permission.
        if js.document.execCommand("copy"):
            toast(tr("Link copied."))
        else:
            toast(tr("The link is selected. Copy it from there."))
