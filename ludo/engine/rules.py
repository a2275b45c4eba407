"""Rule options, and the presets that are named sets of their values."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Final, Literal, NamedTuple

from ludo.engine.board import SEATS
from ludo.engine.checks import WrongTypeError

_SWITCH: Final = (False, True)
OPTION_VALUES: Final[dict[str, tuple[Any, ...]]] = {
    "pairs": ("captured", "safe", "block"),
    "safe_squares": ("stars", "starts", "none"),
    "leave_on_one": _SWITCH,
    "three_tries": _SWITCH,
    "capture_roll": _SWITCH,
    "home_roll": _SWITCH,
    "unusable_six_roll": _SWITCH,
    "three_sixes": _SWITCH,
    "finish": ("exact", "bounce", "enough"),
    "capture_first": _SWITCH,
    "start_tokens": (0, 1, 2, 3, 4),
    "goal": (1, 2, 3, 4),
    "helping_hands": _SWITCH,
    "teams": _SWITCH,
    "play_on": _SWITCH,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One value for each option; the defaults are Classic. docs/rules.md explains them."""

    pairs: Literal["captured", "safe", "block"] = "captured"
    safe_squares: Literal["stars", "starts", "none"] = "stars"
    leave_on_one: bool = False
    three_tries: bool = False
    capture_roll: bool = False
    home_roll: bool = False
    unusable_six_roll: bool = True
    three_sixes: bool = True
    finish: Literal["exact", "bounce", "enough"] = "exact"
    capture_first: bool = False
    start_tokens: int = 0
    goal: int = 4
    helping_hands: bool = False
    teams: bool = False
    play_on: bool = False

    def __new__(cls, /, *unnamed: object, **options: object) -> "Rules":
        if unnamed:
            raise WrongTypeError(f"rule options are given by name, not as {unnamed[0]!r:.40}")
        _check_names(options)
        return object.__new__(cls)

    def __post_init__(self) -> None:
        for option, allowed in OPTION_VALUES.items():
            value = getattr(self, option)
            if type(value) is not type(allowed[0]) or value not in allowed:
                listed = ", ".join(str(each).lower() for each in allowed)
                raise ValueError(f"the option {option} must be one of {listed}, not {value!r:.40}")


def _check_names(options: Iterable[object]) -> None:
    for option in options:
        if option not in OPTION_VALUES:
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
    return {field.name: getattr(rules, field.name) for field in fields(rules)}


def rules_from_json(data: object) -> Rules:
    """Rules from option values; an option left out has its Classic value."""
    if not isinstance(data, dict):
        raise ValueError("rules must be a preset's name or an object of option values")
    _check_names(data)
    return Rules(**data)


def preset_for(rules: object) -> Preset:
    """The preset that a name stands for, or one made up for Rules or option values."""
    if isinstance(rules, str):
        if rules.lower() not in PRESETS:
            raise ValueError(f"unknown rules {rules!r:.40}; choose from {', '.join(PRESETS)}")
        return PRESETS[rules.lower()]
    custom = rules if isinstance(rules, Rules) else rules_from_json(rules)
    return Preset(custom, (4,) if custom.teams else (2, 3, 4), 1)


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
        return (preset.home_seat, preset.home_seat + 2)
    return (0, 1, 3) if count == 3 else SEATS


def first_to_roll(preset: Preset, seats: tuple[int, ...]) -> int:
    return min(seats, key=lambda seat: (seat - preset.home_seat) % 4)
