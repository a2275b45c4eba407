"""The move log in full sentences."""

from typing import TYPE_CHECKING

from ludo.app.match import Match
from ludo.app.text import tr
from web.dialogs import Panel
from web.hud import log_entry
from web.markup import Content, tag

if TYPE_CHECKING:
    from web.app import App


class LogPanel(Panel):
    name = "move-log"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match

    def title(self) -> Content:
        return tr("Move log")

    def body(self) -> Content:
        turns = self._match.game.turns[::-1]
        if not turns:
            return tag("p", tr("Nobody has rolled yet."))
        return [
            tag("small", tr("The latest roll is at the top.")),
            tag("ol.moves", (log_entry(self._match, turn, spoken=True) for turn in turns)),
        ]
