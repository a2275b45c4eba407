"""What the lobby and the room's menu share."""

import re
from typing import Final

from ludo.app.cast import LEVEL_RIVALS
from ludo.app.names import colour_name, level_name
from ludo.app.online import actions
from ludo.app.online.arriving import play_here_instead
from ludo.app.online.presence import version_trouble
from ludo.app.online.stay import Stay
from ludo.app.text import isolated, listed, tr
from ludo.formats.address import opens_only_here
from ludo.formats.fields import NAME_LENGTH
from ludo.online.plan import PERSON, Seat
from web.markup import Content, Html, tag
from web.widgets import button, icon, portrait, text_field

_QUIET_ZONE: Final = 4
_PUBLIC_RELAY: Final = "test.mosquitto.org"


def invitation(stay: Stay) -> Html:
    size, path = stay.qr_code
    side = size + 2 * _QUIET_ZONE
    code = tag(
        "svg.qr",
        tag("path", d=path),
        viewBox=f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}",
        role="img",
        aria_label=tr("QR code of the link"),
    )
    share = button([icon("share"), tr("Share")], actions.share_invitation())
    link = tag("a", stay.address, href=stay.address, id="invitation", target="_blank", dir="ltr")
    # A field is what the browser can copy from, even in a frame or on plain HTTP.
    hidden = {"readonly": True, "tabindex": -1, "aria_hidden": "true"}
    beside = [
        tag("b", tr("Send this link, or show the code")),
        link,
        tag("input.unseen", type="text", value=stay.address, **hidden),
        button(tr("Copy link"), actions.copy_invitation()),
        share if stay.services.can_share else None,
    ]
    only_here = tag("small", tr("This link opens only on this device."))
    return tag(
        "section.invitation",
        code,
        tag("div.stack", beside),
        only_here if opens_only_here(stay.address) else None,
    )


def seat_label(stay: Stay, seat: Seat) -> Html:
    room = stay.room
    if seat.kind != PERSON:
        name, note = tr("Computer"), level_name(seat.kind)
    elif seat.is_open:
        name, note = colour_name(seat.number), tr("Free seat")
    else:
        name = isolated(seat.name) or colour_name(seat.number)
        note = tr("Connected") if room.hears(seat.device) else tr("Not connected")
        if room.log and room.log.state.player_of(seat.number) is None:
            note = listed([note, tr("Computer")])
        elif seat.device == room.key:
            note = tr("On this device")
    picture = portrait(LEVEL_RIVALS.get(seat.kind, PERSON), seat.number)
    words = tag("span", tag("b", name), tag("small", note))
    return tag(f"div.sitter.{'open' * seat.is_open}", picture, words)


def name_field(stay: Stay) -> Html:
    field = text_field(stay.place.name, NAME_LENGTH, actions.name_guest)
    return tag("label.field", tr("Your name"), field)


def join_button(stay: Stay) -> Html:
    if stay.room.wish is None:
        return button(tr("Take a seat"), actions.ask_for_seat(True), "primary", id="join")
    return button(tr("Only watch"), actions.ask_for_seat(False))


def other_place(stay: Stay) -> Content:
    if not stay.elsewhere:
        return None
    if stay.elsewhere.invitation == stay.room.invitation:
        return button(tr("Move my seat here from the other tab"), play_here_instead())
    return button(tr("Return to my unfinished game with friends"), play_here_instead())


def trouble(stay: Stay) -> Content:
    text = version_trouble(stay.room) if stay.room.connected else tr("Connecting…")
    return tag("p.problem", text, role="status") if text else None


def relay_note(stay: Stay) -> Html:
    own = stay.address.split("/")[2]
    hosts = [re.sub(r".*@|:\d+$", "", r.split("/")[2] if "//" in r else own) for r in stay.relays]
    note = tr("Moves travel encrypted through {relays}.", relays=listed(map(isolated, hosts)))
    public = tr("That is the Eclipse Mosquitto project's test server, and promises no service.")
    return tag("small", note, [" ", public] if _PUBLIC_RELAY in hosts else None)
