"""Positions as JSON data: checked on the way in, with only the keys their rules need going out."""

from typing import Any, Final

from ludo.engine.board import HOME, LAP, SEATS, YARD, on_track
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.moves import TRIES, Engine
from ludo.engine.position import Hand, Position
from ludo.engine.rules import Rules

_ANY_COUNT: Final = 1_000_000
"""Callers choose the rolls, whatever their odds, so some counts can grow without limit."""


def position_to_json(rules: Rules, position: Position) -> dict[str, Any]:
    data: dict[str, Any] = {
        "tokens": [list(hand) or None for hand in position.tokens],
        "turn": position.turn,
        "sixes": position.sixes,
        "waits": list(position.waits),
    }
    if rules.three_tries:
        data["tries"] = position.tries
    if rules.capture_first:
        data["closed"] = list(position.closed)
    if position.finished and (rules.play_on or rules.teams):
        data["finished"] = list(position.finished)
    return data


def position_from_json(engine: Engine, data: object) -> Position:
    """A position in which somebody is about to roll."""
    if not isinstance(data, dict):
        raise ValueError("position must be an object with tokens and turn")
    rules = engine.rules
    hands = _hands(rules, data.get("tokens"))
    turn = whole_number(data.get("turn"), "turn", 0, 3)
    if not hands[turn]:
        raise ValueError(f"it is the turn of seat {turn}, which is empty")
    finished = _finished(rules, hands, data.get("finished"))
    if finished and engine.is_over(hands, finished):
        raise ValueError("the game is already over in this position")
    if turn in finished and not rules.teams:
        raise ValueError(f"it is the turn of seat {turn}, which has finished")
    most_waits = _ANY_COUNT if rules.helping_hands else 0
    return Position(
        tuple(hands),
        turn,
        whole_number(data.get("sixes", 0), "sixes", 0, 2 if rules.three_sixes else _ANY_COUNT),
        whole_numbers(data.get("waits", [0] * 4), "waits", 0, most_waits, count=4),
        whole_number(data.get("tries", 0), "tries", 0, TRIES - 1 if rules.three_tries else 0),
        _closed(rules, hands, data.get("closed")),
        finished,
    )


def _hands(rules: Rules, tokens: object) -> list[Hand]:
    if not isinstance(tokens, list) or len(tokens) != len(SEATS):
        raise ValueError("tokens must list four seats, with null for an empty one")
    most = LAP if rules.capture_first else HOME
    return [
        ()
        if hand is None
        else tuple(sorted(whole_numbers(hand, f"the tokens of seat {seat}", YARD, most, count=4)))
        for seat, hand in enumerate(tokens)
    ]


def _finished(rules: Rules, hands: list[Hand], given: object) -> tuple[int, ...]:
    done = tuple(seat for seat in SEATS if hands[seat].count(HOME) >= rules.goal)
    order = done if given is None else whole_numbers(given, "finished", 0, 3)
    if tuple(sorted(order)) != done:
        raise ValueError("finished must list exactly the seats with enough tokens home")
    return order


def _closed(rules: Rules, hands: list[Hand], given: object) -> tuple[int, ...]:
    possible = tuple(
        seat
        for seat, hand in enumerate(hands)
        if rules.capture_first and hand and all(p == YARD or on_track(p) for p in hand)
    )
    if given is None:
        return possible
    closed = whole_numbers(given, "closed", 0, 3, distinct=True)
    if not set(closed) <= set(possible):
        raise ValueError("closed lists a seat whose home column cannot be shut")
    return tuple(sorted(closed))
