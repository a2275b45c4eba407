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


class Agreed:
    """Draws that several devices made together, each handed in as it becomes known."""

    def __init__(self, draws: tuple[int, ...], streams: tuple[int, ...]) -> None:
        self.streams = streams
        self.made: list[int] = []
        self.coming = list(draws)

    def draw(self, seat: int, below: int) -> int:
        if not self.coming or not 0 <= self.coming[0] < below:
            raise ValueError(f"no draw has been agreed for roll {len(self.made) + 1}")
        self.made.append(self.coming.pop(0))
        return self.made[-1]


Source = Seeded | ByHand | Agreed


def source_for(seed: int, streams: tuple[int, ...] | None, draws: tuple[int, ...] | None) -> Source:
    if streams is None:
        return ByHand()
    return Seeded(seed, streams) if draws is None else Agreed(draws, streams)
