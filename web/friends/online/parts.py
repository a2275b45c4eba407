"""What several of the table's panels share."""

from typing import Final

from ludo.app.friends.online import telling
from ludo.app.friends.online.people import avatar_name, avatar_of, name_of
from ludo.app.friends.online.sitting import Sitting
from ludo.app.matches.avatars import character_of
from ludo.app.setup.identity import set_my_name
from ludo.app.words.text import later, tr
from ludo.formats.fields import NAME_LENGTH
from ludo.online.circle import Circle
from ludo.online.table.league import LeagueRow, short
from web.markup import Content, Html, tag
from web.widgets import button, portrait, text_field

_PRESENCE: Final = {
    "here": ("connected", later("Here")),
    "hidden": ("connected", later("In another app")),
    "away": ("absent", later("Away")),
}


def face(circle: Circle, key: str, seat: int | tuple[int, ...] = ()) -> Html:
    return portrait(character_of(avatar_of(circle, key)), seat)


def banners(sitting: Sitting) -> Content:
    return [
        tag("div.banner", tag("p", text, role="status"), (button(*offer) for offer in offers))
        for text, offers in telling.banners(sitting)
    ]


def trouble(sitting: Sitting) -> Content:
    text = telling.trouble(sitting)
    return text and tag("p.patience", tag("i"), tag("span", text), role="status")


def name_field(sitting: Sitting, id: str) -> Html:
    usual = avatar_name(sitting.avatar)
    field = text_field(sitting.name, NAME_LENGTH, set_my_name, placeholder=usual, id=id)
    return tag("label.field", tr("Your name"), field)


def standings(circle: Circle, *, this_month: bool, marked: bool) -> Html:
    """Only the lobby's rows are `marked` with the attributes that docs/api.md lists."""
    rows = circle.standings(this_month=this_month)
    wins = {row.member: row.wins for row in (circle.standings() if this_month else rows)}

    def line(row: LeagueRow) -> Html:
        style, where = _PRESENCE.get(circle.whereabouts(row.member), ("", ""))
        words = tag("span", name_of(circle, row.member), " ", tag("small", where and tr(where)))
        who = tag(f"span.entrant.{style}", face(circle, row.member), words)
        marks = {"data_member": short(row.member), "data_wins": wins[row.member]} if marked else {}
        figures = (tag("td", figure) for figure in (row.wins, row.games, row.captures))
        return tag("tr", tag("th", who, scope="row"), figures, **marks)

    labels = [tr("Player"), tr("Wins"), tr("Games"), tr("Captures")]
    head = tag("tr", (tag("th", label, scope="col") for label in labels))
    return tag("table.standings", tag("thead", head), tag("tbody", map(line, rows)))
