"""An ending: each seat has so many turns, and after the last the highest score wins."""

from typing import Any

from ludo.engine.board import Board
from ludo.engine.checks import whole_number
from ludo.engine.dice import Dice, Roll
from ludo.engine.moves import Engine, Hands, Seats
from ludo.engine.position import Position, seats_of
from ludo.engine.rules import Rules


class HighestScore(Engine):
    """A token scores its progress. A seat that brings all home still wins at once."""

    turns_each = 20
    home_bonus = 0

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        self.points = [max(p, 0) + self.home_bonus * board.at_home(p) for p in board.progress]
        self.remembers += ("turns",)

    def opening(self, seats: Seats, first: int) -> Position:
        return super().opening(seats, first)._replace(turns=self.turns_each * len(seats))

    def _next(
        self,
        before: Position,
        roll: Roll,
        tokens: Hands,
        closed: Seats,
        finished: Seats,
        again: bool,
        sixes: int,
        tries: int,
        owed: tuple[int, ...],
    ) -> Position:
        after = super()._next(before, roll, tokens, closed, finished, again, sixes, tries, owed)
        if after.over or after.turn == before.turn:
            return after._replace(turns=before.turns)
        if before.turns > 1:
            return after._replace(turns=before.turns - 1)
        return after._replace(over=True, finished=(self._leader(after),))

    def _in_turn(self, position: Position) -> list[int]:
        """The seats from the one to roll. After the last turn, that is as they had their last."""
        return [seat for seat in self.order[position.turn - 1] if position.tokens[seat]]

    def _leader(self, position: Position) -> int:
        """A tie goes to the seat whose last turn came first."""
        seats = self._in_turn(position)
        scores = [self.score(position.tokens[seat]) for seat in seats]
        return seats[scores.index(max(scores))]

    def standings(self, position: Position) -> list[int]:
        def rank(seat: int) -> tuple[bool, int]:
            return seat not in position.finished, -self.score(position.tokens[seat])

        return sorted(self._in_turn(position), key=rank)

    def turns_left(self, position: Position, seat: int) -> int:
        seats = self._in_turn(position)
        return 0 if position.over else len(range(seats.index(seat), position.turns, len(seats)))

    def has_ended(self, position: Position) -> bool:
        return super().has_ended(position) or position.finished == (self._leader(position),)

    def recalled(self, position: Position, data: dict[str, Any]) -> Position:
        most = self.turns_each * len(seats_of(position))
        if data.get("turns") == 0:
            raise ValueError("the game is already over in this position")
        turns = whole_number(data.get("turns", most), "turns", 1, most)
        return super().recalled(position, data)._replace(turns=turns)
