"""A game's record as JSON data. docs/api.md describes it, and docs/storage.md its older versions.

Reading checks the form alone; `Game` checks the rolls and the moves as it replays them.
A game may be of any length, so only what carries a record, a link or a file, limits its size.
"""

from typing import Any, Final, NamedTuple

from ludo.engine.board import Board
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.games import board_for
from ludo.engine.rules import Rules
from ludo.engine.sources import SEED_LIMIT
from ludo.formats.errors import TooNewError
from ludo.formats.fields import without_defaults
from ludo.formats.rules_code import rules_code, rules_from_code
from ludo.formats.start import Start, read_start, write_start
from ludo.formats.steps import Step, draws_from_text, draws_to_text, steps_from_text, steps_to_text

RECORD_VERSION: Final = 3

Holdings = tuple[tuple[int, ...], ...]
"""For each player, the seats that they hold."""


class Record(NamedTuple):
    rules: Rules
    seats: tuple[int, ...]
    holdings: Holdings
    first: int
    seed: int
    streams: tuple[int, ...] | None
    """Which of the seed's streams each arm rolls from; None where rolls came from no seed."""
    steps: tuple[Step, ...]
    draws: tuple[int, ...] | None = None
    """What each roll came from, where devices agreed on it in place of a seed."""
    start: Start | None = None
    """None for a game from the opening."""

    @property
    def board(self) -> Board:
        return board_for(self.rules.board, len(self.seats))


def write_record(record: Record) -> dict[str, Any]:
    data = {
        "version": RECORD_VERSION,
        "rules": rules_code(record.rules),
        "seats": list(record.seats),
        "holdings": list(map(list, record.holdings)),
        "first": record.first,
        "source": "hand" if record.streams is None else "seed",
        "seed": record.seed,
        "streams": list(record.streams or record.board.seats),
        **write_start(record.rules, record.start),
        "steps": steps_to_text(record.steps),
    }
    if record.draws is not None:
        data |= {"source": "agreed", "draws": draws_to_text(record.draws)}
    return without_defaults(data, _defaults(record.board, record.seats, record.start))


def read_record(data: object) -> Record:
    """Reads every version. What only a later release can have written raises TooNewError."""
    if not isinstance(data, dict):
        raise ValueError("a game record must be an object")
    version = data.get("version")
    if version not in range(1, RECORD_VERSION + 1):
        later = type(version) is int and version > RECORD_VERSION
        raise (TooNewError if later else ValueError)(f"unknown game record version {version!r:.20}")
    if version != RECORD_VERSION:
        from ludo.formats.old_records import upgraded  # Most visits need none.

        data = upgraded(data)
    return _read(data)


def checked_holdings(given: object, seats: tuple[int, ...]) -> Holdings:
    """None gives each seat a player of its own."""
    if given is None:
        return tuple((seat,) for seat in seats)
    if isinstance(given, list | tuple) and all(isinstance(own, list | tuple) for own in given):
        last = max(seats, default=0)
        held = tuple(tuple(sorted(whole_numbers([*own], "holdings", 0, last))) for own in given)
        if all(held) and sorted(seat for own in held for seat in own) == sorted(seats):
            return held
    raise ValueError(f"holdings must give each seat that plays to one player, not {given!r:.40}")


def _defaults(board: Board, seats: tuple[int, ...], start: Start | None) -> dict[str, Any]:
    return {
        "holdings": [[seat] for seat in seats],
        "first": start.position.turn if start else min(seats, default=0),
        "source": "seed",
        "seed": 0,
        "streams": list(board.seats),
        "steps": "",
    }


def _read(data: dict[str, Any]) -> Record:
    code, listed = data.get("rules"), data.get("seats")
    if not isinstance(code, str):
        raise ValueError("rules must be a rules code")
    rules = rules_from_code(code)
    board = board_for(rules.board, len(listed) if isinstance(listed, list) else 0)
    last = board.arms - 1
    seats = whole_numbers(listed, "seats", 0, last, distinct=True)
    start = read_start(rules, data)
    data = _defaults(board, seats, start) | data
    source = data["source"]
    if source not in ("seed", "hand", "agreed"):
        error = TooNewError if isinstance(source, str) else ValueError
        raise error(f"unknown source of rolls {source!r:.40}")
    if start and start.roll is not None and source != "seed":
        raise ValueError("only a game with a seed can begin with a given roll")
    streams = whole_numbers(data["streams"], "streams", 0, last, count=board.arms, distinct=True)
    return Record(
        rules,
        seats,
        checked_holdings(data["holdings"], seats),
        whole_number(data["first"], "first", 0, last),
        whole_number(data["seed"], "seed", 0, SEED_LIMIT - 1),
        None if source == "hand" else streams,
        steps_from_text(data["steps"]),
        draws_from_text(data.get("draws")) if source == "agreed" else None,
        start,
    )
