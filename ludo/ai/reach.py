"""How far one token is from another along its own route."""

from typing import Final

from ludo.engine.board import LAP, LAST_TRACK, PROGRESS, TRACK_LENGTH, on_track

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
