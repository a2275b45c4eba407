"""The host's changes to the plan in the lobby."""

from typing import Final

from ludo.app.rule_sets import CUSTOM
from ludo.app.settings import NOBODY, Settings
from ludo.engine.rules import default_seats, first_to_roll
from ludo.online.plan import PERSON, Plan, Seat

FRIEND: Final = "friend"
HERE: Final = "here"


def new_plan(settings: Settings, host: str, name: str, count: int | None = None) -> Plan:
    """The chosen rules, with the host in the first seat to roll and the others open."""
    preset, custom = settings.preset, settings.rules == CUSTOM
    numbers = default_seats(preset, count)
    own = first_to_roll(preset, numbers)
    seats = (Seat(n, PERSON, name, host) if n == own else Seat(n, PERSON) for n in sorted(numbers))
    names = ("", settings.custom.name) if custom else (settings.rules, "")
    return Plan(host, preset.rules, *names, tuple(seats))


def with_rules(plan: Plan, settings: Settings) -> Plan:
    """Everyone keeps their colour if the new rules have it. The host comes before the guests."""
    fresh = new_plan(settings, plan.host, "")._replace(helps=plan.helps)
    free = [seat.number for seat in fresh.seats]
    people = sorted((s for s in plan.seats if s.device), key=lambda s: s.device != plan.host)
    people = people[: len(free)]
    seats = {seat.number: seat for seat in people if seat.number in free}
    for seat in people:
        if seat.number not in free:
            number = next(each for each in free if each not in seats)
            seats[number] = seat._replace(number=number)
    return fresh._replace(seats=tuple(seats.get(n, Seat(n, PERSON)) for n in free))


def occupant(plan: Plan, number: int) -> str:
    """FRIEND, HERE, a level or NOBODY."""
    seat = next((seat for seat in plan.seats if seat.number == number), None)
    if seat is None or seat.kind != PERSON:
        return seat.kind if seat else NOBODY
    return HERE if seat.device == plan.host else FRIEND


def with_occupant(plan: Plan, number: int, who: str) -> Plan | None:
    """None if the host would have no seat, or the rules too few."""
    seats = [seat for seat in plan.seats if seat.number != number]
    if who in (FRIEND, HERE):
        seats.append(Seat(number, PERSON, "", plan.host if who == HERE else ""))
    elif who != NOBODY:
        seats.append(Seat(number, who))
    changed = plan._replace(seats=tuple(sorted(seats)))
    try:
        changed.new_game()
    except ValueError:
        return None
    return changed if plan.host in changed.devices else None
