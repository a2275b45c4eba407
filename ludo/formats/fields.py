"""Reading stored JSON, which may be damaged, edited or from a newer version."""

import json
import re
from collections.abc import Collection
from typing import Any, Final, TypeVar

from ludo.formats.errors import CutShortError

T = TypeVar("T")

NAME_LENGTH: Final = 24
_DEEPEST: Final = 12


def to_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def from_text(text: str) -> object:
    # Very deep nesting overflows the browser's stack, which ends Pyodide, so it is counted first.
    bare = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', "", text)
    depth = 0
    for bracket in bare:
        depth += 1 if bracket in "[{" else -1
        if depth > _DEEPEST:
            raise ValueError("the data is nested too deeply")
    if depth > 0:
        raise CutShortError("the data ends before its last bracket")
    return json.loads(text)


def without_defaults(data: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {key: v for key, v in data.items() if key not in defaults or v != defaults[key]}


def field(data: object, key: str, kind: type[T], default: T | None = None) -> T:
    """With a default, the key may be left out."""
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key} is missing or of the wrong kind")
    return value


def one_of(data: object, key: str, allowed: Collection[str], default: str | None = None) -> str:
    value = field(data, key, str, default)
    if value not in allowed:
        raise ValueError(f"{key} cannot be {value!r:.40}")
    return value


def short_text(data: object, key: str, default: str | None = None) -> str:
    value = field(data, key, str, default)
    if len(value) > NAME_LENGTH:
        raise ValueError(f"{key} is longer than {NAME_LENGTH} characters")
    return value


def short_list(data: object, key: str, longest: int) -> list[Any]:
    values = field(data, key, list)
    if len(values) > longest:
        raise ValueError(f"{key} has more than {longest} entries")
    return values
