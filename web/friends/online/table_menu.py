"""The table's menu, in the lobby and in a game. What is technical lies under its fold."""

import re
from typing import Final

from ludo.app.core.messages import Message
from ludo.app.core.talking import close
from ludo.app.friends.online import arriving, inviting, leaving, playing, preparing
from ludo.app.friends.online.dialogs import TableMenu
from ludo.app.friends.online.people import name_of
from ludo.app.games.names import colour_name
from ludo.app.setup.keeping import open_settings
from ludo.app.storage.settings import Settings
from ludo.app.words.text import isolated, listed, tr
from ludo.formats.fields import NAME_LENGTH
from ludo.online.circle import Circle
from ludo.online.game.participant import Participant
from ludo.online.proof import findings_of
from web.friends.online import parts
from web.friends.online.banter.doors import banter_switches
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import button, chip, icon, section, switch, text_field

_PUBLIC_RELAY: Final = "test.mosquitto.org"


def panel(menu: TableMenu, settings: Settings) -> Sheet:
    sitting, circle = menu.sitting, menu.sitting.circle
    doors = [
        _door("help", tr("Help"), preparing.explain_table_rules()),
        _door("settings", tr("Settings"), open_settings()),
    ]
    if circle.game:
        top: Content = [parts.trouble(sitting), parts.banners(sitting), _gifts(circle)]
        doors[:0] = [
            _door("share", tr("Invite"), inviting.invite_friends()),
            _door("records", tr("League"), playing.open_league()) if circle.games else Html(),
            _door("people", tr("Lobby"), leaving.ask_for_lobby()),
        ]
        leave = button(tr("Leave"), leaving.ask_for_title(), id="leave")
    else:
        top = circle.me and _name(circle)
        doors[:0] = _as_member(menu) if circle.me else []
        doors.append(_door("new", tr("My tables"), arriving.open_my_tables()))
        for_good = leaving.ask_to_leave_table()
        leave = button(tr("Leave this table"), for_good, "risky", id="leave", hidden=not circle.me)
    body = [
        tag("div.stack.notices", top),
        tag("div.doors", doors),
        banter_switches(sitting, settings),
        switch(tr("Technical details"), menu.shows_details, playing.show_details),
        [_dice(circle.game) if circle.game else None, _relays(menu)]
        if menu.shows_details
        else None,
    ]
    return Sheet(framed(menu, sitting.title, body, [leave, button(tr("Done"), close(), "primary")]))


def _door(picture: str, label: str, message: Message) -> Html:
    return button([icon(picture), label], message)


def _name(circle: Circle) -> Html:
    usual = tr("Our table")
    field = text_field(circle.lobby.name, NAME_LENGTH, preparing.name_table, placeholder=usual)
    return tag("label.field", tr("Name of the table"), field)


def _as_member(menu: TableMenu) -> list[Html]:
    """A portal can read links, so it gets none that is a member's key."""
    elsewhere = _door("forward", tr("Play on another device"), inviting.show_personal_link())
    return [
        _door("people", tr("My name and face"), preparing.open_myself()),
        *([] if menu.on_portal else [elsewhere]),
        _door("lock", tr("Make a new link"), inviting.open_new_link()),
    ]


def _gifts(circle: Circle) -> Content:
    def gift(number: int, key: str) -> Html:
        words = tr("Give {colour} to {name}", colour=colour_name(number), name=name_of(circle, key))
        return button([chip(number), words], playing.give_seat(number, key))

    seats = playing.seats_to_give(circle)
    gifts = [gift(seat.number, late.key) for late in playing.latecomers(circle) for seat in seats]
    return [gifts, tag("p", tr("Somebody is typing their name.")) if circle.typing else None]


def _dice(game: Participant | None) -> Content:
    """The same figures as `ludo verify` finds in the proof."""
    if game is None:
        return None
    found = findings_of(game.log)
    figures = {
        tr("Rolls that nobody could know or choose"): found.shared,
        tr("Rolls made alone, and accepted"): found.accepted,
        tr("Rolls made alone, and not accepted"): found.unproven,
        tr("Rolls that were taken back"): found.redrawn,
        tr("Rolls from an older version"): found.carried,
    }
    rows = [
        tag("tr", tag("th", label, scope="row"), tag("td", count))
        for place, (label, count) in enumerate(figures.items())
        if count or not place
    ]
    proof = button(tr("Save the proof"), playing.save_proof(), id="save-proof")
    return section(tr("Dice"), tag("table", tag("tbody", rows)), proof)


def _relays(menu: TableMenu) -> Html:
    own = menu.sitting.address.split("/")[2]
    hosts = [re.sub(r".*@|:\d+$", "", r.split("/")[2] if "//" in r else own) for r in menu.relays]
    note = tr("Moves travel encrypted through {relays}.", relays=listed(map(isolated, hosts)))
    public = tr("That is the Eclipse Mosquitto project's test server, and promises no service.")
    return tag("small", note, [" ", public] if _PUBLIC_RELAY in hosts else None)
