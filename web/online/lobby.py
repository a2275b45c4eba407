"""The lobby: the invitation, the rules and the seats."""

from functools import partial
from typing import Final

from ludo.ai.levels import LEVELS
from ludo.app.names import GAME_NAMES, colour_name, level_name, rules_name
from ludo.app.online import actions, seating
from ludo.app.online.stay import RoomDialog, Stay
from ludo.app.rule_sets import CUSTOM
from ludo.app.settings import NOBODY, Settings
from ludo.app.text import tr
from ludo.engine.board import MOST_SEATS
from ludo.formats.fields import NAME_LENGTH
from ludo.online.plan import Plan
from web.markup import Content, Html, tag
from web.online import parts
from web.sheet import Sheet, framed
from web.widgets import button, chip, icon_button, select, switch, text_field

_SEARCH_SECONDS: Final = 10


def panel(dialog: RoomDialog, _: Settings) -> Sheet:
    stay = dialog.stay
    plan = stay.room.plan
    body, footer = _for_host(stay, plan) if plan and stay.room.is_host else _for_guest(stay, plan)
    # A host who has a game elsewhere probably wants that. A second tab is more often a guest.
    other = parts.other_place(stay)
    first, last = (other, None) if stay.room.is_host else (None, other)
    notices = tag("div.stack.notices", parts.trouble(stay), first)
    contents = [notices, body, last, parts.relay_note(stay)]
    return Sheet(framed(dialog, tr("Play with friends"), contents, footer), "room")


def _for_host(stay: Stay, plan: Plan) -> tuple[Content, Content]:
    games = {name: tr(english) for name, english in GAME_NAMES.items()}
    rules = tag(
        "div.choice",
        select(games, plan.preset or CUSTOM, actions.pick_room_rules, aria_label=tr("Game")),
        icon_button("settings", tr("House rules"), actions.edit_room_rules()),
    )
    helps = switch(tr("Allow hints, danger and undo"), plan.helps, actions.allow_help)
    rows = (_host_row(stay, plan, number) for number in plan.new_game().board.seats)
    body = [parts.invitation(stay), tag("div.stack", rules, rows, helps)]
    label = tr("Start")
    if any(seat.is_open for seat in plan.seats):
        if stay.place.starts_when_full:
            return body, tag("p", tr("The game starts when everyone has joined."))
        label = tr("Start, with computers in the free seats")
    return body, button(label, actions.start_room_game(), "primary", id="start")


def _host_row(stay: Stay, plan: Plan, number: int) -> Content:
    kinds = {seating.FRIEND: tr("Friend"), seating.HERE: tr("On this device")}
    kinds |= {level: level_name(level) for level in LEVELS}
    kinds[NOBODY] = tr("Nobody")
    who, colour = seating.occupant(plan, number), colour_name(number)
    if who == NOBODY and len(plan.seats) >= min(plan.usual.seat_counts[-1], MOST_SEATS):
        return None
    possible = {
        kind: label
        for kind, label in kinds.items()
        if kind == who or seating.with_occupant(plan, number, kind)
    }
    if who == NOBODY:
        label = tag("div.sitter.open", chip(number), colour)
    elif who == seating.HERE:
        label = _own_name(plan, number)
    else:
        label = parts.seat_label(stay, plan.seat(number))
    menu = select(possible, who, partial(actions.fill_seat, number), aria_label=colour)
    return tag("div.place", label, menu if len(possible) > 1 else None, id=f"place-{number}")


def _own_name(plan: Plan, number: int) -> Html:
    field = text_field(
        plan.seat(number).name,
        NAME_LENGTH,
        partial(actions.name_seat, number),
        placeholder=tr("Name"),
        aria_label=tr("Name for {colour}", colour=colour_name(number)),
    )
    return tag("div.sitter", chip(number), field)


def _for_guest(stay: Stay, plan: Plan | None) -> tuple[Content, Content]:
    room = stay.room
    if plan is None:
        if room.other_version is not None or not room.connected:
            return None, None
        if stay.services.now() - stay.arrived < _SEARCH_SECONDS:
            return tag("p", tr("Looking for the room…")), None
        return tag("p", tr("Nobody answers yet. Ask the host to open the game again.")), None
    seated, has_room = room.key in plan.devices, any(seat.is_open for seat in plan.seats)
    if not (seated or has_room):
        news = tr("All seats are taken. You can watch.")
    elif room.wish is not None:
        news = tr("Waiting for the host to start.")
    else:
        news = ""
    helps = tag("small", tr("Hints, danger and undo are allowed.")) if plan.helps else None
    seats = tag(
        "div.stack",
        parts.name_field(stay) if seated or has_room else None,
        tag("h3", rules_name(plan.preset, plan.title)),
        helps,
        (parts.seat_label(stay, seat) for seat in plan.seats),
    )
    footer = [
        tag("p", news, role="status") if news else None,
        parts.join_button(stay) if seated or has_room else None,
    ]
    return [seats, parts.invitation(stay)], footer
