"""What the host proposes in the lobby, and what the game then starts from."""

from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.engine.games import PRESETS, Preset
from ludo.engine.presets import preset_for
from ludo.engine.rules import Rules
from ludo.formats.errors import TooNewError
from ludo.formats.fields import NAME_LENGTH, field, short_list, short_text
from ludo.formats.rules_code import rules_code, rules_from_code
from ludo.game import Game
from ludo.online.crypto import KEY_BYTES, decode

PERSON: Final = "person"
_MOST_SEATS: Final = 6
_DIRECTION_MARKS: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Seat(NamedTuple):
    number: int
    kind: str
    """PERSON, or a computer's level."""
    name: str = ""
    device: str = ""
    """The key of the device that a person plays on."""

    @property
    def is_open(self) -> bool:
        return self.kind == PERSON and not self.device


class Plan(NamedTuple):
    host: str
    rules: Rules
    preset: str
    """A preset's name, or "" for house rules."""
    title: str
    seats: tuple[Seat, ...]
    helps: bool = False
    """Whether hints, the danger overlay and undo are allowed."""

    @property
    def devices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(seat.device for seat in self.seats if seat.device))

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise ValueError(f"seat {number} does not play")

    def seats_on(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def with_seat(self, new: Seat) -> "Plan":
        return self._replace(seats=tuple(new if s.number == new.number else s for s in self.seats))

    def welcoming(self, device: str, name: str | None) -> "Plan":
        """Seats or renames a guest who gives a name, and frees the seat of one who gives none."""
        own = self.seats_on(device)
        for seat in (own or [seat for seat in self.seats if seat.is_open])[:1]:
            taken = Seat(seat.number, PERSON, name or "", "" if name is None else device)
            return self.with_seat(taken)
        return self

    @property
    def usual(self) -> Preset:
        return PRESETS.get(self.preset) or preset_for(self.rules)

    def new_game(self) -> Game:
        """Raises ValueError if these seats cannot play these rules."""
        return Game(self.usual, [seat.number for seat in self.seats], 0, _draws=())

    def to_json(self) -> dict[str, Any]:
        seats = [seat._asdict() for seat in self.seats]
        return self._asdict() | {"rules": rules_code(self.rules), "seats": seats}

    @staticmethod
    def from_json(data: object) -> "Plan":
        plan = Plan(
            checked_key(field(data, "host", str)),
            rules_from_code(field(data, "rules", str)),
            short_text(data, "preset"),
            checked_name(field(data, "title", str)),
            tuple(sorted(map(_seat, short_list(data, "seats", _MOST_SEATS)))),
            field(data, "helps", bool),
        )
        if plan.preset and plan.preset not in PRESETS:
            raise TooNewError(f"unknown rules {plan.preset!r}")
        if plan.preset and PRESETS[plan.preset].rules != plan.rules:
            raise ValueError("the rules are not those of their name")
        plan.new_game()
        return plan


def _seat(data: object) -> Seat:
    kind, device = short_text(data, "kind"), field(data, "device", str)
    if kind not in (PERSON, *LEVELS):
        raise TooNewError(f"unknown player {kind!r}")
    if device and kind != PERSON:
        raise ValueError("a computer plays on no device")
    name = checked_name(field(data, "name", str))
    return Seat(field(data, "number", int), kind, name, device and checked_key(device))


def checked_key(key: str) -> str:
    decode(key, KEY_BYTES)
    return key


def tidy_name(typed: str) -> str:
    """Without control characters and halves of letters. Joiners belong to some scripts."""
    return "".join(c for c in typed[:NAME_LENGTH] if c.isprintable() or c in "\u200c\u200d")


def checked_name(name: object) -> str:
    """Which letters are printable depends on the Python, so this asks for less than `tidy_name`."""
    if not isinstance(name, str) or len(name) > NAME_LENGTH:
        raise ValueError(f"a name is a text of at most {NAME_LENGTH} characters")
    if any(c < " " or "\ud800" <= c <= "\udfff" or c in _DIRECTION_MARKS for c in name):
        raise ValueError("a name holds a control character")
    return name
