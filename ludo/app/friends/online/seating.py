"""The host's changes to the plan in the lobby."""

from typing import Final

from ludo.ai.levels import LEVELS
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.storage.settings import Settings
from ludo.engine.presets import default_seats, first_to_roll
from ludo.online.plan import PERSON, Plan, Seat

FRIEND: Final = "friend"
HERE: Final = "here"
GUEST: Final = "guest"


def new_plan(settings: Settings, host: str, name: str, count: int | None = None) -> Plan:
    """The chosen rules, with the host in the first seat to roll and the others open."""
    preset, custom = settings.preset, settings.rules == CUSTOM
    numbers = default_seats(preset, count)
    own = first_to_roll(preset, numbers)
    seats = (Seat(n, PERSON, name, host) if n == own else Seat(n, PERSON) for n in sorted(numbers))
    names = ("", settings.custom.name) if custom else (settings.rules, "")
    return Plan(host, preset.rules, *names, tuple(seats))


def with_rules(plan: Plan, settings: Settings) -> Plan:
    """A count of seats that was a choice stays, or grows to the next that the new rules have."""
    counts, count = settings.preset.seat_counts, None
    if len(plan.usual.seat_counts) > 1:
        count = next((each for each in counts if each >= len(plan.seats)), counts[-1])
    fresh = new_plan(settings, plan.host, "", count)._replace(helps=plan.helps)
    return with_count(fresh._replace(seats=plan.seats), len(fresh.seats))


def with_count(plan: Plan, count: int) -> Plan:
    """Everyone keeps a colour that still plays. Computers give way first, and the host last."""
    numbers = sorted(default_seats(plan.usual, count))
    taken = (seat for seat in plan.seats if not seat.is_open)
    staying = sorted(taken, key=lambda seat: (not seat.device, seat.device != plan.host))[:count]
    seats = {seat.number: seat for seat in staying if seat.number in numbers}
    for seat in staying:
        if seat.number not in numbers:
            number = next(each for each in numbers if each not in seats)
            seats[number] = seat._replace(number=number)
    reseated = tuple(seats.get(number, Seat(number, PERSON)) for number in numbers)
    return plan._replace(seats=reseated)


def occupant(plan: Plan, seat: Seat) -> str:
    """FRIEND for a free seat, GUEST for one that a friend has taken, HERE, or a level."""
    if seat.kind != PERSON:
        return seat.kind
    return FRIEND if seat.is_open else HERE if seat.device == plan.host else GUEST


def with_occupant(plan: Plan, number: int, who: str) -> Plan | None:
    """None if the host would have no seat, or if that player cannot sit here."""
    if who in (FRIEND, HERE):
        changed = plan.with_seat(Seat(number, PERSON, "", plan.host if who == HERE else ""))
    elif who in LEVELS:
        changed = plan.with_seat(Seat(number, who))
    else:
        return None
    return changed if plan.host in changed.devices else None
