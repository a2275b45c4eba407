"""Legal moves and their results: the one place where rules are applied.

`starts` and `after` are the unchecked hot path for search and simulation. `moves` describes the
same moves in full, for the board and for bots.
"""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from ludo.engine import tables
from ludo.engine.board import (
    HOME,
    LAP,
    LAST_TRACK,
    SEATS,
    START,
    TOKENS_PER_SEAT,
    YARD,
    on_track,
    partner_of,
    progress_at,
    square_of,
)
from ludo.engine.position import Hand, Position, mover_of, seats_of
from ludo.engine.rules import Rules

Obstacle = Literal["third_six", "in_yard", "at_home", "overshoot", "blocked"]
TRIES: Final = 3

# Skips the Python-level __new__ of a NamedTuple, which costs as much as the rest of a plain move.
_build: Final = tuple.__new__


class Move(NamedTuple):
    """One way to play a roll. With no legal move there is one, whose `start` and `end` are None."""

    seat: int
    start: int | None
    end: int | None
    path: tuple[int, ...]
    captures: tuple[tuple[int, int], ...]
    """The seat and progress of each token sent back."""
    position: Position


def is_real_choice(moves: list[Move]) -> bool:
    return any(move.position != moves[0].position for move in moves[1:])


def stranded(hand: Hand) -> bool:
    """With a token in the yard and none on the track."""
    if hand[0] != YARD:
        return False
    for progress in hand:
        if START <= progress <= LAST_TRACK:
            return False
    return hand[-1] != LAP


class Engine:
    """A set of rules, compiled to tables. Get one from `engine_for`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.safe_squares = tables.safe_squares(rules)
        self.entry_rolls = tables.entry_rolls(rules)
        self.rivals = [tables.rivals_of(rules, seat) for seat in SEATS]
        self.capture_table = tables.capture_table(rules)
        self._paths = tables.path_table(rules, lapping=False)
        self._laps = tables.path_table(rules, lapping=True) if rules.capture_first else self._paths
        self._blocks = rules.pairs == "block"
        self._pairs_protect = rules.pairs != "captured"
        self._helping_hands = rules.helping_hands
        self._last_six = 2 if rules.three_sixes else -1

    def __reduce__(self) -> tuple[object, ...]:
        """Copies and pickles name the rules, and leave the tables out."""
        return engine_for, (self.rules,)

    def opening(self, seats: tuple[int, ...], first: int) -> Position:
        out = self.rules.start_tokens
        hand = (YARD,) * (TOKENS_PER_SEAT - out) + (START,) * out
        tokens = tuple(hand if seat in seats else () for seat in SEATS)
        return Position(tokens, first, closed=seats if self.rules.capture_first else ())

    def starts(self, position: Position, roll: int) -> list[int]:
        """The distinct progress values, ascending, from which a token can play `roll`."""
        tokens, seat, sixes, _, _, closed, finished, _ = position
        if roll == 6 and sixes == self._last_six:
            return []
        paths = self._paths[roll]
        if finished or closed:
            seat = mover_of(position)
            paths = self.paths(position, seat)[roll]
        a, b, c, d = tokens[seat]
        starts = [a] if paths[a] else []
        if b != a and paths[b]:
            starts.append(b)
        if c != b and paths[c]:
            starts.append(c)
        if d != c and paths[d]:
            starts.append(d)
        if self._blocks and starts and (walls := self.walls(position, seat)):
            return self._unblocked(starts, paths, walls)
        return starts

    def after(self, position: Position, roll: int, start: int | None) -> Position:
        """The position once `roll` is played from one of `starts`, or from None if it has none."""
        if start is None:
            return self._after_pass(position, roll)
        tokens, turn, sixes, waits, _, closed, finished, _ = position
        seat, paths = turn, self._paths
        if finished or closed:
            seat = mover_of(position)
            paths = self.paths(position, seat)
        end = paths[roll][start][-1]
        if self._helping_hands:
            waits = self._waits_after(waits, seat, tokens[seat], roll)

        hand = [*tokens[seat]]
        hand.remove(start)
        hand.append(end)
        hand.sort()
        hands = [*tokens]
        hands[seat] = tuple(hand)

        again = roll == 6
        for rival, spot in self.capture_table[seat][end]:
            if spot in tokens[rival] and (count := self._victims(tokens[rival], spot)):
                survivors = list(filter(spot.__ne__, tokens[rival]))
                hands[rival] = (YARD,) * count + tuple(survivors)
                again = again or self.rules.capture_roll
                if seat in closed:
                    closed = tuple(filter(seat.__ne__, closed))

        over = False
        if end == HOME:
            again = again or self.rules.home_roll
            if hand.count(HOME) >= self.rules.goal:
                finished += (seat,)
                over = self.is_over(hands, finished)
                again = again and self.rules.teams
                if not over:
                    # Leftover tokens would stand in the way for ever.
                    home = hand.count(HOME)
                    hands[seat] = (YARD,) * (TOKENS_PER_SEAT - home) + (HOME,) * home
        if closed:
            closed = self._still_closed(hands, closed, finished)

        if again:
            sixes = sixes + 1 if roll == 6 else 0
        else:
            sixes = 0
            turn = (turn + 1) & 3
            if finished or not tokens[turn]:
                turn = self._next_to_roll(tokens, turn, finished)
        return _build(Position, (tuple(hands), turn, sixes, waits, 0, closed, finished, over))

    def _after_pass(self, position: Position, roll: int) -> Position:
        tokens, turn, sixes, waits, tries, closed, finished, _ = position
        seat = mover_of(position) if finished else turn
        rules = self.rules
        if self._helping_hands:
            waits = self._waits_after(waits, seat, tokens[seat], roll)
        may_repeat = roll != 6 or sixes != self._last_six
        if roll == 6 and may_repeat and rules.unusable_six_roll:
            sixes += 1
        elif rules.three_tries and may_repeat and tries + 1 < TRIES and stranded(tokens[seat]):
            sixes, tries = 0, tries + 1
        else:
            sixes = tries = 0
            turn = (turn + 1) & 3
            if finished or not tokens[turn]:
                turn = self._next_to_roll(tokens, turn, finished)
        return _build(Position, (tokens, turn, sixes, waits, tries, closed, finished, False))

    def moves(self, position: Position, roll: int) -> list[Move]:
        return [self.move(position, roll, start) for start in self.starts(position, roll)] or [
            self.move(position, roll, None)
        ]

    def move(self, position: Position, roll: int, start: int | None) -> Move:
        """Describes what `after` does."""
        seat = mover_of(position)
        after = self.after(position, roll, start)
        if start is None:
            return Move(seat, None, None, (), (), after)
        path = self.paths(position, seat)[roll][start]
        captures = tuple(
            (rival, spot)
            for rival, spot in self.capture_table[seat][path[-1]]
            for _ in range(self._victims(position.tokens[rival], spot))
        )
        return Move(seat, start, path[-1], path, captures, after)

    def obstacle(self, position: Position, roll: int, progress: int) -> Obstacle | None:
        """Why the mover's token at `progress` cannot play `roll`; None if it can."""
        if progress in self.starts(position, roll):
            return None
        if roll == 6 and position.sixes == self._last_six:
            return "third_six"
        if progress in (YARD, HOME):
            return "in_yard" if progress == YARD else "at_home"
        return (
            "blocked" if self.paths(position, mover_of(position))[roll][progress] else "overshoot"
        )

    def paths(self, position: Position, seat: int) -> list[list[tables.Path]]:
        """[roll][progress]: the route of a token of `seat`, blocks aside."""
        return self._laps if seat in position.closed else self._paths

    def walls(self, position: Position, seat: int) -> list[int]:
        """The progress values at which `seat` meets a rival block."""
        walls = []
        if self._blocks:
            for rival in self.rivals[seat]:
                previous = YARD
                for progress in position.tokens[rival]:
                    if progress == previous != YARD and on_track(progress):
                        walls.append(progress_at(seat, square_of(rival, progress)))
                    previous = progress
        return walls

    def exposed(self, position: Position, seat: int, progress: int) -> bool:
        """On the track, off a safe square, and not protected as one of a pair."""
        return bool(self.capture_table[seat][progress]) and not (
            self._pairs_protect and position.tokens[seat].count(progress) > 1
        )

    def is_over(self, hands: list[Hand], finished: tuple[int, ...]) -> bool:
        if self.rules.teams:
            return any(partner_of(seat) in finished for seat in finished)
        if self.rules.play_on:
            return len(finished) >= sum(map(bool, hands)) - 1
        return bool(finished)

    def winners(self, position: Position) -> tuple[int, ...]:
        """The first seat to finish, or both of the first team; empty until that is decided."""
        if not self.rules.teams:
            return position.finished[:1]
        if not position.over:
            return ()
        return (position.finished[-1], partner_of(position.finished[-1]))

    def standings(self, position: Position) -> list[int]:
        """Seats from first to last: winners, other finishers in order, then by distance covered."""
        ranked = list(dict.fromkeys(self.winners(position) + position.finished))
        rest = [seat for seat in seats_of(position) if seat not in ranked]
        rest.sort(key=lambda seat: _distance_covered(position.tokens[seat]), reverse=True)
        return ranked + rest

    def _victims(self, hand: Hand, spot: int) -> int:
        count = hand.count(spot)
        return 0 if count > 1 and self._pairs_protect else count

    @staticmethod
    def _unblocked(starts: list[int], paths: list[tables.Path], walls: list[int]) -> list[int]:
        blocked = set(walls)
        return [start for start in starts if start == YARD or blocked.isdisjoint(paths[start])]

    def _waits_after(
        self, waits: tuple[int, ...], seat: int, hand: Hand, roll: int
    ) -> tuple[int, ...]:
        count = waits[seat] + 1 if stranded(hand) and roll not in self.entry_rolls else 0
        return waits if count == waits[seat] else (*waits[:seat], count, *waits[seat + 1 :])

    def _next_to_roll(self, tokens: tuple[Hand, ...], seat: int, finished: tuple[int, ...]) -> int:
        while not tokens[seat] or (seat in finished and not self.rules.teams):
            seat = (seat + 1) & 3
        return seat

    def _still_closed(
        self, hands: list[Hand], closed: tuple[int, ...], finished: tuple[int, ...]
    ) -> tuple[int, ...]:
        """A home column also opens once no rival token could ever be captured."""
        prey = {
            seat
            for seat in SEATS
            if seat not in finished and any(p == YARD or on_track(p) for p in hands[seat])
        }
        return tuple(seat for seat in closed if not prey.isdisjoint(self.rivals[seat]))


def _distance_covered(hand: Hand) -> tuple[int, int]:
    return hand.count(HOME), sum(progress + 1 for progress in hand if progress != LAP)


@lru_cache(maxsize=8)
def engine_for(rules: Rules) -> Engine:
    return Engine(rules)
