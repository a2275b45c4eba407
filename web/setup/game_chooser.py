"""Every game, by its board and one line."""

from ludo.app.games.names import offers
from ludo.app.games.registry import look_of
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


def panel(dialog: GameChooser, settings: Settings) -> Sheet:
    own = [name for name in PRESETS if language() in look_of(PRESETS[name].rules.board).languages]
    presets, offered = {name: PRESETS[name] for name in (*own, *PRESETS)}, offers()
    if settings.custom != Settings().custom:
        presets[CUSTOM] = settings.custom.preset
    games = [
        button(
            [
                thumbnail(preset),
                tag(
                    "span",
                    tag("b", tr(offered[name].name)),
                    " ",
                    tag("small", tr(offered[name].blurb)),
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
