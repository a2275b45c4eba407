"""A stack of native modal dialogs, each showing one Panel, and messages that pass by."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

import js

from ludo.app.text import tr
from web.browser import Clock, Element, by_id, document, focus, listen
from web.markup import Content, join, tag
from web.widgets import button, icon_button

if TYPE_CHECKING:
    from web.app import App

_KEPT_ANNOUNCEMENTS: Final = 24
_SETTLING_MS: Final = 900
"""How long a dialog that came by itself ignores taps, which were meant for the game."""
_TOAST_MS: Final = 3000
_TOAST_MS_PER_LETTER: Final = 45


class Panel:
    """A button with `data-do="x"` calls `do_x`; a changed form control calls `changed`."""

    name = "panel"
    """The dialog's id."""
    classes = ""
    dismissable = True
    element: Element = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def title(self) -> Content:
        raise NotImplementedError

    def body(self) -> Content:
        raise NotImplementedError

    def footer(self) -> Content:
        return None

    def changed(self, name: str, value: Any) -> None:
        """`value` is a bool for a switch, a File for a file picker, else text."""

    def closed(self) -> None:
        """Called once the dialog has gone, however that came about."""

    def attach(self) -> None:
        self.element = document.createElement("dialog")
        self.element.id, self.element.className = self.name, self.classes
        self.element.setAttribute("aria-labelledby", f"{self.name}-title")
        document.body.append(self.element)

    def detach(self) -> None:
        self.element.remove()

    def draw(self) -> None:
        footer = self.footer()
        closer = icon_button("close", tr("Close"), "close", "plain") if self.dismissable else None
        heading = tag("h2", self.title(), id=f"{self.name}-title", tabindex=-1)
        self.element.innerHTML = str(
            join(
                tag("header", heading, closer),
                tag("div.body", self.body()),
                tag("footer", footer) if footer else None,
                tag("div.live.unseen", role="log"),
            )
        )
        self.app.dialogs.raise_toast()
        body = self.element.querySelector(".body")
        if not body.querySelector("button, input, select"):
            body.tabIndex = 0  # So that a keyboard can scroll it.

    def redraw(self) -> None:
        """Draws again, keeping the scroll position and the focused control."""
        scrolled = self.element.querySelector(".body").scrollTop
        had_focus = self.element.contains(document.activeElement)
        focused = _signature(document.activeElement)
        self.draw()
        self.element.querySelector(".body").scrollTop = scrolled
        if had_focus:
            controls = self.element.querySelectorAll("button:enabled, input, select")
            same = (control for control in controls if _signature(control) == focused)
            focus(next(same, None) or self.first_focus())

    def first_focus(self) -> Element:
        dialog = self.element
        all_in_view = dialog.scrollHeight <= dialog.clientHeight
        return (all_in_view and dialog.querySelector(".primary")) or dialog.querySelector("h2")

    def do_close(self) -> None:
        self.app.dialogs.close(self)


def _signature(control: Element) -> list[str]:
    keys = ("data-do", "name") if control.localName == "select" else ("data-do", "name", "value")
    return [control.getAttribute(key) or "" for key in keys]


class Notice(Panel):
    name = "notice"

    def __init__(self, app: "App", title: str, *lines: Content) -> None:
        super().__init__(app)
        self._title, self._lines = title, lines

    def attach(self) -> None:
        # Notices can pile up, and ids must differ.
        if by_id(self.name):
            self.name = f"{self.name}-{len(self.app.dialogs.stack)}"
        super().attach()
        self.element.setAttribute("role", "alertdialog")
        self.element.setAttribute("aria-describedby", f"{self.name}-text")

    def title(self) -> Content:
        return self._title

    def body(self) -> Content:
        return tag("div.stack", (tag("p", line) for line in self._lines), id=f"{self.name}-text")

    def footer(self) -> Content:
        return button(tr("OK"), "close", "primary")


class Question(Notice):
    name = "question"

    def __init__(
        self, app: "App", title: str, text: Content, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(app, title, text)
        self._yes, self._then = yes, then

    def footer(self) -> Content:
        return [button(tr("Cancel"), "close"), button(self._yes, "agree", "primary")]

    def do_agree(self) -> None:
        self.do_close()
        self._then()


class Dialogs:
    def __init__(self) -> None:
        self.stack: list[Panel] = []
        self._game_voice = by_id("game").querySelector(".live")
        self._toast = document.createElement("div")
        self._toast.id = "toast"
        self._toast.hidden = True
        self._toast.setAttribute("aria-hidden", "true")
        document.body.append(self._toast)
        self._toast_clock = Clock()
        listen(document, "cancel", self._cancelled, capture=True)
        listen(document, "close", self._closed_by_browser, capture=True)

    @property
    def top(self) -> Panel | None:
        return self.stack[-1] if self.stack else None

    def find(self, name: str) -> Panel | None:
        return next((panel for panel in self.stack if panel.name == name), None)

    def open(self, panel: Panel, *, unasked: bool = False) -> None:
        covered = self.top
        panel.attach()
        self.stack.append(panel)
        panel.draw()
        element = panel.element
        # Back must pass a dialog that can't be closed, or it could never leave the page.
        element.setAttribute("closedby", "closerequest" if panel.dismissable else "none")
        if not element.open:
            element.showModal()
        if unasked:
            element.classList.add("settling")
            Clock().after(_SETTLING_MS, lambda: element.classList.remove("settling"))
        if covered:
            covered.element.classList.add("covered")
        if document.hasFocus():
            focus(element.querySelector("h2") if unasked else panel.first_focus())
        self.raise_toast()

    def close(self, panel: Panel) -> None:
        """Closes this panel and any above it."""
        while panel in self.stack:
            leaving = self.stack.pop()
            if self.stack:
                self.stack[-1].element.classList.remove("covered")
            leaving.element.close()
            leaving.detach()
            leaving.closed()
        self.raise_toast()
        top = self.top
        if top and document.hasFocus() and not top.element.contains(document.activeElement):
            focus(top.first_focus())

    def close_all(self) -> None:
        if self.stack:
            self.close(self.stack[0])

    def dismiss(self) -> None:
        if self.top and self.top.dismissable:
            self.top.do_close()

    def redraw(self) -> None:
        for panel in self.stack:
            panel.redraw()

    def say(self, *sentences: str) -> None:
        """Tells a screen reader. Only the top dialog can be heard while one is open."""
        voice = self.top.element.querySelector(".live") if self.top else self._game_voice
        voice.insertAdjacentHTML("beforeend", str(join(tag("p", each) for each in sentences)))
        for _ in range(voice.childElementCount - _KEPT_ANNOUNCEMENTS):
            voice.firstElementChild.remove()

    def toast(self, text: str) -> None:
        self._toast.textContent, self._toast.hidden = text, False
        self.raise_toast()
        self._toast_clock.cancel()
        self._toast_clock.after(_TOAST_MS + _TOAST_MS_PER_LETTER * len(text), self._hide_toast)
        self.say(text)

    def _hide_toast(self) -> None:
        self._toast.textContent, self._toast.hidden = "", True

    def raise_toast(self) -> None:
        """Nothing outside the top dialog can be drawn above it."""
        (self.top.element if self.top else document.body).append(self._toast)

    def forget_words(self) -> None:
        self._hide_toast()
        self._game_voice.replaceChildren()

    def _cancelled(self, event: Any) -> None:
        # A phone's back button. File pickers send this event too.
        if self.top and event.target == self.top.element:
            event.preventDefault()
            if self.top.dismissable:
                self.top.app.act(self.dismiss)
            else:
                js.history.back()

    def _closed_by_browser(self, event: Any) -> None:
        top = self.top
        if top and event.target == top.element and not top.element.open:
            top.element.showModal()
