"""What a game starts from: its rules, its seats, and its place among the table's games."""

from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.engine.checks import whole_number
from ludo.engine.games import PRESETS, Preset
from ludo.engine.head_start import LARGEST
from ludo.engine.presets import preset_for, preset_named
from ludo.engine.rules import Rules
from ludo.formats.errors import TooNewError
from ludo.formats.fields import field, short_list, short_text, without_defaults
from ludo.formats.rules_code import rules_code, rules_from_code
from ludo.formats.start import head_start
from ludo.game import Game
from ludo.online.crypto import checked_key
from ludo.online.texts import checked_text

MOST_SEATS: Final = 6
LONGEST_CLOCK: Final = 600
_LAST_TIME: Final = 2**33


class Seat(NamedTuple):
    number: int
    member: str = ""
    """The key of the member whose device plays it, or "" for a computer."""
    level: str = "normal"
    """Of the computer that has the seat, or that plays a turn for its person."""
    name: str = ""
    guest: bool = False
    """Another person at the member's device, who is not in the league."""
    head_start: int = 0

    def to_json(self) -> dict[str, Any]:
        return without_defaults(self._asdict(), {"head_start": 0})

    @staticmethod
    def from_json(data: object) -> "Seat":
        member, level = field(data, "member", str), short_text(data, "level")
        if level not in LEVELS:
            raise TooNewError(f"unknown player {level!r}")
        name, guest = checked_text(field(data, "name", str)), field(data, "guest", bool)
        ahead = whole_number(field(data, "head_start", int, 0), "head_start", 0, LARGEST)
        number = field(data, "number", int)
        return Seat(number, member and checked_key(member), level, name, guest, ahead)


class ChosenRules(NamedTuple):
    rules: Rules
    preset: str
    """A preset's name, or "" for house rules."""
    title: str = ""

    @staticmethod
    def named(preset: str, two_colours: bool = False) -> "ChosenRules":
        return ChosenRules(preset_named(preset, two_colours).rules, preset)

    @property
    def usual(self) -> Preset:
        rules = self.rules
        return preset_named(self.preset, rules.two_colours) if self.preset else preset_for(rules)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"rules": rules_code(self.rules)}

    @staticmethod
    def from_json(data: object) -> "ChosenRules":
        rules, preset = rules_from_code(field(data, "rules", str)), short_text(data, "preset")
        if preset and preset not in PRESETS:
            raise TooNewError(f"unknown rules {preset!r}")
        if preset and preset_named(preset, rules.two_colours).rules != rules:
            raise ValueError("the rules are not those of their name")
        return ChosenRules(rules, preset, checked_text(field(data, "title", str)))


class Plan(NamedTuple):
    table: str
    starter: str
    serial: int
    """Rises with each game of this starter. It is 0 for a game carried over from an old room."""
    round: int
    """One more than that of any game the starter knew, so that no clock decides their order."""
    time: int
    """By the starter's clock, in seconds since 1970. It decides the month and nothing else."""
    chosen: ChosenRules
    seats: tuple[Seat, ...]
    """One for each player. With two colours each, that of the first colour."""
    clock: int
    """The seconds for a roll or a move, or 0 for no limit."""
    helps: bool
    """Whether hints, the danger overlay and undo are allowed."""

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(seat.member for seat in self.seats if seat.member))

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise ValueError(f"seat {number} does not play")

    def with_seat(self, new: Seat) -> "Plan":
        return self._replace(seats=tuple(new if s.number == new.number else s for s in self.seats))

    def game(self, played: str = "") -> Game:
        """The game after `GameState.played`. Raises ValueError if these seats cannot play."""
        usual, numbers = self.chosen.usual, tuple(seat.number for seat in self.seats)
        game = Game(usual, None if usual.rules.two_colours else numbers, 0, _draws=())
        if sorted(numbers) != [own[0] for own in game.holdings]:
            raise ValueError("two colours each is for two players, in seats 0 and 1")
        sizes = {each: self.seat(own[0]).head_start for own in game.holdings for each in own}
        if start := head_start(game.engine, game.position, sizes):
            game = Game.replayed(game.record._replace(start=start))
        for draw, place in zip(played[::2], [*played[1::2], None], strict=False):
            moves = game.enter_draw(ord(draw)).moves
            if place is not None:
                game.play(moves[ord(place)])
        return game

    def to_json(self) -> dict[str, Any]:
        seats = [seat.to_json() for seat in self.seats]
        return self._asdict() | {"chosen": self.chosen.to_json(), "seats": seats}

    @staticmethod
    def from_json(data: object) -> "Plan":
        plan = Plan(
            short_text(data, "table"),
            checked_key(field(data, "starter", str)),
            field(data, "serial", int),
            field(data, "round", int),
            field(data, "time", int),
            ChosenRules.from_json(field(data, "chosen", dict)),
            tuple(sorted(map(Seat.from_json, short_list(data, "seats", MOST_SEATS)))),
            field(data, "clock", int),
            field(data, "helps", bool),
        )
        if min(plan.serial, plan.round, plan.time) < 0 or plan.time > _LAST_TIME:
            raise ValueError("the game's number or time is out of range")
        if not 0 <= plan.clock <= LONGEST_CLOCK:
            raise ValueError("the turn clock is out of range")
        own = [seat.member for seat in plan.seats if seat.member and not seat.guest]
        if len(own) != len(set(own)):
            raise ValueError("a member has two seats of their own")
        return plan
