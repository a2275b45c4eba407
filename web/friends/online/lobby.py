"""The lobby: the invitation, the rules and the seats."""

from functools import partial
from typing import Final

from ludo.ai.levels import LEVELS
from ludo.app.friends.online import actions, seating
from ludo.app.friends.online.session import Lobby, RoomSession
from ludo.app.friends.online.shared_flow import match_for
from ludo.app.games.names import colour_name, level_name, offers
from ludo.app.matches.match import Match
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.formats.fields import NAME_LENGTH
from ludo.online.plan import Plan, Seat
from web.friends.online import parts
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import button, icon_button, radios, select, switch, text_field

_SEARCH_SECONDS: Final = 10


def panel(dialog: Lobby, _: Settings) -> Sheet:
    session = dialog.session
    plan = session.room.plan
    body, footer = (
        _for_host(session, plan) if plan and session.room.is_host else _for_guest(session, plan)
    )
    # A host who has a game elsewhere probably wants that. A second tab is more often a guest.
    other = parts.other_place(session)
    first, last = (other, None) if session.room.is_host else (None, other)
    notices = tag("div.stack.notices", parts.trouble(session), first)
    contents = [notices, body, last, parts.relay_note(session)]
    return Sheet(framed(dialog, tr("Play with friends"), contents, footer), "room")


def _for_host(session: RoomSession, plan: Plan) -> tuple[Content, Content]:
    games = {name: tr(offer.name) for name, offer in offers().items()}
    choice = tag(
        "div.choice",
        select(games, plan.preset or CUSTOM, actions.pick_room_rules, aria_label=tr("Game")),
        icon_button("settings", tr("House rules"), actions.edit_room_rules(), "plain"),
    )
    counts = {count: str(count) for count in plan.usual.seat_counts}
    sizes = radios("room-seats", tr("Players"), counts, len(plan.seats), actions.count_room_seats)
    match = match_for(plan, session.room.key)
    body = [
        tag("div.stack", parts.invitation(session), parts.game_card(plan, choice)),
        tag(
            "div.stack",
            sizes if len(counts) > 1 else None,
            tag("div.sitters", (_host_seat(session, plan, match, seat) for seat in plan.seats)),
            switch(tr("Allow hints, danger and undo"), plan.helps, actions.allow_help),
        ),
    ]
    label = tr("Start")
    if any(seat.is_open for seat in plan.seats):
        if session.place.starts_when_full:
            return body, tag("p", tr("The game starts when everyone has joined."))
        label = tr("Start, with computers in the free seats")
    return body, button(label, actions.start_room_game(), "primary", id="start")


def _host_seat(session: RoomSession, plan: Plan, match: Match, seat: Seat) -> Html:
    who, number = seating.occupant(plan, seat), seat.number
    kinds = {seating.FRIEND: tr("Friend"), seating.HERE: tr("On this device")}
    if who == seating.GUEST:
        kinds = {who: tr("Friend")} | kinds | {seating.FRIEND: tr("Free the seat")}
        if session.room.hears(seat.device):  # Its device would only take the seat again.
            del kinds[seating.FRIEND]
    kinds |= {level: tr("Computer: {level}", level=level_name(level)) for level in LEVELS}
    possible = {
        kind: label
        for kind, label in kinds.items()
        if kind == who or seating.with_occupant(plan, number, kind)
    }
    menu = select(possible, who, partial(actions.fill_seat, number), aria_label=colour_name(number))
    name = _own_name(seat) if who == seating.HERE else None
    return parts.sitter(session, match, seat, name, menu if len(possible) > 1 else None)


def _own_name(seat: Seat) -> Html:
    return text_field(
        seat.name,
        NAME_LENGTH,
        partial(actions.name_seat, seat.number),
        placeholder=tr("Name"),
        aria_label=tr("Name for {colour}", colour=colour_name(seat.number)),
    )


def _for_guest(session: RoomSession, plan: Plan | None) -> tuple[Content, Content]:
    room = session.room
    if plan is None:
        if room.other_version is not None or not room.connected:
            return None, None
        if session.services.now() - session.waiting_since < _SEARCH_SECONDS:
            return parts.waiting(tr("Looking for the room…")), None
        return tag("p", tr("Nobody answers yet. Ask the host to open the game again.")), None
    seated, has_room = room.key in plan.devices, any(seat.is_open for seat in plan.seats)
    news = None
    if not (seated or has_room):
        news = tag("p", tr("All seats are taken. You can watch."), role="status")
    elif room.wish is not None:
        news = parts.waiting(tr("Waiting for the host to start."))
    match = match_for(plan, room.key)
    body = [
        tag(
            "div.stack",
            parts.game_card(plan),
            parts.name_field(session) if seated or has_room else None,
        ),
        tag(
            "div.stack",
            tag("div.sitters", (parts.sitter(session, match, seat) for seat in plan.seats)),
            parts.invite_button(),
        ),
    ]
    return body, [news, parts.join_button(session) if seated or has_room else None]
