"""The next game, as it follows from the members' choices.

A choice is kept in its maker's profile, with a count that is one more than any they had seen for
that subject. The highest count stands, so changes to different subjects never meet.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.engine.presets import default_seats, first_to_roll
from ludo.formats.fields import field, one_of, short_list
from ludo.online.game.plan import LONGEST_CLOCK, MOST_SEATS, ChosenRules, Seat
from ludo.online.texts import checked_text

DEFAULT_CLOCK: Final = 20


class Clash(NamedTuple):
    """Two members changed one subject at the same moment."""

    subject: str
    kept: str
    lost: str


class LobbyState(NamedTuple):
    name: str = ""
    chosen: ChosenRules = ChosenRules.named("classic")
    seat_count: int = 0
    """0 for the game's usual number."""
    clock: int = DEFAULT_CLOCK
    helps: bool = False
    level: str = "normal"
    """Of the computers in the seats that stay free."""
    places: tuple[Seat, ...] = ()
    """The seats that were picked for a member, a guest or a computer."""
    autostart: tuple[int, int] = (0, 0)
    """The round that starts by itself, and how many people it waits for."""
    clashes: tuple[Clash, ...] = ()

    def numbers(self, people: int) -> tuple[int, ...]:
        """The seats that play. There are enough for everybody, where the game allows it."""
        usual = self.chosen.usual
        if usual.rules.two_colours:
            return 0, 1
        wanted = max(self.seat_count or len(default_seats(usual)), people)
        count = next((each for each in usual.seat_counts if each >= wanted), usual.seat_counts[-1])
        return tuple(sorted(default_seats(usual, count)))

    def seating(self, names: Mapping[str, str]) -> dict[int, Seat | None]:
        """For the members who are ready, in their order. None is a free seat."""
        guests = sum(seat.guest and seat.member in names for seat in self.places)
        numbers = self.numbers(len(names) + guests)
        seats: dict[int, Seat | None] = dict.fromkeys(numbers)
        standing = dict(names)
        for seat in self.places:
            if seat.number not in seats or seats[seat.number]:
                continue
            if not seat.member or (seat.guest and seat.member in names):
                seats[seat.number] = seat
            elif seat.member in standing:
                seats[seat.number] = seat._replace(name=standing.pop(seat.member))
        first = numbers.index(first_to_roll(self.chosen.usual, numbers))
        free = [number for number in numbers[first:] + numbers[:first] if not seats[number]]
        for number, (key, name) in zip(free, standing.items(), strict=False):
            seats[number] = Seat(number, key, name=name)
        return seats


def _whole(most: int) -> Callable[[dict[str, Any]], int]:
    def read(choice: dict[str, Any]) -> int:
        if not 0 <= (value := field(choice, "value", int)) <= most:
            raise ValueError(f"a choice must be from 0 to {most}")
        return value

    return read


def _autostart(choice: dict[str, Any]) -> tuple[int, ...]:
    if list(map(type, value := field(choice, "value", list))) != [int, int]:
        raise ValueError("an automatic start is a round and a number of people")
    return tuple(value)


_READERS: Final[dict[str, Callable[[dict[str, Any]], Any]]] = {
    "name": lambda choice: checked_text(choice.get("value")),
    "chosen": lambda choice: ChosenRules.from_json(choice.get("value")),
    "seat_count": _whole(MOST_SEATS),
    "clock": _whole(LONGEST_CLOCK),
    "helps": lambda choice: field(choice, "value", bool),
    "level": lambda choice: one_of(choice, "value", LEVELS),
    "places": lambda choice: tuple(map(Seat.from_json, short_list(choice, "value", MOST_SEATS))),
    "autostart": _autostart,
}
SUBJECTS: Final = tuple(_READERS)


def check_choices(choices: dict[str, Any]) -> dict[str, Any]:
    for subject, choice in choices.items():
        if subject not in _READERS:
            raise ValueError("a choice is of no known subject")
        field(choice, "count", int)
        _READERS[subject](choice)
    return choices


def lobby_from(choices: Mapping[str, dict[str, Any]]) -> LobbyState:
    """`choices` has each member's, by key."""
    values, clashes = {}, []
    for subject, read in _READERS.items():
        made = [(own[subject]["count"], key) for key, own in choices.items() if subject in own]
        if not made:
            continue
        count, key = max(made)
        values[subject] = read(choices[key][subject])
        for other in sorted(other for each, other in made if each == count):
            if choices[other][subject] != choices[key][subject]:
                clashes.append(Clash(subject, key, other))
    return LobbyState(**values, clashes=tuple(clashes))


def new_choice(subject: str, value: Any, known: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """`value` is as `LobbyState` holds it."""
    if subject == "chosen":
        value = value.to_json()
    elif subject == "places":
        value = [seat.to_json() for seat in value]
    count = max((own[subject]["count"] for own in known if subject in own), default=0)
    return {"count": count + 1, "value": value}
