"""The menu of a game between devices, which no dialog pauses."""

from ludo.app.core.talking import close
from ludo.app.friends.online import actions
from ludo.app.friends.online.presence import free_seats
from ludo.app.friends.online.session import RoomMenu, RoomSession
from ludo.app.games.names import colour_name, player_name
from ludo.app.setup.keeping import open_settings
from ludo.app.storage.settings import Settings
from ludo.app.words.text import isolated, tr
from web.friends.online import parts
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import button, icon, section


def panel(dialog: RoomMenu, _: Settings) -> Sheet:
    session = dialog.session
    room, plan = session.room, session.room.log.state.plan
    watchers = len(room.guests()) + (room.player.index is None)
    assert session.table
    seats = tag(
        "div.stack",
        tag(
            "div.sitters", (parts.sitter(session, session.table.match, seat) for seat in plan.seats)
        ),
        tag("small", tr("Watching: {count}", count=watchers)) if watchers else None,
    )
    more = tag(
        "div.row",
        parts.invite_button(),
        button([icon("settings"), tr("Settings")], open_settings()),
    )
    notices = [parts.trouble(session), parts.other_place(session), _vacancy(session)]
    body = [
        tag("div.stack.notices", notices),
        seats,
        tag("div.stack", parts.game_card(plan), more),
        _dice(session),
        parts.relay_note(session),
    ]
    footer = [
        button(tr("Leave"), actions.ask_to_leave(), id="leave"),
        button(tr("Done"), close(), "primary"),
    ]
    return Sheet(framed(dialog, tr("Play with friends"), body, footer), "room")


def _vacancy(session: RoomSession) -> Content:
    room = session.room
    seats = free_seats(room)
    if room.player.index is None and seats:
        asked = tag("p", tr("A player can now give you the seat."), role="status")
        waits = room.wish is not None
        return [parts.name_field(session), asked if waits else None, parts.join_button(session)]
    gifts = [
        button(
            tr(
                "Give {colour} to {name}",
                colour=colour_name(seat.number),
                name=isolated(name) or tr("Friend"),
            ),
            actions.give_seat(seat.number, key),
            "primary",
        )
        for seat in (seats if room.player.is_present else ())
        for key, name in room.guests().items()
        if name is not None
    ]
    if gifts or not (seats and room.player.is_present):
        return gifts
    return tag("p", tr("A seat has come free. Invite somebody, and they can ask for it."))


def _dice(session: RoomSession) -> Html:
    assert session.table
    state, match = session.table.flow.state, session.table.match
    missed = [
        tr("Rolls made without {name}: {count}", name=player_name(match, seat.number), count=count)
        for device in state.devices
        if (count := device.missed)
        for seat in state.plan.seats_on(device.key)[:1]
    ]
    redrawn = tr("Rolls thrown again because a computer stood in: {count}", count=state.redrawn)
    lines = [
        tr("Every player's device has a share in each roll, so none can know or steer it alone."),
        *missed,
        *([redrawn] if state.redrawn else []),
    ]
    proof = button(tr("Save the proof"), actions.save_proof(), id="save-proof")
    return section(tr("Dice"), (tag("p", line) for line in lines), proof)
