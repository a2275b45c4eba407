"""Versions 1 and 2 of the record, frozen. Each is read into the data that version 3 holds."""

from typing import Any, Final

from ludo.engine.checks import whole_numbers
from ludo.formats.rules_code import rules_code, rules_from_options_1
from ludo.formats.steps import draws_to_text

Data = dict[str, Any]

_KEYS_2: Final = ("rules", "seats", "first", "source", "seed", "streams", "steps")


def upgraded(data: Data) -> Data:
    return _from_2(_from_1(data) if data["version"] == 1 else data)


def _from_1(data: Data) -> Data:
    rolls, choices, streams = data.get("rolls"), data.get("choices"), data.get("streams")
    if not isinstance(rolls, str) or rolls.strip("123456"):
        raise ValueError("rolls must be a text of digits from 1 to 6")
    if not isinstance(choices, str) or len(rolls) - len(choices) not in (0, 1):
        raise ValueError("choices must be a text with a letter for each played roll")
    if rest := choices.lstrip("abcd"):
        raise ValueError(f"move {len(choices) - len(rest) + 1} is not legal")
    return {
        "rules": rules_code(rules_from_options_1(data.get("rules"))),
        "seats": list(whole_numbers(data.get("seats"), "seats", 0, 3)),
        "first": data.get("first"),
        "seed": data.get("seed"),
        **({"source": "hand"} if streams is None else {"streams": streams}),
        "steps": "".join(map(str.__add__, rolls, [*choices, ""])),
    }


def _from_2(data: Data) -> Data:
    """Its steps mean the same in version 3, but its draws were hexadecimal."""
    kept: Data = {key: data[key] for key in _KEYS_2 if key in data}
    draws = data.get("draws")
    if data.get("source") != "agreed":
        return kept
    if not isinstance(draws, str) or len(draws) % 2 or draws.strip("0123456789abcdef"):
        raise ValueError("draws must be a text with two hexadecimal digits for each roll")
    return kept | {"draws": draws_to_text(bytes.fromhex(draws))}
