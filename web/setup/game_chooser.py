"""Every game, by its board and one line."""

from typing import Final

from ludo.app.games.names import GAME_BLURBS, GAME_NAMES
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.setup.dialogs import GameChooser
from ludo.app.setup.title import choose_rules, open_house_rules
from ludo.app.storage.settings import Settings
from ludo.app.words.text import language, tr
from ludo.engine.games import PRESETS
from web.art.scene import thumbnail
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button, icon

_OWN_GAMES: Final = {"de": "german", "da": "danish", "es": "parchis"}
"""By language: the game that is listed first."""


def panel(dialog: GameChooser, settings: Settings) -> Sheet:
    own = _OWN_GAMES.get(language())
    presets = dict(sorted(PRESETS.items(), key=lambda named: named[0] != own))
    if settings.custom != Settings().custom:
        presets[CUSTOM] = settings.custom.preset
    games = [
        button(
            [
                thumbnail(preset),
                tag(
                    "span", tag("b", tr(GAME_NAMES[name])), " ", tag("small", tr(GAME_BLURBS[name]))
                ),
            ],
            choose_rules(name),
            "entry",
            id=f"game-{name}",
            aria_pressed=str(name == settings.rules).lower(),
        )
        for name, preset in presets.items()
    ]
    editor = button([icon("settings"), tr("House rules")], open_house_rules())
    return Sheet(framed(dialog, tr("Game"), games, editor), first_focus="[aria-pressed=true]")
