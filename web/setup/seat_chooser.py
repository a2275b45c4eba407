"""Who is to play one colour, by their picture."""

from ludo.app.games.names import colour_names, level_name
from ludo.app.matches.avatars import AVATARS, avatars_at, character_of
from ludo.app.matches.cast import CAST, rival_name, rival_style
from ludo.app.matches.player import ROBOT, Player
from ludo.app.matches.seating import COMPUTER, NOBODY
from ludo.app.setup.players import SeatChooser, seat_kind, seat_me, seat_person
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.engine.engines import engine_for
from web.markup import Content, Html, tag
from web.setup.parts import my_portrait
from web.sheet import Sheet, framed
from web.widgets import button, chip, icon, portrait


def panel(dialog: SeatChooser, settings: Settings) -> Sheet:
    table, seat = dialog.players.draft.table(settings), dialog.seat
    rules = settings.preset.rules
    own = engine_for(rules, len(table)).colours_of(seat)
    is_mine, worn = seat == settings.my_seat(table), avatars_at(settings.players_at(table))

    def kind(picture: Html, name: str, kind: str, line: str = "") -> Html:
        words = tag("span", tag("b", name), [" ", tag("small", line)] if line else None)
        is_chosen = _said(table[seat].kind == kind)
        return button([picture, words], seat_kind(kind), id=f"kind-{kind}", aria_pressed=is_chosen)

    def rival(who: str) -> Html:
        """One that plays exactly as a level is that level."""
        player = Player.computer(who)
        name = rival_name(who) if player.rival else level_name(player.kind)
        return kind(portrait(who), name, player.rival or player.kind, rival_style(who))

    may_stay_empty = not (settings.at_duel_table or rules.teams or rules.two_colours)
    plain: Content = [
        button([my_portrait(settings), tag("b", tr("Me"))], seat_me(), aria_pressed=_said(is_mine)),
        kind(portrait(ROBOT), tr("Computer"), COMPUTER),
        kind(tag("span.vacant", icon("close")), tr("Nobody"), NOBODY) if may_stay_empty else None,
    ]
    people = (
        button(
            portrait(character_of(avatar)),
            seat_person(avatar),
            aria_label=tr(name),
            aria_pressed=_said(avatar == worn.get(seat)),
        )
        for avatar, name in AVATARS.items()
    )
    persons = [tag("h3", tr("Person")), tag("div.options.avatars", people)]
    body = [
        tag("div.stack", tag("div.options.pictured", plain), persons),
        tag("div.stack", tag("h3", tr("Rivals")), tag("div.rivals", map(rival, CAST))),
    ]
    title = [*map(chip, own), " ", tr("Who plays {colour}?", colour=colour_names(own))]
    return Sheet(framed(dialog, title, body), "halves", first_focus="[aria-pressed=true]")


def _said(is_so: bool) -> str:
    return str(is_so).lower()
