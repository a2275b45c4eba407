"""How far one token is from another along its own route, and who can capture it."""

from typing import Final

from ludo.engine.board import FACES, LAP, LAST_TRACK, PROGRESS, TRACK_LENGTH, on_track
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position

OUT_OF_REACH: Final = 99


def _steps(chaser: int, target: int, seats_on: int, lapping: bool) -> int:
    if not (on_track(chaser) and on_track(target)):
        return OUT_OF_REACH
    origin = -1 if chaser == LAP else chaser
    steps = (13 * seats_on + (-1 if target == LAP else target) - origin) % TRACK_LENGTH
    return steps if lapping or origin + steps <= LAST_TRACK else OUT_OF_REACH


class _Tables(dict[tuple[int, bool], list[list[int]]]):
    def __missing__(self, key: tuple[int, bool]) -> list[list[int]]:
        self[key] = [[_steps(chaser, target, *key) for chaser in PROGRESS] for target in PROGRESS]
        return self[key]


STEPS: Final = _Tables()
"""[(target's seat - chaser's seat) % 4, chaser laps][target's progress][chaser's progress]: the
steps to the target's square, or OUT_OF_REACH if the chaser is off the track or turns home first."""


def chasers(engine: Engine, position: Position, seat: int, progress: int) -> list[int]:
    """The seat of each rival token that could capture this one with a single roll."""
    if position.over or not engine.exposed(position, seat, progress):
        return []
    found = []
    for rival in engine.rivals[seat]:
        hand = position.tokens[rival]
        if hand and rival not in position.finished:
            moves = next_moves(engine, position, rival)
            starts = {move.start for move in moves if (seat, progress) in move.captures}
            found += [rival for start in hand if start in starts]
    return found


def next_moves(engine: Engine, position: Position, seat: int) -> list[Move]:
    fresh = position._replace(turn=seat, sixes=0)
    return [move for face in FACES for move in engine.moves(fresh, face)]
