"""Where rolls come from. A game asks its source, and a level is never handed one."""

from random import Random
from typing import Final

SEED_LIMIT: Final = 2**53
"""Seeds stay below this, so that any JSON reader keeps them exact."""


class Seeded:
    """A stream of draws for each arm, so that no seat's play changes another's dice."""

    def __init__(self, seed: int, streams: tuple[int, ...]) -> None:
        self.streams = streams
        self._generators = [Random(seed * len(streams) + number) for number in streams]

    def draw(self, seat: int, below: int) -> int:
        """Python promises that `random()`, unlike its other methods, never changes for a seed."""
        return int(self._generators[seat].random() * below)


class ByHand:
    """A real die: it draws nothing, and people enter what it shows."""

    streams = None

    def draw(self, seat: int, below: int) -> int:
        raise ValueError("this game is played with a real die")


Source = Seeded | ByHand


def source_for(seed: int, streams: tuple[int, ...] | None) -> Source:
    return ByHand() if streams is None else Seeded(seed, streams)
