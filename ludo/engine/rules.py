"""Rule options, and the presets that are named sets of their values."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Final, Literal, NamedTuple, get_args

from ludo.engine.board import BOARD_NAMES, LUDO, board_for
from ludo.engine.checks import WrongTypeError


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A kind of board, and one value for each option. docs/rules.md explains them.

    A line here is an option's only declaration: its name, its values and its default. Stored
    games leave defaults out, so a default is Classic's value and never changes.
    """

    board: str = LUDO.name

    pairs: Literal["captured", "safe", "block"] = "captured"
    blocks_stop_owner: bool = False
    safe_squares: Literal["stars", "starts", "none"] = "stars"
    leave_on_one: bool = False
    three_tries: bool = False
    capture_roll: bool = False
    home_roll: bool = False
    unusable_six_roll: bool = True
    three_sixes: bool = True
    sixes_take_back: bool = False
    finish: Literal["exact", "bounce", "enough"] = "exact"
    capture_first: bool = False
    start_tokens: Literal[0, 1, 2, 3, 4] = 0
    goal: Literal[1, 2, 3, 4] = 4
    helping_hands: bool = False
    teams: bool = False
    play_on: bool = False

    def __new__(cls, /, *unnamed: object, **options: object) -> "Rules":
        if unnamed:
            raise WrongTypeError(f"rule options are given by name, not as {unnamed[0]!r:.40}")
        _check_names(options)
        return object.__new__(cls)

    def __reduce__(self) -> tuple[object, ...]:
        """By name, so that a pickle means the same once there are more options."""
        return rules_from_json, ({"board": self.board, **changed_options(self)},)

    def __post_init__(self) -> None:
        for option, allowed in _ALLOWED.items():
            value = getattr(self, option)
            if type(value) is not type(allowed[0]) or value not in allowed:
                listed = ", ".join(str(each).lower() for each in allowed)
                raise ValueError(f"the option {option} must be one of {listed}, not {value!r:.40}")


OPTION_VALUES: Final[dict[str, tuple[Any, ...]]] = {
    field.name: (False, True) if field.type is bool else get_args(field.type)
    for field in fields(Rules)
    if field.name != "board"
}
_ALLOWED: Final = {"board": BOARD_NAMES, **OPTION_VALUES}


def _check_names(options: Iterable[object]) -> None:
    for option in options:
        if option not in _ALLOWED:
            raise WrongTypeError(f"unknown rule option {option!r:.40}")


class Preset(NamedTuple):
    rules: Rules
    seat_counts: tuple[int, ...]
    home_seat: int
    """Where a lone person sits, and who rolls first if that seat plays."""


_CLASSIC: Final = Rules()
_DUEL: Final = Rules(pairs="block", capture_roll=True, unusable_six_roll=False, helping_hands=True)
_POPULAR: Final = Rules(pairs="safe", capture_roll=True, home_roll=True, play_on=True)

PRESETS: Final = {
    "duel": Preset(_DUEL, (2,), 0),
    "classic": Preset(_CLASSIC, (2, 3, 4), 1),
    "popular": Preset(_POPULAR, (2, 3, 4), 1),
    "quick": Preset(replace(_POPULAR, start_tokens=2, goal=1, play_on=False), (2, 3, 4), 1),
    "teams": Preset(replace(_POPULAR, teams=True), (4,), 1),
}


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """Every option's value. This grows with each new option, so no stored format may use it."""
    return {option: getattr(rules, option) for option in OPTION_VALUES}


def changed_options(rules: Rules) -> dict[str, Any]:
    """The options that differ from their defaults."""
    values = rules_to_json(rules).items()
    return {option: value for option, value in values if value != getattr(_CLASSIC, option)}


def rules_from_json(data: object) -> Rules:
    """Rules from option values; an option left out has its Classic value."""
    if not isinstance(data, dict):
        raise ValueError("rules must be a preset's name or an object of option values")
    _check_names(data)
    return Rules(**data)


def preset_for(rules: object) -> Preset:
    """The preset that a name stands for, or one made up for Rules or option values."""
    if isinstance(rules, Preset):
        return rules
    if isinstance(rules, str):
        if rules.lower() not in PRESETS:
            raise ValueError(f"unknown rules {rules!r:.40}; choose from {', '.join(PRESETS)}")
        return PRESETS[rules.lower()]
    custom = rules if isinstance(rules, Rules) else rules_from_json(rules)
    return PRESETS["teams" if custom.teams else "classic"]._replace(rules=custom)


def check_seat_count(preset: Preset, count: int) -> None:
    counts = preset.seat_counts
    if count not in counts:
        needed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise ValueError(f"these rules need {needed} seats, not {count}")


def default_seats(preset: Preset, count: int | None = None) -> tuple[int, ...]:
    """Two seats sit opposite and three leave out green; no count means a full table."""
    count = preset.seat_counts[-1] if count is None else count
    check_seat_count(preset, count)
    if count == 2:
        return (preset.home_seat, board_for(preset.rules.board).partner_of(preset.home_seat))
    return (0, 1, 3) if count == 3 else tuple(range(count))


def first_to_roll(preset: Preset, seats: tuple[int, ...]) -> int:
    """The preset's home seat, or the next after it that plays."""
    return min((seat for seat in seats if seat >= preset.home_seat), default=min(seats))
