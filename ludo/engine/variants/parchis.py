"""Parchís: two tokens to a square, barriers, and moves of 20 and 10 as rewards."""

from collections.abc import Iterator
from typing import Final

from ludo.engine.board import START, YARD
from ludo.engine.dice import Roll
from ludo.engine.moves import Captures, Hands, Move, Obstacle, Seats, sent_to_yard
from ludo.engine.position import Hand, Position
from ludo.engine.variants.base import Duty, Landing, Variant, enters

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
            if not self._barriers_met(tokens, seat).isdisjoint(path[:-1]):
                return "blocked"
            crowd += len(self._rivals_on(tokens, seat, end))
        return "full" if crowd == self.board.room else None

    def barriers(self, tokens: Hands, seat: int) -> list[int]:
        """The progress of each of the seat's barriers."""
        hand, anywhere = tokens[seat], self.rules.barriers == "anywhere"
        return [
            p
            for p in set(hand)
            if YARD < p < self._home and hand.count(p) > 1 and (anywhere or self.is_safe(seat, p))
        ]

    def _barriers_met(self, tokens: Hands, seat: int) -> set[int]:
        """The progress values at which `seat` meets a barrier of any colour."""
        met = set(self.barriers(tokens, seat))
        for rival in self.rivals[seat]:
            spots = self.same_square[rival][seat]
            met.update([spots[p] for p in self.barriers(tokens, rival) if self.on_track[p]])
        return met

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

    def _duties(self, position: Position, roll: Roll) -> Iterator[Duty]:
        yield "must_enter", enters
        if roll == self._six:
            barriers = self.barriers(position.tokens, position.turn)
            yield "must_open", lambda move: move.start in barriers

    def _leg(self, position: Position, roll: Roll, start: int, count: int) -> Move:
        move = super()._leg(position, roll, start, count)
        return move._replace(position=self._noted(position, move.position, move.end))

    def _after_pass(self, position: Position, roll: Roll) -> Position:
        after, last, seat = super()._after_pass(position, roll), position.last, position.turn
        punished = self.rules.sixes_penalty and roll == self._six and self._is_last_six(position)
        if punished and last is not None and self.on_track[last]:
            hands = list(after.tokens)
            hands[seat] = sent_to_yard(hands[seat], last)
            after = after._replace(tokens=tuple(hands))
        return self._noted(position, after, last)

    def _noted(self, before: Position, after: Position, last: int | None) -> Position:
        """Adds what only this game remembers. Guests who were not together before have just been
        joined by the mover."""
        newcomers = tuple(
            (before.turn if known is None else known) if self.guests(after.tokens, arm) else None
            for arm, known in enumerate(before.newcomers)
        )
        return after._replace(last=last if after.turn == before.turn else None, newcomers=newcomers)

    def guests(self, tokens: Hands, arm: int) -> list[int]:
        """The seats on an arm's start square, if they are two and neither is its own."""
        spots = self.same_square[arm]
        seats = [seat for seat in self.rivals[arm] if spots[seat][START] in tokens[seat]]
        return seats if len(seats) > 1 else []
