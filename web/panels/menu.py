"""The pause menu."""

from ludo.app.actions import games, host, menus
from ludo.app.model import Dialog
from ludo.app.settings import Settings
from ludo.app.text import tr
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    icon,
)


def panel(dialog: Dialog, _: Settings) -> Sheet:
    buttons = [
        button([icon("play"), tr("Resume")], host.resume(), "primary"),
        button([icon("new"), tr("New game")], games.new_game()),
        button([icon("help"), tr("Help")], menus.open_help()),
        button([icon("records"), tr("Records")], menus.open_records()),
        button([icon("dice"), tr("Dice")], menus.open_dice(False)),
        button([icon("settings"), tr("Settings")], menus.open_settings()),
    ]
    return Sheet(framed(dialog, tr("Paused"), buttons))
