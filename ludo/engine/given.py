"""Positions that callers of the public API hand in. The page has no use for this."""

from typing import Any

from ludo.engine.checks import whole_numbers
from ludo.engine.moves import Engine
from ludo.engine.notation import engine_of, hands_from_json, position_from_json
from ludo.engine.position import Position, seats_of
from ludo.engine.rules import check_seat_count, preset_for


def checked_position(rules: object, given: object) -> tuple[Engine, Position]:
    """Takes a Position, which may be made by hand or be a game's last, or its JSON data."""
    preset = preset_for(rules)
    try:
        data = _as_json(given) if isinstance(given, Position) else given
    except TypeError:
        raise ValueError(f"the position is malformed: {given!r:.80}") from None
    engine = engine_of(preset.rules, data)
    if isinstance(given, Position) and given.over:
        position = _last_position(engine, given)
    else:
        position = position_from_json(engine, data)
    check_seat_count(preset, len(seats_of(position)))
    return engine, position


def _as_json(position: Position) -> dict[str, Any]:
    """Where a default may not suit the board or the tokens, the reader works the value out."""
    data: dict[str, Any] = {
        "tokens": [list(hand) if hand else None for hand in position.tokens],
        "turn": position.turn,
        "sixes": position.sixes,
        "tries": position.tries,
        "closed": list(position.closed),
        "finished": list(position.finished) or None,
        "owed": list(position.owed),
        "last": position.last,
        "newcomers": list(position.newcomers) or None,
    }
    if any(position.waits):
        data["waits"] = list(position.waits)
    if isinstance(position.began, Position):
        data["began"] = _as_json(position.began._replace(began=None))
    return data


def _last_position(engine: Engine, given: Position) -> Position:
    data = _as_json(given)
    hands = hands_from_json(engine, data["tokens"])
    finished = whole_numbers(list(given.finished), "finished", 0, len(hands) - 1, distinct=True)
    home = all(engine.tokens_home(hands[seat]) >= engine.rules.goal for seat in finished)
    if not (finished and home and engine.is_over(hands, finished)):
        raise ValueError("the position says that the game is over, but it is not")
    return given._replace(tokens=hands, finished=finished)
