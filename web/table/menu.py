"""The pause menu."""

from ludo.app.games.names import game_name
from ludo.app.setup.keeping import open_settings
from ludo.app.storage.settings import Settings
from ludo.app.table import games, menus
from ludo.app.table.dialogs import Menu
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.table.doors import MENU_DOORS
from web.widgets import (
    button,
    icon,
)


def panel(dialog: Menu, _: Settings) -> Sheet:
    buttons = [
        button([icon("play"), tr("Resume")], menus.resume(), "primary"),
        button([icon("new"), tr("New game")], games.new_game()),
        button([icon("help"), tr("Help")], menus.open_help()),
        *(button([icon(door.picture), tr(door.label)], door.message) for door in MENU_DOORS.run()),
        button([icon("people"), tr("Players")], menus.open_seats()),
        button([icon("settings"), tr("Settings")], open_settings()),
    ]
    rules = tag("small", game_name(dialog.match))
    return Sheet(framed(dialog, [tr("Paused"), " ", rules], buttons))
