"""Plain facts about a move, from which the coach picks the one that sets it apart."""

from typing import Literal, NamedTuple

from ludo.ai.reach import chasers, next_moves
from ludo.ai.safety import in_danger, out_of_harm
from ludo.engine.board import YARD
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position

Kind = Literal[
    "capture_home",
    "capture_reward",
    "capture",
    "capture_next",
    "not_sent_back",
    "home_reward",
    "home",
    "jump",
    "escape",
    "block",
    "pair",
    "out",
    "column",
    "safe",
    "goal_row",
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
    board, seat, after = engine.board, move.seat, move.position
    start, end, captures = move.start, move.end, move.captures
    if start is None or end is None or other.start is None or other.end is None:
        return []
    reasons = [_most_of("capture", [rival for rival, _ in captures])] if captures else []
    if end == YARD:
        return reasons
    comes_home, rewarded = engine.at_home[end] > engine.at_home[start], engine.reward(move) > 0
    jumps = bool(engine.jumps and engine.jumps[move.path[-1]])
    if captures and (rewarded or (comes_home and not jumps)):
        reasons.insert(0, Reason("capture_reward" if rewarded else "capture_home"))
    events: dict[Kind, bool] = {
        "capture_next": bool(after.owed)
        and any(m.captures for m in engine.moves(after, after.owed[0])),
        "not_sent_back": other.end == YARD,
        "home_reward": comes_home and rewarded,
        "home": comes_home,
        "jump": jumps,
    }
    reasons += [Reason(kind) for kind, true in events.items() if true]
    fled = chasers(engine, position, seat, start)
    if fled and not in_danger(engine, after, seat, end):
        reasons.append(_most_of("escape", fled))

    paired = board.on_track(end) and after.tokens[seat].count(end) == 2
    walled = paired and end in engine.barriers(after.tokens, seat)
    safe = out_of_harm(engine, after, seat, end)
    on_safe_square = safe and engine.is_safe(seat, end)
    out = [p for p in position.tokens[seat] if p != YARD and not engine.at_home[p]]
    out.sort(key=board.past_start)
    gains = board.past_start(start) < board.past_start(end)
    in_order = len(out) > 1 and gains and seat not in position.closed
    holds: dict[Kind, bool] = {
        "block": walled,
        "pair": paired and safe and not (walled or on_safe_square),
        "out": start == YARD,
        "column": board.in_column(end) and board.on_track(start) and not board.goal_row,
        "safe": on_safe_square and start != YARD,
        "goal_row": board.goal_row and engine.at_home[start],
        "less_risk": _threats(engine, after, seat) < _threats(engine, other.position, seat),
        "chase": _has_prey(engine, after, seat, end),
        "stay_safe": board.on_track(other.start)
        and not (other.start == start and other.count != move.count)
        and other.start in after.tokens[seat]
        and out_of_harm(engine, after, seat, other.start)
        and not out_of_harm(engine, other.position, seat, other.end),
        "front": in_order and start == out[-1],
        "back": in_order and start == out[0] != out[-1],
    }
    return reasons + [Reason(kind) for kind, true in holds.items() if true]


def _threats(engine: Engine, position: Position, seat: int) -> int:
    """How many of the seat's tokens a single roll could capture."""
    return sum(in_danger(engine, position, seat, p) for p in position.tokens[seat])


def _has_prey(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    if not engine.on_track[progress]:
        return False
    return any(m.start == progress and m.captures for m in next_moves(engine, position, seat))


def _most_of(kind: Kind, rivals: list[int]) -> Reason:
    rival = max(rivals, key=rivals.count)
    return Reason(kind, rival, rivals.count(rival))
