"""Look-up tables that turn rule options into data, so that moving rarely has to ask about them."""

from ludo.engine.board import (
    HOME,
    LAP,
    LAST_TRACK,
    PROGRESS,
    SEATS,
    STAR_SQUARES,
    START,
    START_SQUARES,
    YARD,
    on_track,
    partner_of,
    progress_at,
    square_of,
)
from ludo.engine.rules import Rules

Path = tuple[int, ...]
Contacts = tuple[tuple[int, int], ...]


def safe_squares(rules: Rules) -> frozenset[int]:
    if rules.safe_squares == "none":
        return frozenset()
    return START_SQUARES | STAR_SQUARES if rules.safe_squares == "stars" else START_SQUARES


def entry_rolls(rules: Rules) -> tuple[int, ...]:
    return (1, 6) if rules.leave_on_one else (6,)


def rivals_of(rules: Rules, seat: int) -> tuple[int, ...]:
    friends = (seat, partner_of(seat)) if rules.teams else (seat,)
    return tuple(other for other in SEATS if other not in friends)


def path_table(rules: Rules, *, lapping: bool) -> list[list[Path]]:
    """[roll][progress]: each progress that the token visits; empty where it cannot move."""
    return [[_path(rules, start, roll, lapping) for start in PROGRESS] for roll in range(7)]


def _path(rules: Rules, start: int, roll: int, lapping: bool) -> Path:
    if start == YARD:
        return (START,) if roll in entry_rolls(rules) else ()
    if start == HOME:
        return ()
    origin = -1 if start == LAP else start
    steps = range(origin + 1, origin + roll + 1)
    if lapping and origin <= LAST_TRACK:
        return tuple(progress_at(0, step) for step in steps)
    if origin + roll <= HOME:
        return tuple(steps)
    if rules.finish == "bounce":
        return tuple(HOME - abs(HOME - step) for step in steps)
    return tuple(range(origin + 1, HOME + 1)) if rules.finish == "enough" else ()


def capture_table(rules: Rules) -> list[list[Contacts]]:
    """[seat][progress]: (rival, its progress on that square) wherever landing can capture."""
    safe = safe_squares(rules)

    def contacts(seat: int, progress: int) -> Contacts:
        square = square_of(seat, progress)
        if not on_track(progress) or square in safe:
            return ()
        return tuple((rival, progress_at(rival, square)) for rival in rivals_of(rules, seat))

    return [[contacts(seat, progress) for progress in PROGRESS] for seat in SEATS]
