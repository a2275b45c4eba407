"""The new-game popup. The build puts it in the first screen, to work before Python does."""

from collections.abc import Callable
from typing import Final

from ludo.app.actions import games, menus
from ludo.app.actions import setup as actions
from ludo.app.dialogs import Setup
from ludo.app.match import PERSON
from ludo.app.messages import Message
from ludo.app.names import LEVEL_NAMES, PRESET_NAMES, colour_name, level_name
from ludo.app.rule_sets import CUSTOM
from ludo.app.settings import COMPUTER, NOBODY, Settings
from ludo.app.text import isolated, later, tr
from web.markup import Html, join, tag
from web.sheet import VOICE, Sheet
from web.widgets import (
    button,
    chip,
    icon_button,
    radio,
    sends,
)

_BLURBS: Final = {
    "duel": later("One against one, with blocks and a helpful die."),
    "classic": later("The traditional game, for two to four."),
    "popular": later("Extra rolls, safe pairs and play for places."),
    "quick": later("Two tokens start out. The first one home wins."),
    "teams": later("Two against two, with partners opposite."),
    CUSTOM: later("The house rules that you chose."),
}


def panel(setup: Setup, settings: Settings) -> Sheet:
    chosen = setup.chosen(settings)
    letters = (tag(f"b.seat-{seat}", letter) for seat, letter in enumerate("LUDO"))
    logo = tag("h2.logo", letters, aria_label="Ludo", translate="no", tabindex=-1)
    links = [
        icon_button("help", tr("Help"), menus.open_help(), "plain"),
        icon_button("records", tr("Records"), menus.open_records(), "plain"),
        icon_button("settings", tr("Settings"), menus.open_settings(), "plain"),
    ]
    games_offered = PRESET_NAMES | {CUSTOM: later("Custom")}
    blurbs = (_early(f"p.{name}", blurb) for name, blurb in _BLURBS.items())
    body = [
        tag(
            "fieldset",
            _early("legend", later("Game")),
            _options("rules", games_offered, chosen.rules, actions.choose_rules),
            tag("div.blurbs", blurbs),
            id="setup-rules",
        ),
        tag(
            "fieldset",
            _early("legend", later("Computer level")),
            _options("level", LEVEL_NAMES, chosen.level, actions.choose_level),
            id="setup-level",
        ),
        _table(setup, chosen),
    ]
    play = [_early("span.fresh", later("Play")), _early("span.instead", later("New game"))]
    carry_on = _early("span", later("Continue"))
    footer = [
        tag("button", play, id="play", value="play", **sends(actions.play())),
        tag(
            "button.primary",
            carry_on,
            id="continue",
            value="continue",
            **sends(games.continue_saved()),
        ),
    ]
    form = tag(
        "form",
        tag("header", logo, tag("div", links if setup.ready else None, id="setup-links")),
        tag("div.body", body),
        tag("footer", footer),
        id="setup-form",
    )
    return Sheet(join(form, VOICE), first_focus="#continue" if setup.can_continue else "#play")


def _early(selector: str, english: str) -> Html:
    """A text that the loader translates while Python is on its way."""
    return tag(selector, tr(english), data_t=english)


def _options(name: str, names: dict[str, str], chosen: str, pick: Callable[[str], Message]) -> Html:
    options = (
        radio(name, value, _early("span", english), pick(value), on=value == chosen)
        for value, english in names.items()
    )
    return tag("div.options", options)


def _table(setup: Setup, chosen: Settings) -> Html:
    waits = not setup.ready
    buttons = tag(
        "div.row",
        button(_early("span", later("Players")), actions.open_players(), disabled=waits),
        button(_early("span", later("House rules")), actions.open_house_rules(), disabled=waits),
    )
    states = [
        _early("span.waiting", later("Loading…")),
        _early("span.pressed", later("Starting in a moment…")),
    ]
    loading = tag(
        "div",
        tag("label", states, for_="load-progress"),
        tag("progress", id="load-progress", max=100, value=0),
        id="loading",
        data_own=True,
    )
    summary = tag("div", _summary(chosen) if setup.ready else None, id="setup-summary")
    return tag("div", buttons, summary, loading, id="setup-table")


def _summary(settings: Settings) -> Html:
    table = settings.table
    alone = sum(player.kind == PERSON for player in table) == 1

    def label(seat: int) -> str:
        kind, name = table[seat]
        if kind != PERSON:
            return level_name(settings.level if kind == COMPUTER else kind)
        return isolated(name) if name else tr("You") if alone else colour_name(seat)

    seats = [seat for seat, player in enumerate(table) if player.kind != NOBODY]
    named = settings.rules == CUSTOM and settings.custom.name
    return join(
        tag("span", tag("b", isolated(settings.custom.name))) if named else None,
        (tag("span", chip(seat), label(seat)) for seat in seats),
        tag("span", tr("Own die")) if settings.own_die else None,
    )
