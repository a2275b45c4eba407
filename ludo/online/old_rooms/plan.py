"""What the game in an old room started from."""

from typing import Final, NamedTuple

from ludo.formats.fields import field, short_list, short_text
from ludo.formats.rules_code import rules_from_code
from ludo.online.crypto import checked_key
from ludo.online.game.plan import MOST_SEATS, ChosenRules, Plan, Seat
from ludo.online.texts import tidy

_PERSON: Final = "person"


class RoomPlan(NamedTuple):
    host: str
    chosen: ChosenRules
    seats: tuple[Seat, ...]
    """A lobby's free seats are left out."""
    seat_count: int
    helps: bool

    def as_plan(self) -> Plan:
        """The same on every device of the room. It had no turn clock, and no date."""
        own = {seat.member: seat.number for seat in reversed(self.seats)}
        seats = tuple(
            seat._replace(guest=bool(seat.member) and own[seat.member] != seat.number)
            for seat in self.seats
        )
        starter = min(key for key in own if key)
        return Plan("", starter, 0, 0, 0, self.chosen, seats, 0, self.helps)

    @staticmethod
    def from_json(data: object) -> "RoomPlan":
        rules, title = rules_from_code(field(data, "rules", str)), field(data, "title", str)
        chosen = ChosenRules(rules, short_text(data, "preset"), tidy(title))
        listed = short_list(data, "seats", MOST_SEATS)
        seats = tuple(sorted(filter(None, map(_seat, listed))))
        host = checked_key(field(data, "host", str))
        if host not in (seat.member for seat in seats):
            raise ValueError("the room's host has no seat")
        return RoomPlan(host, chosen, seats, len(listed), field(data, "helps", bool))


def _seat(data: object) -> Seat | None:
    number, kind = field(data, "number", int), short_text(data, "kind")
    if kind != _PERSON:
        return Seat(number, level=kind)
    device, name = field(data, "device", str), tidy(field(data, "name", str))
    return Seat(number, checked_key(device), name=name) if device else None
