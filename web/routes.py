"""Which panel draws which dialog. Each is imported when it is first shown."""

from importlib import import_module
from typing import Final

from ludo.app.model import Dialog
from ludo.app.settings import Settings
from web.sheet import Sheet

PANELS: Final = {
    "setup": "setup",
    "games": "games",
    "seats": "seats",
    "table": "players",
    "house-rules": "house_rules",
    "menu": "menu",
    "help": "help",
    "move-log": "log",
    "settings": "settings",
    "import": "importing",
    "records": "records",
    "results": "results",
    "share": "share",
    "dice": "dice",
    "review": "review",
    "puzzle": "puzzle",
    "ladder": "ladder",
    "daily": "daily",
    "daily-puzzle": "daily_puzzle",
    "share-text": "share_text",
    "trophies": "trophies",
    "tour": "tour",
    "notice": "notice",
    "question": "notice",
    "stale": "stale",
    "held": "held",
    "crash": "crash",
}
ONLINE_PANELS: Final = ("lobby", "room", "invite", "reactions")


def sheet_for(dialog: Dialog, settings: Settings) -> Sheet:
    name = dialog.name
    module = f"web.online.{name}" if name in ONLINE_PANELS else f"web.panels.{PANELS[name]}"
    sheet: Sheet = import_module(module).panel(dialog, settings)
    return sheet
