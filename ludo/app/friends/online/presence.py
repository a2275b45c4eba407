"""What the table says about the room: who is there, who is awaited, and what can be done."""

from typing import Final

from ludo.app.core.messages import Message
from ludo.app.friends.online import actions
from ludo.app.friends.online.session import REACTIONS, RoomSession
from ludo.app.friends.online.shared_flow import RoomSigns, SharedTable
from ludo.app.games.names import player_name
from ludo.app.words.text import listed, tr
from ludo.online.plan import Seat
from ludo.online.room import Room
from ludo.online.wire import VERSION

_REACTION_SECONDS: Final = 3.5
_WORTH_SAYING: Final = 0.2
"""The share of the table's patience after which a wait is explained."""


class RematchOffer:
    """A part of the results."""

    label = ""
    """Set while a friend's rematch waits."""


def signs(session: RoomSession, table: SharedTable) -> RoomSigns:
    room, now = session.room, session.services.now()
    seats = [seat for seat in room.log.state.plan.seats if seat.device]
    speech = {
        room.log.state.plan.seats_on(key)[0].number: tr(REACTIONS[reaction])
        for key, (reaction, when) in room.reactions.items()
        if now - when < _REACTION_SECONDS and key in room.log.state.plan.devices
    }
    return RoomSigns(
        {s.number: room.hears(s.device) for s in seats if s.number not in table.match.handed_over},
        speech,
        _detail(session, table),
        _offer(session, table),
        None if room.player.index is None else actions.open_reactions(),
        tr("Rematch") if _rematch_is_gathering(room, table) else "",
    )


def _rematch_is_gathering(room: Room, table: SharedTable) -> bool:
    state = room.log.state
    return state.game == table.flow.number > 0 and state.phase == "commit" and not state.played


def rematch_label(session: RoomSession, table: SharedTable) -> str:
    """Names the friend whose rematch waits for this device, if one does."""
    log = session.room.log
    if log.state.game == table.flow.number:
        return ""
    seats = table.flow.state.plan.seats_on(log.opener_of(log.state.game))
    if not seats:  # The seat has changed hands since the game on this table.
        return tr("Join the rematch")
    return tr("Join {name}'s rematch", name=player_name(table.match, seats[0].number))


def version_trouble(room: Room) -> str:
    if room.other_version is None:
        return ""
    if room.other_version > VERSION:
        return tr("Another device has a newer version of the game. Reload to update yours.")
    return tr("Another device has an older version of the game. It must reload to update.")


def free_seats(room: Room) -> list[Seat]:
    """People's seats that a computer plays, which the table may give away."""
    state = room.log.state
    return [s for s in state.plan.seats if s.device and state.player_of(s.number) is None]


def _detail(session: RoomSession, table: SharedTable) -> str:
    room, flow = session.room, table.flow
    state = room.log.state
    if not room.connected:
        return tr("Connecting…")
    if trouble := version_trouble(room):
        return trouble
    if state.game != flow.number:
        return tr("A rematch is waiting for you.")
    if flow.step != "over" and room.player.index is not None and not room.player.is_present:
        return tr("A computer plays for you.")
    if flow.step not in ("ready", "think") or not flow.is_caught_up:
        return ""
    slow = state.phase in ("tap", "choose") or (state.phase == "commit" and not state.played)
    awaited = room.player.waiting_for() if slow else room.overdue(_WORTH_SAYING)
    keys = [state.devices[index].key for index in awaited if index != room.player.index]
    seats = [seat.number for key in keys for seat in state.plan.seats_on(key)]
    seats = [state.position.turn] if seats and state.phase in ("tap", "choose") else seats
    names = listed(player_name(table.match, seat) for seat in seats)
    if seats and _rematch_is_gathering(room, table):
        return tr("Waiting for {names} to join.", names=names)
    return tr("Waiting for {names}.", names=names) if seats else ""


def _offer(session: RoomSession, table: SharedTable) -> tuple[str, Message] | None:
    room = session.room
    player, over = room.player, table.flow.step == "over"
    if player.index is None:
        has_a_way_in = session.elsewhere or (free_seats(room) and room.wish is None)
        return (tr("Take a seat"), actions.open_room_menu()) if has_a_way_in else None
    if over:
        return rematch_label(session, table) or tr("Rematch"), actions.play_again()
    if room.replaceable():
        return tr("Let a computer play"), actions.let_computer_play()
    if not player.is_present:
        return tr("Take my seat back"), actions.take_seat_back()
    if free_seats(room) and any(wish is not None for wish in room.guests().values()):
        return tr("Seat a guest"), actions.open_room_menu()
    return None
