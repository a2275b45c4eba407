"""The browser's Back: it closes the top dialog or pauses, and otherwise leaves the page."""

from typing import TYPE_CHECKING, Any, Final

import js

from web.browser import listen

if TYPE_CHECKING:
    from web.app import App

_OUR_ENTRY: Final = "ludo"


class BackButton:
    """Keeps one spare entry in the history. A Back that pauses uses it up for good, so pressing
    on always gets out."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._fragment = js.location.hash
        self._framed = js.ludoHost.parentFrame.framed  # A host page's history is its own.
        if not self._framed:
            listen(js.window, "popstate", self._pressed)

    def catch_next_press(self) -> None:
        """For a gesture: browsers skip entries that a page adds without one."""
        if not self._framed and self._app.has_way_back and js.history.state != _OUR_ENTRY:
            self._fragment = js.location.hash
            js.history.pushState(_OUR_ENTRY, "")

    def _pressed(self, _event: Any) -> None:
        app = self._app
        if js.location.hash != self._fragment:
            return  # A link was followed.
        if not app.has_way_back:
            js.history.back()
        elif app.dialogs.stack:
            app.act(app.dialogs.dismiss)
            self.catch_next_press()
        else:
            app.act(app.do_menu)
