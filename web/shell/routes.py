"""Which panel draws which dialog. Each is imported when it is first shown."""

from importlib import import_module
from typing import Final

from ludo.app.core.model import Dialog
from ludo.app.storage.settings import Settings
from web.sheet import Sheet

PANELS: Final = {
    "setup": "setup.setup",
    "games": "setup.game_chooser",
    "seats": "table.seats",
    "table": "setup.players",
    "house-rules": "setup.rules_editor",
    "menu": "table.menu",
    "help": "table.help",
    "move-log": "table.move_log",
    "settings": "setup.preferences",
    "import": "setup.import_preview",
    "records": "coach.past_games",
    "results": "table.results",
    "share": "core.share",
    "dice": "table.dice_tally",
    "review": "coach.game_review",
    "puzzle": "coach.puzzle",
    "ladder": "progress.ladder",
    "daily": "progress.daily",
    "daily-puzzle": "progress.daily_puzzle",
    "share-text": "progress.share_text",
    "trophies": "progress.trophies",
    "tour": "coach.tour",
    "notice": "core.notice",
    "question": "core.notice",
    "stale": "table.stale",
    "held": "host.held",
    "crash": "table.crash",
}
ONLINE_PANELS: Final = ("lobby", "room", "invite", "reactions")


def sheet_for(dialog: Dialog, settings: Settings) -> Sheet:
    name = dialog.name
    module = f"web.friends.online.{name}" if name in ONLINE_PANELS else f"web.{PANELS[name]}"
    sheet: Sheet = import_module(module).panel(dialog, settings)
    return sheet
