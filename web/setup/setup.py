"""The title screen. The build puts it in the first screen, so that it works before Python does."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Final

from ludo.app.core.edition import edition
from ludo.app.core.messages import Message
from ludo.app.games.names import LEVEL_NAMES, name_at, offers, portrait_at
from ludo.app.matches.cast import LEVEL_RIVALS
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.setup import title as actions
from ludo.app.setup.dialogs import Setup
from ludo.app.setup.identity import open_me
from ludo.app.setup.keeping import open_settings
from ludo.app.setup.standing import MyStanding
from ludo.app.storage.settings import Settings
from ludo.app.table import games
from ludo.app.words.text import later, tr
from ludo.engine.games import PRESETS, board_for
from web.art.scene import scene, thumbnail
from web.markup import Content, Html, join, tag
from web.setup.doors import IN_TRAY, WAYS_ALONE, WAYS_TOGETHER
from web.setup.parts import early, figures, minutes, my_portrait
from web.sheet import VOICE, Sheet
from web.table.doors import Door
from web.widgets import button, icon, icon_button, portrait, sends

_scene: Final = cache(scene)


def panel(setup: Setup, settings: Settings) -> Sheet:
    chosen = setup.chosen(settings)
    letters = (tag(f"b.seat-{seat}", letter) for seat, letter in enumerate("LUDO"))
    own = {"id": "setup-title", "data_own": True}  # A build may put a site owner's name there.
    logo = tag("h2.logo", letters, aria_label="Ludo", translate="no", tabindex=-1, **own)
    if not setup.ready:
        logo = join(Html("<!--[heading]-->"), logo, Html("<!--[/heading]-->"))
    links = [
        _me(setup, settings),
        icon_button("help", tr("Help"), actions.explain_chosen_rules()),
        icon_button("settings", tr("Settings"), open_settings()),
    ]
    stage = [
        _scene(board_for(chosen.preset.rules.board, len(chosen.players))),
        tag("div", _line_up(chosen) if setup.ready else None, id="setup-summary"),
    ]
    tray = [IN_TRAY.run(setup), _game(setup, chosen), _start_buttons(setup)]
    own_links = [tag("a", text, href=to, target="_top", dir="auto") for text, to in edition().links]
    form = tag(
        "form",
        tag("div", logo, id="setup-name"),
        tag("div", links if setup.ready else None, id="setup-links"),
        tag("div", stage, id="setup-stage"),
        tag("div", None if setup.ready else _loading(), tray, id="setup-tray"),
        tag("div", _ways(setup, chosen), id="setup-ways"),
        tag("div", (_door(setup, d) for some in WAYS_ALONE.run() for d in some), id="setup-more"),
        tag("nav", own_links, id="setup-own") if own_links else None,
        id="setup-form",
    )
    return Sheet(join(form, VOICE), first_focus="#continue" if setup.can_continue else "#play")


def _me(setup: Setup, settings: Settings) -> Html:
    standing = setup.part(MyStanding)
    about = [
        tag("b", tag("bdi", _first_word(settings.me.name) or tr("Me"))),
        " ",
        figures(standing),
    ]
    prize = standing.prize and tag(
        "span.prize", " ", tag("small", standing.prize.task), portrait(standing.prize.portrait)
    )
    label = [my_portrait(settings), tag("span.mine", about), prize]
    return button(label, open_me(), id="setup-me")


def _first_word(name: str) -> str:
    """Whole names would hide the scene."""
    return name.partition(" ")[0]


def _line_up(settings: Settings) -> Content:
    players = {
        n: each._replace(name=_first_word(each.name)) for n, each in settings.players.items()
    }

    def entrant(seat: int) -> Html:
        own = (seat, seat + len(players)) if settings.preset.rules.two_colours else (seat,)
        return tag("p", portrait(portrait_at(players, seat), own), tag("b", name_at(players, own)))

    return [
        map(entrant, players),
        tag("p.own-die", icon("dice"), tag("b", tr("Own die"))) if settings.own_die else None,
    ]


def _choice(
    setup: Setup,
    field: tuple[str, str, str],
    options: Mapping[str, str],
    show: Callable[[str], Content],
    change: Message,
    **attributes: object,
) -> Html:
    """A button that shows what is chosen. `field` is its name, its label and its value.

    Until Python is there to open a dialog, an unseen list lies over it, and the loader shows
    the choice that was made there. An option is English to translate, or else markup.
    """
    name, label, value = field
    if setup.ready:
        return button(tag("span.chosen", show(value)), change, "tile", **attributes)
    shown = (
        tag("span.chosen", show(each), data_if=name, data_is=each, hidden=each != value)
        for each in options
    )
    items = (
        (tag if isinstance(text, Html) else early)(
            "option", text, value=each, selected=each == value
        )
        for each, text in options.items()
    )
    control = tag("label", early("span.unseen", label), tag("select", items, name=name))
    return tag("div.tile", shown, control, **attributes)


def _game(setup: Setup, chosen: Settings) -> Html:
    site, offered = edition(), offers()

    def show(name: str) -> Content:
        if house := site.house.get(name):
            preset = house.rule_set.preset
            title, blurb = (tag("bdi", text) for text in (house.rule_set.name, house.blurb))
            about: Content = [tag("b", title), " ", tag("small.blurb", blurb)]
        else:
            offer, own_name = offered[name], name == CUSTOM and chosen.custom.name
            preset = PRESETS.get(name, chosen.custom.preset)
            title = tag("b", tag("bdi", own_name)) if own_name else early("b", offer.name)
            about = [title, " ", minutes(offer), " ", early("small.blurb", offer.blurb)]
            if setup.ready and chosen.preset.rules.two_colours:  # It takes longer than usual.
                about = [title, " ", tag("small", tr("Two colours each"))]
        return [thumbnail(preset), tag("span.game-name", about), icon("swap")]

    names = {
        name: join(site.house[name].rule_set.name) if name in site.house else offered[name].name
        for name in (*site.offered, CUSTOM)
    }
    field = "rules", later("Game"), site.chosen_in(chosen)
    return _choice(setup, field, names, show, actions.open_games(), id="setup-game")


def _start_buttons(setup: Setup) -> Html:
    play = [early("span.fresh", later("Play")), early("span.instead", later("New game"))]
    carry_on = early("span", later("Continue"))
    return tag(
        "footer.anew" if setup.has_new_choice else "footer",
        tag("button", play, id="play", value="play", **sends(actions.play())),
        tag("button", carry_on, id="continue", value="continue", **sends(games.continue_saved())),
    )


def _ways(setup: Setup, chosen: Settings) -> Content:
    def show(level: str) -> Content:
        words = [early("b", later("Computer")), " ", early("small", LEVEL_NAMES[level])]
        return [portrait(LEVEL_RIVALS[level]), tag("span", words)]

    field = "level", later("Computer level"), chosen.level
    together = Door("family", later("Together here"), actions.open_players(True))
    return [
        _choice(setup, field, LEVEL_NAMES, show, actions.open_players(False), id="setup-alone"),
        _door(setup, together, id="setup-together"),
        (_door(setup, door) for doors in WAYS_TOGETHER.run() for door in doors),
    ]


def _door(setup: Setup, door: Door, **attributes: object) -> Html:
    art = tag("svg.way", tag("use", href=f"#way-{door.picture}"), aria_hidden="true")
    label = tag("span.chosen", art, early("b", door.label))
    return button(label, door.message, "tile", disabled=not setup.ready, **attributes)


def _loading() -> Html:
    states = [
        early("span.waiting", later("Loading…")),
        early("span.pressed", later("Starting in a moment…")),
    ]
    bar = tag("progress", id="load-progress", max=100, value=0)
    return tag("div", tag("label", states, for_="load-progress"), bar, id="loading", data_own=True)
