"""Who plays each colour."""

from functools import partial

from ludo.app.core.edition import edition
from ludo.app.games.names import LEVEL_NAMES, colour_names, name_at, portrait_at, rules_name
from ludo.app.matches.cast import LEVEL_RIVALS
from ludo.app.matches.player import PERSON
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.matches.seating import COMPUTER, NOBODY, Table
from ludo.app.setup.identity import set_my_name
from ludo.app.setup.keeping import set_switch
from ludo.app.setup.players import (
    Players,
    change_seat,
    open_seat,
    set_first_roller,
    set_seat_count,
    set_two_colours,
)
from ludo.app.setup.title import choose_level, play
from ludo.app.storage.settings import FULL_TABLE, Settings
from ludo.app.words.text import tr
from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.formats.fields import NAME_LENGTH
from web.markup import Html, tag
from web.setup.doors import BY_SEAT
from web.setup.parts import pictured
from web.setup.two_colours import two_colours_switch
from web.sheet import Sheet, framed
from web.table.seats import tabletop_switch
from web.widgets import (
    button,
    explained,
    fold,
    icon,
    portrait,
    radios,
    switch,
    text_field,
)


def panel(players: Players, settings: Settings) -> Sheet:
    table = players.draft.table(settings)
    kinds = [player.kind for player in table if player.kind != NOBODY]
    rules = settings.preset.rules
    is_for_two = settings.at_duel_table or rules.two_colours
    cards = (
        _card(settings, table, seat)
        for seat, player in enumerate(table)
        if player.kind != NOBODY or not is_for_two
    )
    may_grow = settings.at_duel_table and (
        settings.rules == CUSTOM or "classic" in edition().offered
    )
    preset = PRESETS["classic"] if may_grow or rules.two_colours else settings.preset
    counts = {count: str(count) for count in preset.seat_counts}
    teams = tag(
        "small",
        tr("Cyan and green play against red and yellow.")
        if len(kinds) == len(FULL_TABLE)
        else tr("Cyan plays with yellow, red with purple, and green with orange."),
    )
    choices = [
        _levels(settings) if COMPUTER in kinds else None,
        radios("seats", tr("How many play"), counts, len(kinds), set_seat_count)
        if len(counts) > 1
        else None,
        two_colours_switch(rules, settings.rules, set_two_colours),
    ]
    in_pairs = engine_for(rules, len(kinds)).partners and not rules.two_colours
    seats = [tag("div.sitters", cards), teams if in_pairs else None]
    body = [choices, tag("div.stack", seats), _rare(settings)]
    footer = button(tr("Play"), play(), "primary", id="play-table")
    if problem := players.draft.problem(settings):
        footer = tag("p.problem", problem, role="alert")
    game = tag("small", rules_name(settings.rules, settings.custom.name))
    return Sheet(framed(players, [tr("Players"), " ", game], body, footer))


def _levels(settings: Settings) -> Html:
    levels = {each: [portrait(LEVEL_RIVALS[each]), tr(name)] for each, name in LEVEL_NAMES.items()}
    return pictured("level", tr("Computer level"), levels, settings.level, choose_level)


def _card(settings: Settings, table: Table, seat: int) -> Html:
    own = engine_for(settings.preset.rules, len(table)).colours_of(seat)
    players, colour = settings.players_at(table), colour_names(own)
    asking = tr("Who plays {colour}?", colour=colour)
    if seat not in players:
        empty = [tag("span.vacant", icon("new")), tag("b", tr("Nobody"))]
        label = f"{asking} {tr('Nobody')}"
        chair = button(empty, open_seat(seat), "plain", id=f"seat-{seat}", aria_label=label)
        return tag(f"div.sitter.empty.seat-{seat}", chair)
    player, name = players[seat], name_at(players, own)
    face = [portrait(portrait_at(players, seat), own), tag("span.swap", icon("swap"))]
    field = None
    if player.kind == PERSON:
        is_mine = seat == settings.my_seat(table)
        field = text_field(
            player.name,
            NAME_LENGTH,
            set_my_name if is_mine else partial(change_seat, seat, "name"),
            placeholder=tr("Me") if is_mine else tr("Name"),
            aria_label=tr("Name for {colour}", colour=colour),
        )
    label = f"{asking} {name}"
    return tag(
        f"div.sitter.seat-{seat}",
        button(face, open_seat(seat), "plain", id=f"seat-{seat}", aria_label=label),
        field or tag("b", name),
        BY_SEAT.run(settings, seat),
        (tag(f"i.band.seat-{other}") for other in own[1:]),
    )


def _rare(settings: Settings) -> Html:
    rollers = {"usual": tr("As usual"), "random": tr("At random"), "loser": tr("Last loser")}
    own_die = explained(
        switch(tr("Use my own die"), settings.own_die, partial(set_switch, "own_die")),
        tr("Enter a real die's rolls for every colour. No helping hands, and no records."),
    )
    first = radios("first", tr("Who rolls first"), rollers, settings.first_roller, set_first_roller)
    return fold(tr("More"), [first, tabletop_switch(settings), own_die])
