"""Links. A shared game lives in its dialog only, and never reaches the store."""

from typing import TYPE_CHECKING

import js
from pyodide.ffi import JsException

from ludo.app.links import LinkError, game_link, open_link
from ludo.app.match import Match
from ludo.app.rule_sets import RuleSet
from ludo.app.text import tr
from web.browser import link_with, log_cause
from web.dialogs import Notice
from web.panels.share import SharePanel

if TYPE_CHECKING:
    from web.app import App


def share(app: "App", match: Match) -> None:
    try:
        app.dialogs.open(SharePanel(app, link_with(game_link(match))))
    except LinkError as error:
        app.dialogs.open(Notice(app, tr("Share"), str(error)))


def follow(app: "App", page: str, fragment: str) -> bool:
    """False if the fragment holds no link of ours."""
    try:
        shared = open_link(fragment)
    except LinkError as error:
        log_cause(error.__cause__)
        _make_way(app, page)
        app.dialogs.open(Notice(app, tr("This link cannot be opened"), str(error)))
        return True
    if shared is None:
        return False
    _make_way(app, page)
    if isinstance(shared, RuleSet):
        from web.panels.house_rules import open_shared_rules

        open_shared_rules(app, shared)
    else:
        from web.coach.review import ReviewPanel

        if already_open := app.dialogs.find(ReviewPanel.name):
            app.dialogs.close(already_open)
        app.dialogs.open(ReviewPanel(app, shared))
    return True


def _make_way(app: "App", page: str) -> None:
    try:
        js.history.replaceState(None, "", page)
    except JsException:
        js.location.hash = ""  # A sandboxed frame may not rewrite its address.
    stack = app.dialogs.stack
    editor = app.dialogs.find("house-rules")  # It stays, since it may hold a person's work.
    for panel in stack[stack.index(editor) + 1 if editor else 1 :][:1]:
        app.dialogs.close(panel)
