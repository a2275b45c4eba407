"""Reading stored JSON, which may be damaged, edited or from a newer version."""

import json
import re
from collections.abc import Collection
from typing import Any, Final, TypeVar

T = TypeVar("T")

NAME_LENGTH: Final = 24
_DEEPEST: Final = 12


class TooNewError(ValueError):
    """The data comes from a later version of the game."""


def to_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def from_text(text: str) -> object:
    # Very deep nesting can overflow the browser's stack, which Python cannot catch.
    bare = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', "", text)
    depth = 0
    for bracket in bare:
        depth += 1 if bracket in "[{" else -1
        if depth > _DEEPEST:
            raise ValueError("the data is nested too deeply")
    return json.loads(text)


def versioned(data: object, what: str, version: int) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ValueError(f"{what} must be an object")
    found = data.get("version")
    if type(found) is not int or found < 1:
        raise ValueError(f"{what} has no version")
    if found > version:
        raise TooNewError(f"{what} has version {found}, and this game reads up to {version}")
    return data


def field(data: object, key: str, kind: type[T]) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key} is missing or of the wrong kind")
    return value


def one_of(data: object, key: str, allowed: Collection[str]) -> str:
    value = field(data, key, str)
    if value not in allowed:
        raise ValueError(f"{key} cannot be {value!r:.40}")
    return value


def short_text(data: object, key: str, longest: int = NAME_LENGTH) -> str:
    value = field(data, key, str)
    if len(value) > longest:
        raise ValueError(f"{key} is longer than {longest} characters")
    return value


def short_list(data: object, key: str, longest: int) -> list[Any]:
    values = field(data, key, list)
    if len(values) > longest:
        raise ValueError(f"{key} has more than {longest} entries")
    return values


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())[:NAME_LENGTH]
