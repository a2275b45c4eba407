"""What the player sees when something has gone wrong."""

import traceback
from typing import TYPE_CHECKING, Final

import js

from ludo.app.store import SetAside
from ludo.app.text import later, tr
from web.browser import document, log_cause
from web.dialogs import Notice, Panel
from web.markup import Content, tag
from web.panels.setup import SetupPanel
from web.widgets import button

if TYPE_CHECKING:
    from web.app import App

_UNREADABLE: Final = {
    "game": later("Your saved game could not be opened"),
    "settings": later("Your settings could not be opened"),
    "records": later("Your records could not be opened"),
    "history": later("Your past games could not be opened"),
}


def set_aside_notice(app: "App", problem: SetAside) -> Notice:
    log_cause(problem.cause)
    newer = tr("The data comes from a newer version of the game.")
    return Notice(
        app,
        tr(_UNREADABLE[problem.key]),
        newer if problem.too_new else tr("The data is damaged."),
        tr("It is kept aside, and you can download it in Settings. Nothing else is affected."),
    )


class StalePanel(Panel):
    name = "stale"
    dismissable = False

    def title(self) -> Content:
        return tr("Open in another tab")

    def body(self) -> Content:
        return tag("p", tr("The game has moved on in another tab, so it is stopped here."))

    def footer(self) -> Content:
        return button(tr("Play here"), "take_over", "primary")

    def do_take_over(self) -> None:
        self.app.continue_saved()


class CrashPanel(Notice):
    name = "crash"
    dismissable = False

    def footer(self) -> Content:
        return [button(tr("New game"), "start_over"), button(tr("Continue"), "carry_on", "primary")]

    def do_carry_on(self) -> None:
        self.app.continue_saved()

    def do_start_over(self) -> None:
        self.do_close()
        self.app.dialogs.open(SetupPanel(self.app))


def report_crash(app: "App", error: Exception) -> None:
    """Drops the screen's state, which may be half changed. The save is the game."""
    js.console.error("".join(traceback.format_exception(error)))
    document.body.dataset.phase = "error"
    app.clear_table()
    comfort = tr("Your game is saved up to the last roll, and you can carry on from there.")
    app.dialogs.open(CrashPanel(app, tr("Something went wrong"), comfort), unasked=True)
