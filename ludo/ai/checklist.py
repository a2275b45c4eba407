"""Normal: the first line of a checklist that some move satisfies.

It is the yardstick for every strength figure, so its choices must never change.
"""

from ludo.ai.reach import STEPS
from ludo.engine.board import HOME, LAP, YARD, in_column, on_track, square_of
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of


def choose(engine: Engine, position: Position, roll: int, starts: list[int]) -> int:
    if starts[0] == YARD:
        return YARD
    seat = mover_of(position)
    paths = engine.paths(position, seat)[roll]
    # Ties go to the token with the most progress, so each line looks at that one first.
    moves = [(start, paths[start][-1]) for start in reversed(starts)]

    captures = [
        (spot, start)
        for start, end in moves
        for rival, spot in engine.capture_table[seat][end]
        if spot in position.tokens[rival] and engine.exposed(position, rival, spot)
    ]
    if captures:
        return max(captures)[1]
    for start, end in moves:
        if end == HOME:
            return start
    for start, end in moves:
        if on_track(start) and _is_shelter(engine, seat, end):
            return start
    for start, _ in moves:
        if _is_threatened(engine, position, seat, start):
            return start
    for start, end in moves:
        if _chases(engine, position, seat, end):
            return start
    return starts[-2] if starts[-1] == LAP and len(starts) > 1 else starts[-1]


def _is_shelter(engine: Engine, seat: int, progress: int) -> bool:
    return in_column(progress) or square_of(seat, progress) in engine.safe_squares


def _is_threatened(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    return engine.exposed(position, seat, progress) and any(
        1 <= STEPS[(seat - rival) & 3, rival in position.closed][progress][chaser] <= 6
        for rival in engine.rivals[seat]
        for chaser in position.tokens[rival]
    )


def _chases(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    return any(
        1 <= STEPS[(rival - seat) & 3, seat in position.closed][target][progress] <= 6
        and engine.exposed(position, rival, target)
        for rival in engine.rivals[seat]
        for target in position.tokens[rival]
    )
