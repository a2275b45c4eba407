"""What a search needs to know of a position."""

from typing import Any, NamedTuple

from ludo.engine.given import checked_position
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.game import Decision

AnyPosition = Position | dict[str, Any]


class Branch(NamedTuple):
    chance: float
    decision: Decision


def rolls(rules: str | Rules, position: AnyPosition) -> list[Branch]:
    """Each roll that can come next, as its chance and the decision that it gives.

    An owed count is the only one, and a game that is over has none.
    """
    engine, position = checked_position(rules, position)
    if position.over:
        return []
    draws = engine.dice.draws
    return [
        Branch(weight / draws, Decision(engine.rules, position, roll, engine.moves(position, roll)))
        for roll, weight in engine.throw(position).outcomes
    ]


def winners(rules: str | Rules, position: AnyPosition) -> tuple[int, ...]:
    """Nobody yet, one seat, or the two seats of a team."""
    engine, position = checked_position(rules, position)
    return engine.winners(position)
