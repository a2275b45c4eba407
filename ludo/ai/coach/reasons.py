"""Plain facts about a move, from which the coach picks the one that sets it apart."""

from typing import Literal, NamedTuple

from ludo.ai.reach import chasers, next_moves
from ludo.ai.scope import check_coach
from ludo.engine.board import YARD
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position

Kind = Literal[
    "capture",
    "home",
    "escape",
    "block",
    "pair",
    "out",
    "column",
    "safe",
    "less_risk",
    "chase",
    "stay_safe",
    "front",
    "back",
    "chances",
]


class Reason(NamedTuple):
    kind: Kind
    rival: int = 0
    tokens: int = 0
    """For a capture or an escape: how many tokens of `rival` it concerns."""


def reason_for(engine: Engine, position: Position, move: Move, other: Move) -> Reason:
    """The weightiest fact that holds for `move` and not for `other`, else for both."""
    ours, theirs = facts(engine, position, move, other), facts(engine, position, other, move)
    shared = {reason.kind for reason in theirs} - {"capture", "escape"}
    telling = [reason for reason in ours if reason.kind not in shared]
    return (telling or ours or [Reason("chances")])[0]


def facts(engine: Engine, position: Position, move: Move, other: Move) -> list[Reason]:
    """All that speaks for a move when `other` is the alternative, weightiest first."""
    check_coach(engine)
    board, seat, after = engine.board, move.seat, move.position
    start, end, captures = move.start, move.end, move.captures
    if start is None or end is None or other.start is None:
        return []
    reasons = [_most_of("capture", [rival for rival, _ in captures])] if captures else []
    if end == board.home:
        reasons.append(Reason("home"))
    if (fled := chasers(engine, position, seat, start)) and not chasers(engine, after, seat, end):
        reasons.append(_most_of("escape", fled))

    paired = board.on_track(end) and after.tokens[seat].count(end) == 2
    on_safe_square = engine.is_safe(seat, end)
    out = [p for p in position.tokens[seat] if p not in (YARD, board.home)]
    in_order = len(out) > 1 and start < end and seat not in position.closed
    holds: dict[Kind, bool] = {
        "block": paired and engine.rules.pairs == "block",
        "pair": paired and engine.rules.pairs == "safe" and not on_safe_square,
        "out": start == YARD,
        "column": board.in_column(end) and board.on_track(start),
        "safe": on_safe_square and start != YARD,
        "less_risk": _threats(engine, after, seat) < _threats(engine, other.position, seat),
        "chase": _has_prey(engine, after, seat, end),
        "stay_safe": board.on_track(other.start)
        and not engine.exposed(after, seat, other.start)
        and engine.exposed(other.position, seat, other.path[-1]),
        "front": in_order and start == out[-1],
        "back": in_order and start == out[0],
    }
    return reasons + [Reason(kind) for kind, true in holds.items() if true]


def _threats(engine: Engine, position: Position, seat: int) -> int:
    """How many of the seat's tokens a single roll could capture."""
    return sum(bool(chasers(engine, position, seat, p)) for p in position.tokens[seat])


def _has_prey(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    if not engine.on_track[progress]:
        return False
    return any(m.start == progress and m.captures for m in next_moves(engine, position, seat))


def _most_of(kind: Kind, rivals: list[int]) -> Reason:
    rival = max(rivals, key=rivals.count)
    return Reason(kind, rival, rivals.count(rival))
