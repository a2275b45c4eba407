"""Positions that callers of the public API hand in."""

from typing import Any

from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.moves import Engine
from ludo.engine.notation import engine_of, hands_from_json, position_from_json
from ludo.engine.position import Position, seats_of
from ludo.engine.presets import check_seat_count, preset_for


def checked_position(rules: object, given: object) -> tuple[Engine, Position]:
    """Takes a Position, which may be made by hand or be a game's last, or its JSON data."""
    preset = preset_for(rules)
    try:
        data = given.to_json() if isinstance(given, Position) else given
    except TypeError:
        raise ValueError(f"the position is malformed: {given!r:.80}") from None
    engine = engine_of(preset.rules, data)
    if isinstance(data, dict) and data.get("over"):
        position = _last_position(engine, data)
    else:
        position = position_from_json(engine, data)
    check_seat_count(preset, len(seats_of(position)))
    return engine, position


def _last_position(engine: Engine, data: dict[str, Any]) -> Position:
    """Of a game that has ended, only the tokens and the places matter."""
    hands = hands_from_json(engine, data.get("tokens"))
    last = len(hands) - 1
    turn = whole_number(data.get("turn"), "turn", 0, last)
    finished = whole_numbers(data.get("finished", []), "finished", 0, last, distinct=True)
    position = Position(hands, turn, waits=(0,) * len(hands), finished=finished, over=True)
    if not engine.has_ended(position):
        raise ValueError("the position says that the game is over, but it is not")
    return position
