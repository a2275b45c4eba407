"""Parchís: two tokens to a square, barriers, and moves of 20 and 10 as rewards."""

from typing import Final

from ludo.engine.board import START, YARD
from ludo.engine.dice import Roll
from ludo.engine.moves import Captures, Hands, Move, Obstacle, Seats, sent_to_yard
from ludo.engine.position import Hand, Position
from ludo.engine.variants.base import Landing, Variant

ENTRY_ROLL: Final = 5
FOR_A_CAPTURE: Final = 20
FOR_HOME: Final = 10


class Parchis(Variant):
    owable = (FOR_HOME, FOR_A_CAPTURE)

    def opening(self, seats: Seats, first: int) -> Position:
        return super().opening(seats, first)._replace(newcomers=(None,) * self.board.arms)

    def _entry_rolls(self) -> tuple[int, ...]:
        return (ENTRY_ROLL,)

    def _protected(self, hand: Hand, spot: int) -> bool:
        return hand.count(spot) > 1

    def _counts(self, position: Position, roll: Roll) -> tuple[int, ...]:
        all_out = YARD not in position.tokens[position.turn]
        return (roll + 1 if roll == self._six and all_out else roll,)

    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        tokens, seat, path = position.tokens, position.turn, self.paths[count][start]
        end = path[-1]
        crowd = 0 if end == self._home else tokens[seat].count(end)
        if start != YARD:  # An entering token makes room by a capture.
            if len(path) > 1 and self._passes_barrier(tokens, seat, start, end):
                return "blocked"
            crowd += len(self._rivals_on(tokens, seat, end))
        return "full" if crowd == self.board.room else None

    def barriers(self, tokens: Hands, seat: int) -> list[int]:
        """The progress of each of the seat's barriers."""
        found, previous = [], YARD
        for progress in tokens[seat]:
            paired = progress == previous and YARD < progress < self._home
            if paired and (self.rules.barriers == "anywhere" or self.is_safe(seat, progress)):
                found.append(progress)
            previous = progress
        return found

    def _passes_barrier(self, tokens: Hands, seat: int, start: int, end: int) -> bool:
        """Whether one of any colour stands between the two, on the way of `seat`."""
        for progress in self.barriers(tokens, seat):
            if start < progress < end:
                return True
        for rival in self.rivals[seat]:
            for progress in self.barriers(tokens, rival) if tokens[rival] else ():
                if (
                    self.on_track[progress]
                    and start < self.same_square[rival][seat][progress] < end
                ):
                    return True
        return False

    def _landing(self, position: Position, start: int, end: int) -> Landing:
        if start != YARD:
            return super()._landing(position, start, end)
        tokens, seat = position.tokens, position.turn
        rivals = self._rivals_on(tokens, seat, START)
        if len(rivals) + tokens[seat].count(START) != self.board.room:
            return (), ()
        later = [token for token in rivals if token[0] == position.newcomers[seat]]
        return ((later or rivals)[0],), ()

    def _owes(self, roll: Roll, count: int, end: int, captures: Captures) -> tuple[int, ...]:
        if captures:
            return (FOR_A_CAPTURE,)
        return (FOR_HOME,) if end == self._home else ()

    def _duties(self, position: Position, roll: Roll) -> tuple[Obstacle, ...]:
        return ("must_enter", "must_open") if roll == self._six else ("must_enter",)

    def _fulfils(self, duty: Obstacle, position: Position, move: Move) -> bool:
        if duty == "must_open":
            return move.start in self.barriers(position.tokens, position.turn)
        return super()._fulfils(duty, position, move)

    def _after_move(
        self,
        position: Position,
        roll: Roll,
        seat: int,
        start: int,
        end: int,
        captures: Captures,
        owed: tuple[int, ...],
    ) -> Position:
        after = super()._after_move(position, roll, seat, start, end, captures, owed)
        return self._noted(position, after, end)

    def _after_pass(self, position: Position, roll: Roll) -> Position:
        after, last, seat = super()._after_pass(position, roll), position.last, position.turn
        punished = self.rules.sixes_penalty and roll == self._six and self._is_last_six(position)
        if punished and last is not None and self.on_track[last]:
            hands = [*after.tokens]
            hands[seat] = sent_to_yard(hands[seat], last)
            after = after._replace(tokens=tuple(hands))
        return self._noted(position, after, last)

    def _noted(self, before: Position, after: Position, last: int | None) -> Position:
        """Adds what only this game remembers. Guests who were not together before have just been
        joined by the mover."""
        newcomers, turn = before.newcomers, before.turn
        joined = last is not None and self.on_track[last] and last % self.board.arm == START
        if joined or newcomers.count(None) < len(newcomers):
            newcomers = tuple(
                (turn if known is None else known) if self.guests(after.tokens, arm) else None
                for arm, known in enumerate(newcomers)
            )
        return after._replace(last=last if after.turn == turn else None, newcomers=newcomers)

    def guests(self, tokens: Hands, arm: int) -> list[int]:
        """The seats on an arm's start square, if they are two and neither is its own."""
        spots = self.same_square[arm]
        seats = [seat for seat in self.rivals[arm] if spots[seat][START] in tokens[seat]]
        return seats if len(seats) > 1 else []
