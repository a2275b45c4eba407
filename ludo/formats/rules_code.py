"""A set of rules as a short text, for links, stored documents and tallies.

Version 1, which is only read, is a digit for each of its fifteen options: `200010010003100`.
Version 2 names the board and what differs from Classic, so a new option changes no code:
`2-ludo-capture_roll-goal_1-no_three_sixes`.
"""

from typing import Any, Final

from ludo.engine.games import GAMES
from ludo.engine.rules import OPTIONS, Rules, changed_options, rules_from_json
from ludo.formats.errors import TooNewError

LONGEST_CODE: Final = 1000

_SWITCH: Final = (False, True)
_OPTIONS_1: Final[dict[str, tuple[Any, ...]]] = {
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
"""All that version 1 of any format can say, on the Ludo board. Frozen: never add to it."""


def rules_from_options_1(data: object) -> Rules:
    """From the object of option values that version 1 of the record holds."""
    rules = rules_from_json(data)
    changed = changed_options(rules).items()
    if rules.board != "ludo" or any(v not in _OPTIONS_1.get(option, ()) for option, v in changed):
        raise ValueError("version 1 cannot hold these rules")
    return rules


def rules_code(rules: Rules) -> str:
    """Version 2. Equal rules have equal codes, of letters, digits, `_` and `-` only."""
    changed = sorted(changed_options(rules).items())
    return "-".join(["2", rules.board, *(_word(option, value) for option, value in changed)])


def rules_from_code(code: str) -> Rules:
    """Reads either version. A name that this release lacks raises TooNewError."""
    if len(code) > LONGEST_CODE:
        raise ValueError(f"a rules code has at most {LONGEST_CODE} characters")
    version, dash, rest = code.partition("-")
    if not dash:
        return _from_digits(code)
    if not (code.isascii() and version.isdecimal()) or int(version) < 2:
        raise ValueError(f"{code!r:.40} is not a rules code")
    if version != "2":
        raise TooNewError(f"the rules code has version {version:.20}, and this game reads up to 2")
    return _from_words(*rest.split("-"))


def _from_digits(code: str) -> Rules:
    if len(code) != len(_OPTIONS_1) or code.strip("0123456789"):
        raise ValueError(f"a rules code has {len(_OPTIONS_1)} digits")
    chosen = {}
    for (option, values), digit in zip(_OPTIONS_1.items(), map(int, code), strict=True):
        if digit >= len(values):
            raise ValueError(f"the option {option} has no value number {digit}")
        chosen[option] = values[digit]
    return Rules(**chosen)


def _from_words(board: str, *words: str) -> Rules:
    if not all(word.isidentifier() for word in (board, *words)):
        raise ValueError("the rules code has a gap or a stray character")
    if board not in GAMES:
        raise TooNewError(f"unknown board {board!r:.40}")
    meanings = {_word(o, v): (o, v) for o, option in OPTIONS.items() for v in option.values}
    for word in words:
        if word not in meanings:
            raise TooNewError(f"unknown rule {word!r:.40}")
    chosen = dict(meanings[word] for word in words)
    if len(chosen) < len(words):
        raise ValueError("the rules code sets an option twice")
    try:
        return Rules(board=board, **chosen)
    except ValueError as error:  # A later release may allow an option on more boards.
        raise TooNewError(str(error)) from None


def _word(option: str, value: object) -> str:
    if isinstance(value, bool):
        return option if value else f"no_{option}"
    return f"{option}_{value}"
