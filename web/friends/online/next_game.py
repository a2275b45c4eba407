"""The choices for the table's next game, which any member may change."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Final

from ludo.app.core.edition import edition
from ludo.app.core.talking import close
from ludo.app.friends.online import preparing
from ludo.app.friends.online.dialogs import NextGame
from ludo.app.games.names import LEVEL_NAMES, offers, rules_name
from ludo.app.games.rule_text import explain
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.storage.settings import Settings
from ludo.app.words.text import sentences, tr
from ludo.engine.games import PRESETS, usual_rules
from ludo.engine.rules import Rules, options_on
from ludo.online.table.lobby import DEFAULT_CLOCK
from web.art.scene import thumbnail
from web.markup import Html, tag
from web.setup.two_colours import two_colours_switch
from web.sheet import Sheet, framed
from web.widgets import button, icon, icon_button, radio, radios, switch

_CLOCKS: Final = (10, DEFAULT_CLOCK, 60)
_thumbnail: Final = lru_cache(maxsize=32)(thumbnail)


def panel(dialog: NextGame, settings: Settings) -> Sheet:
    circle = dialog.sitting.circle
    lobby, chosen, offered = circle.lobby, circle.lobby.chosen, offers()
    site = edition()
    house = {key: each.rule_set for key, each in site.house.items()}
    keys = site.offered
    if settings.custom not in (Settings().custom, *house.values()):
        house[CUSTOM], keys = settings.custom, [*keys, CUSTOM]

    def tile(key: str) -> Html:
        if (own := house.get(key)) is None:
            name = tr(offered[key].name)
            return _game(key, _thumbnail(PRESETS[key]), name, on=key == chosen.preset)
        switched = replace(chosen.rules, two_colours=False)
        on = not chosen.preset and switched == replace(own.rules, two_colours=False)
        return _game(key, _thumbnail(own.preset), rules_name("", own.name), on=on)

    games = map(tile, keys)
    offer = offered.get(chosen.preset)
    line = tag("p", tr(offer.blurb) if offer else _differences(chosen.rules))
    about = tag(
        "div.game-line", line, icon_button("help", tr("Help"), preparing.explain_table_rules())
    )

    def choice(subject: str, legend: str, labels: dict[object, str], value: object) -> Html:
        return radios(subject, legend, labels, value, partial(preparing.choose_for_table, subject))

    counts: dict[object, str] = {count: str(count) for count in chosen.usual.seat_counts}
    clocks: dict[object, str] = {0: tr("Off"), **{seconds: str(seconds) for seconds in _CLOCKS}}
    levels: dict[object, str] = {level: tr(name) for level, name in LEVEL_NAMES.items()}
    helps = partial(preparing.choose_for_table, "helps")
    choices = [
        choice("seat_count", tr("Seats"), counts, len(circle.seating)) if len(counts) > 1 else None,
        two_colours_switch(chosen.rules, chosen.preset, preparing.set_table_two_colours),
        choice("clock", tr("Seconds for a turn"), clocks, lobby.clock),
        choice("level", tr("Computer level"), levels, lobby.level),
        switch(tr("Allow hints and undo"), lobby.helps, helps),
    ]
    game = tag("fieldset", tag("legend.unseen", tr("Game")), tag("div.options.boards", games))
    footer = [
        button([icon("settings"), tr("House rules")], preparing.edit_table_rules()),
        button(tr("Done"), close(), "primary"),
    ]
    body = [tag("div.stack", game, about), tag("div.stack", choices)]
    return Sheet(framed(dialog, tr("Next game"), body, footer), "wide")


def _game(rules: str, picture: Html, name: str, *, on: bool) -> Html:
    label = [picture, tag("span", name)]
    return radio("table-game", rules, label, preparing.pick_table_game(rules), on=on)


def _differences(rules: Rules) -> str:
    """How house rules differ from their board's usual game."""
    usual = usual_rules(rules.board)
    changed = [o for o in options_on(rules.board) if getattr(rules, o) != getattr(usual, o)]
    return sentences(*(explain(rules, option) for option in changed))
