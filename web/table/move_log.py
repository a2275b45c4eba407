"""The move log in full sentences."""

from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import MoveLog
from ludo.app.table.narration import log_line
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    log_entry,
)


def panel(log: MoveLog, _: Settings) -> Sheet:
    lines = [log_line(log.match, turn, with_roll=True) for turn in reversed(log.match.game.turns)]
    body = [tag("p", tr("Nobody has rolled yet."))]
    if lines:
        order = tag("small", tr("The latest roll is at the top."))
        body = [order, tag("ol.moves", map(log_entry, lines))]
    return Sheet(framed(log, tr("Move log"), body))
