"""The pause menu."""

from ludo.app.games.names import rules_name
from ludo.app.host import reports as host
from ludo.app.progress import doors as progress
from ludo.app.storage.settings import Settings
from ludo.app.table import games, menus
from ludo.app.table.dialogs import Menu
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    icon,
)


def panel(dialog: Menu, _: Settings) -> Sheet:
    buttons = [
        button([icon("play"), tr("Resume")], host.resume(), "primary"),
        button([icon("new"), tr("New game")], games.new_game()),
        button([icon("help"), tr("Help")], menus.open_help()),
        button([icon("records"), tr("Records")], menus.open_records()),
        button([icon("trophy"), tr("Trophies")], progress.open_trophies()),
        button([icon("people"), tr("Players")], menus.open_seats()),
        button([icon("settings"), tr("Settings")], menus.open_settings()),
    ]
    rules = tag("small", rules_name(dialog.match.preset, dialog.match.title))
    return Sheet(framed(dialog, [tr("Paused"), " ", rules], buttons))
