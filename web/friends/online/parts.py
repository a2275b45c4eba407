"""What the lobby and the room's menu share."""

import re
from functools import lru_cache
from typing import Final

from ludo.app.friends.online import actions
from ludo.app.friends.online.arriving import play_here_instead
from ludo.app.friends.online.presence import version_trouble
from ludo.app.friends.online.session import RoomSession
from ludo.app.games.names import (
    level_name,
    likeness,
    player_name,
    player_role,
    rules_name,
)
from ludo.app.games.registry import offer_of
from ludo.app.games.rule_text import explain
from ludo.app.matches.match import Match
from ludo.app.words.text import isolated, listed, tr
from ludo.engine.games import PRESETS, usual_rules
from ludo.engine.rules import Rules, options_on
from ludo.formats.address import opens_only_here
from ludo.formats.fields import NAME_LENGTH
from ludo.online.plan import PERSON, Plan, Seat
from web.art.scene import thumbnail
from web.markup import Content, Html, tag
from web.widgets import button, icon, icon_button, portrait, text_field

_QUIET_ZONE: Final = 4
_PUBLIC_RELAY: Final = "test.mosquitto.org"
_SLOW_SECONDS: Final = 10
_thumbnail: Final = lru_cache(maxsize=1)(thumbnail)


def invitation(session: RoomSession) -> Html:
    size, path = session.qr_code
    side = size + 2 * _QUIET_ZONE
    code = tag(
        "svg.qr",
        tag("path", d=path),
        viewBox=f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}",
        role="img",
        aria_label=tr("QR code of the link"),
    )
    copy = button(tr("Copy link"), actions.copy_invitation())
    share = icon_button("share", tr("Share"), actions.share_invitation())
    link = tag(
        "a", session.address, href=session.address, id="invitation", target="_blank", dir="ltr"
    )
    # A field is what the browser can copy from, even in a frame or on plain HTTP.
    hidden = {"readonly": True, "tabindex": -1, "aria_hidden": "true"}
    beside = [
        tag("b", tr("Send this link, or show the code")),
        link,
        tag("input.unseen", type="text", value=session.address, **hidden),
        tag("div.row", copy, share if session.services.can_share else None),
    ]
    only_here = tag("small", tr("This link opens only on this device."))
    return tag(
        "section.invitation",
        code,
        tag("div.stack", beside),
        only_here if opens_only_here(session.address) else None,
    )


def invite_button(classes: str = "") -> Html:
    label = [icon("share"), tr("Invite somebody")]
    return button(label, actions.open_invitation(), classes)


def game_card(plan: Plan, choice: Content = None) -> Html:
    """What is played. The host has a `choice` in place of its name."""
    about = [tr(offer_of(plan.preset).blurb)] if plan.preset in PRESETS else _own_rules(plan.rules)
    if choice:
        words: Content = [choice, tag("small", " ".join(about))]
    else:
        about += [tr("Hints, danger and undo are allowed.")] if plan.helps else []
        more = icon_button("help", tr("Help"), actions.explain_room_rules(), "plain")
        name = tag("h3", rules_name(plan.preset, plan.title))
        words = [tag("div.choice", name, more), tag("small", " ".join(about))]
    return tag("section.game-card", _thumbnail(plan.usual), tag("div", words))


def _own_rules(rules: Rules) -> list[str]:
    """How house rules differ from their board's usual game."""
    usual = usual_rules(rules.board)
    changed = [o for o in options_on(rules.board) if getattr(rules, o) != getattr(usual, o)]
    return [explain(rules, option) for option in changed]


def sitter(
    session: RoomSession, match: Match, seat: Seat, name: Content = None, menu: Content = None
) -> Html:
    """A seat's card. The host's have a field as their `name`, or a `menu` of who may sit there."""
    room, number = session.room, seat.number
    label, state = player_name(match, number), ""
    if seat.kind != PERSON:
        note = tr("Computer: {level}", level=level_name(seat.kind))
    elif seat.is_open:
        note, state = tr("Free seat"), "open"
    elif number in match.handed_over:
        note = player_role(match, number)
    elif seat.device == room.key:
        note = tr("On this device")
    elif room.hears(seat.device):
        note, state = tr("Connected"), "connected"
    else:
        note, state = tr("Not connected"), "absent"
    return tag(
        f"div.sitter.seat-{number}.{state}",
        portrait(likeness(match, number), number),
        name or tag("b", label),
        tag("div.note", tag("small", note), [icon("down"), menu] if menu else None),
        id=f"place-{number}",
    )


def name_field(session: RoomSession) -> Html:
    field = text_field(session.place.name, NAME_LENGTH, actions.name_guest)
    return tag("label.field", tr("Your name"), field)


def join_button(session: RoomSession) -> Html:
    if session.room.wish is None:
        return button(tr("Take a seat"), actions.ask_for_seat(True), "primary", id="join")
    return button(tr("Only watch"), actions.ask_for_seat(False))


def other_place(session: RoomSession) -> Content:
    if not session.elsewhere:
        return None
    if session.elsewhere.invitation == session.room.invitation:
        return button(tr("Move my seat here from the other tab"), play_here_instead())
    return button(tr("Return to my unfinished game with friends"), play_here_instead())


def waiting(text: str) -> Html:
    return tag("p.patience", tag("i"), tag("span", text), role="status")


def trouble(session: RoomSession) -> Content:
    if session.room.connected:
        text = version_trouble(session.room)
    elif session.services.now() - session.waiting_since < _SLOW_SECONDS:
        return waiting(tr("Connecting…"))
    else:
        text = tr("There is no connection yet. The game keeps trying.")
    return tag("p.problem", text, role="status") if text else None


def relay_note(session: RoomSession) -> Html:
    own = session.address.split("/")[2]
    hosts = [
        re.sub(r".*@|:\d+$", "", r.split("/")[2] if "//" in r else own) for r in session.relays
    ]
    note = tr("Moves travel encrypted through {relays}.", relays=listed(map(isolated, hosts)))
    public = tr("That is the Eclipse Mosquitto project's test server, and promises no service.")
    return tag("small", note, [" ", public] if _PUBLIC_RELAY in hosts else None)
