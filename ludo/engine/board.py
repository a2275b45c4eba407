"""The board as numbers: seats, a token's progress, and squares of the shared track."""

from typing import Final

SEATS: Final = (0, 1, 2, 3)
FACES: Final = (1, 2, 3, 4, 5, 6)
TOKENS_PER_SEAT: Final = 4

YARD: Final = -1
START: Final = 0
LAST_TRACK: Final = 50
HOME: Final = 56
LAP: Final = 57
"""The track square between LAST_TRACK and the seat's own start, reached only by lapping."""

PROGRESS: Final = (*range(LAP + 1), YARD)
"""Every progress, ordered so that a table built from it is indexed by progress, YARD included."""

TRACK_LENGTH: Final = 52
START_SQUARES: Final = frozenset({0, 13, 26, 39})
STAR_SQUARES: Final = frozenset({8, 21, 34, 47})


def on_track(progress: int) -> bool:
    return START <= progress <= LAST_TRACK or progress == LAP


def in_column(progress: int) -> bool:
    return LAST_TRACK < progress < HOME


def square_of(seat: int, progress: int) -> int:
    """The track square of a token that is on the track."""
    return (13 * seat + (-1 if progress == LAP else progress)) % TRACK_LENGTH


def progress_at(seat: int, square: int) -> int:
    """The progress at which `seat` stands on a track square."""
    steps = (square - 13 * seat) % TRACK_LENGTH
    return LAP if steps > LAST_TRACK else steps


def partner_of(seat: int) -> int:
    return seat ^ 2
