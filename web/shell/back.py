"""The browser's Back: it closes the top dialog or pauses, and otherwise leaves the page."""

from typing import Any, Final

import js

from ludo.app.table.menus import go_back
from web.browser import document, listen
from web.shell.page import Page

_OUR_ENTRY: Final = "ludo"


class BackButton:
    """Keeps one spare entry in the history. A Back that pauses uses it up for good, so pressing
    on always gets out."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._fragment = js.location.hash
        self._framed = js.ludoHost.parentFrame.framed  # A host page's history is its own.
        if not self._framed:
            listen(js.window, "popstate", self._pressed)
        listen(document, "cancel", self._pressed_over_dialog, capture=True)
        listen(document, "close", self._reopen, capture=True)

    def catch_next_press(self) -> None:
        """For a gesture: browsers skip entries that a page adds without one."""
        if not self._framed and self._page.view.can_go_back and js.history.state != _OUR_ENTRY:
            self._fragment = js.location.hash
            js.history.pushState(_OUR_ENTRY, "")

    def _pressed(self, _event: Any) -> None:
        before = self._page.view
        if js.location.hash != self._fragment:
            return  # A link was followed.
        if not before.can_go_back:
            js.history.back()
            return
        self._page.send(go_back())
        if before.dialogs:
            self.catch_next_press()

    def _pressed_over_dialog(self, event: Any) -> None:
        """Android sends Back to the dialog. File pickers send this event too."""
        top = self._page.screen.dialogs.top
        if top and event.target == top.element:
            event.preventDefault()
            if top.dialog.dismissable:
                self._page.send(go_back())
            else:
                js.history.back()

    def _reopen(self, event: Any) -> None:
        """The browser may close a dialog in spite of us, while the model still shows it."""
        top = self._page.screen.dialogs.top
        if top and event.target == top.element and not top.element.open:
            top.element.showModal()
