"""Tells the second half of a double tap from a new wish."""

from math import hypot
from typing import Final, NamedTuple

_DOUBLE_TAP_MS: Final = 400
_FINGER_PIXELS: Final = 32


class Tap(NamedTuple):
    """A button pressed by key counts too: its taps all lie at 0, 0."""

    time: float
    x: float
    y: float
    control: object


class DoubleTaps:
    def __init__(self) -> None:
        self._last: Tap | None = None
        self._key = ""

    def is_stray(self, tap: Tap) -> bool:
        """Whether it hit a control that has only just replaced the one under the finger."""
        last = self._last
        if (
            last
            and last.control != tap.control
            and tap.time - last.time < _DOUBLE_TAP_MS
            and hypot(tap.x - last.x, tap.y - last.y) < _FINGER_PIXELS
        ):
            return True
        self._last = tap
        return False

    def note_key(self, key: str) -> None:
        """Another key in between shows that the player has seen the new screen."""
        if key != self._key:
            self._last, self._key = None, key
