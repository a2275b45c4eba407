"""Rule options, and the presets that are named sets of their values."""

from collections.abc import Iterable
from dataclasses import Field, dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args, get_origin

from ludo.engine.board import BOARD_NAMES, LUDO, board_for
from ludo.engine.checks import plain


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A kind of board, and one value for each option. docs/rules.md explains them.

    A line here is an option's only declaration: its name, its values, the boards on which it makes
    sense if those are not all, and its default. Stored games leave defaults out, so a default is
    Classic's value and never changes.
    """

    board: str = LUDO.name

    pairs: Annotated[Literal["captured", "safe", "block"], "ludo", "nigerian"] = "captured"
    blocks_stop_owner: Annotated[bool, "ludo", "nigerian"] = False
    safe_squares: Annotated[Literal["stars", "starts", "none"], "ludo", "nigerian"] = "stars"
    leave_on_one: Annotated[bool, "ludo", "german", "danish"] = False
    three_tries: Annotated[bool, "ludo", "german", "danish"] = False
    capture_roll: Annotated[bool, "ludo", "german", "danish"] = False
    home_roll: Annotated[bool, "ludo", "danish"] = False
    unusable_six_roll: bool = True
    three_sixes: bool = True
    sixes_take_back: Annotated[bool, "ludo"] = False
    finish: Annotated[Literal["exact", "bounce", "enough"], "ludo", "danish"] = "exact"
    capture_first: Annotated[bool, "ludo"] = False
    start_tokens: Literal[0, 1, 2, 3, 4] = 0
    goal: Annotated[Literal[1, 2, 3, 4], "ludo", "danish", "parchis", "nigerian"] = 4
    helping_hands: Annotated[bool, "ludo"] = False
    teams: Annotated[bool, "ludo"] = False
    play_on: bool = False
    goal_row_passing: Annotated[bool, "german"] = True
    must_capture: Annotated[bool, "german"] = False
    barriers: Annotated[Literal["anywhere", "safe"], "parchis"] = "anywhere"
    sixes_penalty: Annotated[bool, "parchis"] = False
    captor_home: Annotated[bool, "nigerian"] = False

    def __new__(cls, /, *unnamed: object, **options: object) -> "Rules":
        if unnamed:
            raise ValueError(f"rule options are given by name, not as {unnamed[0]!r:.40}")
        _check_names(options)
        return object.__new__(cls)

    def __reduce__(self) -> tuple[object, ...]:
        """By name, so that a pickle means the same once there are more options."""
        return rules_from_json, ({"board": self.board, **changed_options(self)},)

    def __post_init__(self) -> None:
        _check_value("board", self.board, BOARD_NAMES)
        on_board = options_on(self.board)
        for option, declared in _DECLARED.items():
            object.__setattr__(self, option, value := plain(getattr(self, option)))
            _check_value(option, value, on_board.get(option, declared.values))
            if option not in on_board and value != declared.default:
                raise ValueError(f"the option {option} makes no sense on the {self.board} board")


class _Option(NamedTuple):
    values: tuple[Any, ...]
    default: object
    boards: tuple[str, ...]


def _declared(field: Field[Any]) -> _Option:
    kind, *boards = get_args(field.type) if get_origin(field.type) is Annotated else (field.type,)
    values = (False, True) if kind is bool else get_args(kind)
    return _Option(values, field.default, tuple(boards) or BOARD_NAMES)


_DECLARED: Final = {each.name: _declared(each) for each in fields(Rules) if each.name != "board"}
OPTION_VALUES: Final = {option: declared.values for option, declared in _DECLARED.items()}
"""Of all boards together."""


@cache
def options_on(board: str) -> dict[str, tuple[Any, ...]]:
    """The options that make sense on a board, with the values that they can have there."""
    options = {option: each.values for option, each in _DECLARED.items() if board in each.boards}
    if room := board_for(board).room:
        options["start_tokens"] = options["start_tokens"][: room + 1]
    return options


def _check_value(option: str, value: object, allowed: tuple[Any, ...]) -> None:
    if type(value) is not type(allowed[0]) or value not in allowed:
        listed = ", ".join(str(each).lower() for each in allowed)
        raise ValueError(f"the option {option} must be one of {listed}, not {value!r:.40}")


def _check_names(options: Iterable[object]) -> None:
    for option in options:
        if option != "board" and option not in _DECLARED:
            raise ValueError(f"unknown rule option {option!r:.40}")


class Preset(NamedTuple):
    rules: Rules
    seat_counts: tuple[int, ...]
    home_seat: int
    """Where a lone person sits, and who rolls first if that seat plays."""


_CLASSIC: Final = Rules()
_DUEL: Final = Rules(pairs="block", capture_roll=True, unusable_six_roll=False, helping_hands=True)
_POPULAR: Final = Rules(pairs="safe", capture_roll=True, home_roll=True, play_on=True)
_GERMAN: Final = Rules(board="german", start_tokens=1, three_tries=True, three_sixes=False)
_DANISH: Final = Rules(board="danish", finish="bounce", three_tries=True, three_sixes=False)
_PARCHIS: Final = Rules(board="parchis", sixes_penalty=True)
_NIGERIAN: Final = Rules(board="nigerian", safe_squares="none", captor_home=True, three_sixes=False)
_ANY_TABLE: Final = (2, 3, 4, 5, 6)

PRESETS: Final = {
    "duel": Preset(_DUEL, (2,), 0),
    "classic": Preset(_CLASSIC, _ANY_TABLE, 1),
    "popular": Preset(_POPULAR, _ANY_TABLE, 1),
    "quick": Preset(replace(_POPULAR, start_tokens=2, goal=1, play_on=False), _ANY_TABLE, 1),
    "teams": Preset(replace(_POPULAR, teams=True), (4, 6), 1),
    "german": Preset(_GERMAN, _ANY_TABLE, 1),
    "danish": Preset(_DANISH, _ANY_TABLE, 1),
    "parchis": Preset(_PARCHIS, _ANY_TABLE, 1),
    "nigerian": Preset(_NIGERIAN, _ANY_TABLE, 1),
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
    if isinstance(rules, dict) and isinstance(name := rules.get("preset"), str):
        base = preset_for(name).rules
        switched = {option: value for option, value in rules.items() if option != "preset"}
        rules = {"board": base.board, **changed_options(base), **switched}
    custom = rules if isinstance(rules, Rules) else rules_from_json(rules)
    return PRESETS["teams" if custom.teams else "classic"]._replace(rules=custom)


def check_seat_count(preset: Preset, count: int) -> None:
    counts = preset.seat_counts
    if count not in counts:
        listed = " or ".join(map(str, counts))
        needed = f"{counts[0]} to {counts[-1]}" if len(counts) > 2 else listed
        raise ValueError(f"these rules need {needed} seats, not {count}")


def default_seats(preset: Preset, count: int | None = None) -> tuple[int, ...]:
    """Two seats sit opposite and three leave out green; no count fills the smallest board."""
    if count is None:
        count = min(preset.seat_counts[-1], board_for(preset.rules.board).arms)
    check_seat_count(preset, count)
    if count == 2:
        return (preset.home_seat, board_for(preset.rules.board).partner_of(preset.home_seat))
    return (0, 1, 3) if count == 3 else tuple(range(count))


def first_to_roll(preset: Preset, seats: tuple[int, ...]) -> int:
    """The preset's home seat, or the next after it that plays."""
    return min((seat for seat in seats if seat >= preset.home_seat), default=min(seats))
