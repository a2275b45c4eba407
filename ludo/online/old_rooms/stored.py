"""Turning a stored room into a table, with the same link, the same key and its last game."""

from ludo.formats.fields import field, short_text
from ludo.online.circle import Circle
from ludo.online.crypto import KEY_BYTES, Crypto, decode
from ludo.online.game import entries
from ludo.online.game.log import GameLog
from ludo.online.network.invitation import read_invitation
from ludo.online.old_rooms.log import read_room_log
from ludo.online.old_rooms.plan import RoomPlan
from ludo.online.table.lobby import DEFAULT_CLOCK


def table_from_room(place: object, crypto: Crypto, now: float) -> Circle:
    """`place` is the JSON of a `ludo.room.N`. Raises ValueError if it is damaged."""
    if field(place, "version", int) != 1:
        raise ValueError("the room has another version")
    invitation, room = read_invitation(field(place, "invitation", str)), field(place, "room", dict)
    circle = Circle.visit(invitation, crypto, now, decode(field(place, "seed", str), KEY_BYTES))
    name = short_text(place, "name")
    if "log" in room:
        state = read_room_log(room["log"], crypto)[-1]
        seats, starter = state.plan.seats, min(state.plan.members)
        plan = state.plan._replace(
            table=invitation.table, starter=starter, round=state.game, clock=DEFAULT_CLOCK
        )
        circle.join(next((s.name for s in seats if s.member == circle.key), name), "")
        circle.choose(chosen=plan.chosen, seat_count=len(seats), helps=plan.helps)
        if circle.key in plan.members:  # A watcher hears the game from the players.
            carried = entries.entry(entries.CARRY, *map(ord, state.played))
            log = GameLog([entries.start_entry(plan), carried])
            log.seal(circle.kept.me)
            circle.kept.archive.put(log)
            circle.resume(log.id)
    elif "lobby" in room:
        lobby = RoomPlan.from_json(room["lobby"])
        own = [seat.name for seat in lobby.seats if seat.member == circle.key]
        if own:
            circle.join(own[0], "")
        if circle.key == lobby.host:
            places = lobby.as_plan().seats
            circle.choose(
                chosen=lobby.chosen, seat_count=lobby.seat_count, helps=lobby.helps, places=places
            )
            if field(place, "starts_when_full", bool):
                circle.start_when(lobby.seat_count)
    return circle
