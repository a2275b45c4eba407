"""A game's record as JSON data. docs/api.md describes both versions.

Reading checks the form alone; `Game` checks the rolls and the moves as it replays them.
A game may be of any length, so only what carries a record, a link or a file, limits its size.
"""

import re
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from ludo.engine.board import Board, board_for
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.rules import Rules, rules_from_json
from ludo.engine.sources import SEED_LIMIT
from ludo.formats.errors import TooNewError
from ludo.formats.rules_code import fits_version_1, options_1, rules_code, rules_from_code

RECORD_VERSION: Final = 2

_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"
_PLACES: Final = {letter: place for place, letter in enumerate(_LETTERS)}
_ARMS_1: Final = 4
_LETTERS_1: Final = "abcd"


class Step(NamedTuple):
    """One decision."""

    faces: tuple[int, ...]
    """One for each die; none where a count was owed."""
    choice: int | None
    """The move's place among those on offer; None for a last roll that awaits its move."""


class Record(NamedTuple):
    rules: Rules
    seats: tuple[int, ...]
    first: int
    seed: int
    streams: tuple[int, ...] | None
    """Which of the seed's streams each arm rolls from; None where rolls came from no seed."""
    steps: tuple[Step, ...]
    draws: tuple[int, ...] | None = None
    """What each roll came from, where devices agreed on it in place of a seed."""

    @property
    def board(self) -> Board:
        return board_for(self.rules.board, len(self.seats))


def write_record(record: Record) -> dict[str, Any]:
    """Version 1 if it can hold the game, so that earlier releases go on reading it."""
    return _write_1(record) if _fits_version_1(record) else write_record_2(record)


def read_record(data: object) -> Record:
    """Reads either version. What only a later release can have written raises TooNewError."""
    if not isinstance(data, dict):
        raise ValueError("a game record must be an object")
    version = data.get("version")
    if version not in (1, RECORD_VERSION):
        later = type(version) is int and version > RECORD_VERSION
        raise (TooNewError if later else ValueError)(f"unknown game record version {version!r:.20}")
    return _read_1(data) if version == 1 else _read_2(data)


def steps_to_text(steps: Iterable[Step]) -> str:
    """Each step's faces and then its choice as a letter: `6a35bc4`."""
    return "".join(
        "".join(map(str, faces)) + ("" if choice is None else _LETTERS[choice])
        for faces, choice in steps
    )


def steps_from_text(text: object) -> tuple[Step, ...]:
    if not isinstance(text, str):
        raise ValueError("steps must be a text")
    steps = re.findall("[1-6]{0,2}[a-z]|[1-6]{1,2}$", text)
    if "".join(steps) != text:
        raise ValueError("each of the steps must be up to two faces, and a letter")
    return tuple(
        Step(tuple(map(int, step.rstrip(_LETTERS))), _PLACES.get(step[-1])) for step in steps
    )


def write_record_2(record: Record) -> dict[str, Any]:
    data = {
        "version": 2,
        "rules": rules_code(record.rules),
        "seats": list(record.seats),
        "first": record.first,
        "source": "hand" if record.streams is None else "seed",
        "seed": record.seed,
        "streams": list(record.streams or record.board.seats),
        "steps": steps_to_text(record.steps),
    }
    if record.draws is not None:
        data |= {"source": "agreed", "draws": bytes(record.draws).hex()}
    defaults = _defaults_2(record.board, record.seats)
    return {key: value for key, value in data.items() if value != defaults.get(key)}


def _defaults_2(board: Board, seats: tuple[int, ...]) -> dict[str, Any]:
    first = min(seats, default=0)
    return {"first": first, "source": "seed", "seed": 0, "streams": list(board.seats), "steps": ""}


def _read_2(data: dict[str, Any]) -> Record:
    code, listed = data.get("rules"), data.get("seats")
    if not isinstance(code, str):
        raise ValueError("rules must be a rules code")
    rules = rules_from_code(code)
    board = board_for(rules.board, len(listed) if isinstance(listed, list) else 0)
    last = board.arms - 1
    seats = whole_numbers(listed, "seats", 0, last)
    data = _defaults_2(board, seats) | data
    source = data["source"]
    if source not in ("seed", "hand", "agreed"):
        error = TooNewError if isinstance(source, str) else ValueError
        raise error(f"unknown source of rolls {source!r:.40}")
    streams = whole_numbers(data["streams"], "streams", 0, last, count=board.arms, distinct=True)
    return Record(
        rules,
        seats,
        whole_number(data["first"], "first", 0, last),
        whole_number(data["seed"], "seed", 0, SEED_LIMIT - 1),
        None if source == "hand" else streams,
        steps_from_text(data["steps"]),
        _draws(data.get("draws")) if source == "agreed" else None,
    )


def _draws(text: object) -> tuple[int, ...]:
    if not isinstance(text, str) or len(text) % 2 or text.strip("0123456789abcdef"):
        raise ValueError("draws must be a text with two hexadecimal digits for each roll")
    return tuple(bytes.fromhex(text))


def _fits_version_1(record: Record) -> bool:
    return (
        fits_version_1(record.rules)
        and record.draws is None
        and record.board.arms == _ARMS_1
        and all(len(f) == 1 and (choice or 0) < len(_LETTERS_1) for f, choice in record.steps)
    )


def _write_1(record: Record) -> dict[str, Any]:
    return {
        "version": 1,
        "rules": options_1(record.rules),
        "seats": list(record.seats),
        "first": record.first,
        "seed": record.seed,
        "streams": None if record.streams is None else list(record.streams),
        "rolls": "".join([str(faces[0]) for faces, _ in record.steps]),
        "choices": "".join([_LETTERS_1[place] for _, place in record.steps if place is not None]),
    }


def _read_1(data: dict[str, Any]) -> Record:
    last = _ARMS_1 - 1
    streams = data.get("streams")
    if streams is not None:
        streams = whole_numbers(streams, "streams", 0, last, count=_ARMS_1, distinct=True)
    rules = rules_from_json(data.get("rules"))
    if not fits_version_1(rules):
        raise ValueError("version 1 cannot hold these rules")
    return Record(
        rules,
        whole_numbers(data.get("seats"), "seats", 0, last, distinct=True),
        whole_number(data.get("first"), "first", 0, last),
        whole_number(data.get("seed"), "seed", 0, SEED_LIMIT - 1),
        streams,
        _steps_1(data.get("rolls"), data.get("choices")),
    )


def _steps_1(rolls: object, choices: object) -> tuple[Step, ...]:
    if not isinstance(rolls, str) or rolls.strip("123456"):
        raise ValueError("rolls must be a text of digits from 1 to 6")
    if not isinstance(choices, str) or len(rolls) - len(choices) not in (0, 1):
        raise ValueError("choices must be a text with a letter for each played roll")
    places = list(map(_LETTERS_1.find, choices))
    if -1 in places:
        raise ValueError(f"move {places.index(-1) + 1} is not legal")
    return tuple(Step((int(f),), place) for f, place in zip(rolls, [*places, None], strict=False))
