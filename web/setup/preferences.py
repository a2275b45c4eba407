"""Settings, and moving everything to another device."""

from functools import partial

from ludo import __version__
from ludo.app.setup import moving
from ludo.app.setup.dialogs import Preferences
from ludo.app.setup.keeping import (
    set_language,
    set_skin,
    set_speed,
    set_switch,
    set_theme,
    set_volume,
)
from ludo.app.storage.backup import LARGEST_MEGABYTES
from ludo.app.storage.settings import LOUDEST, SKINS, Settings
from ludo.app.words.text import LANGUAGES, tr
from web.markup import Html, tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    explained,
    radios,
    section,
    select,
    sends,
    slider,
    switch,
)


def panel(dialog: Preferences, settings: Settings) -> Sheet:
    speeds = {
        "slow": tr("Slow"),
        "normal": tr("Medium"),
        "fast": tr("Fast"),
        "instant": tr("Instant"),
    }
    themes = {"auto": tr("Automatic"), "light": tr("Light"), "dark": tr("Dark")}
    skins = {skin: tr(name) for skin, name in SKINS.items()}
    languages = select({"auto": tr("Automatic"), **LANGUAGES}, settings.language, set_language)
    body = [
        radios("speed", tr("Speed"), speeds, settings.speed, set_speed),
        radios("skin", tr("Board"), skins, settings.skin, set_skin),
        radios("theme", tr("Theme"), themes, settings.theme, set_theme),
        switch(tr("Sound"), settings.sound, partial(set_switch, "sound")),
        slider(tr("Volume"), settings.volume, LOUDEST, set_volume) if settings.sound else None,
        switch(tr("Rivals' remarks"), settings.chatter, partial(set_switch, "chatter")),
        explained(
            switch(tr("Auto-roll"), settings.auto_roll, partial(set_switch, "auto_roll")),
            tr("The die rolls by itself on your turn."),
        ),
        tag("label.field", tr("Language"), languages),
        _data_section(dialog),
        tag("small", tr("Version {number}", number=__version__)),
    ]
    return Sheet(framed(dialog, tr("Settings"), body))


def _data_section(dialog: Preferences) -> Html:
    aside = [
        tag("small", tr("Some data could not be read and is kept aside.")),
        tag(
            "div.row",
            button(tr("Download it"), moving.download_aside()),
            button(tr("Delete"), moving.discard_aside(), "risky"),
        ),
    ]
    picker = tag(
        "input",
        type="file",
        accept=".json,application/json",
        hidden=True,
        data_limit=LARGEST_MEGABYTES * 1_000_000,
        **sends(moving.read_import(None)),
    )
    return section(
        tr("Your data"),
        tag("small", tr("Move your game, records and settings to another device as one file.")),
        tag(
            "div.row",
            button(tr("Export"), moving.export_all()),
            button(tr("Import"), moving.pick_import()),
            button(tr("Undo the import"), moving.undo_import()) if dialog.can_undo_import else None,
        ),
        picker,
        aside if dialog.has_data_aside else None,
    )
