"""Squares with room for only one token, or for two."""

from typing import Any

from ludo.engine.board import START, YARD, Board
from ludo.engine.checks import plain
from ludo.engine.dice import Dice, Roll
from ludo.engine.moves import Captures, Hands, Obstacle, Seats
from ludo.engine.parts.base import Landing, Part
from ludo.engine.position import Position, mover_of
from ludo.engine.rules import Rules


class OneToASquare(Part):
    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        end = self.paths[count][start][-1]
        shared = end == self._home and not self.board.goal_row
        if end in position.tokens[mover_of(position)] and not shared:
            return "own_token"
        return super()._bar(position, roll, start, count)


class TwoToASquare(Part):
    """A token that enters on a full start square captures the rival that came later."""

    entering_captures = True

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        self._pairs_protect = True
        self.remembers += ("newcomers",)

    def opening(self, seats: Seats, first: int) -> Position:
        return super().opening(seats, first)._replace(newcomers=(None,) * self.board.arms)

    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        tokens, seat, end = position.tokens, mover_of(position), self.paths[count][start][-1]
        crowd = 0 if end == self._home else tokens[seat].count(end)
        if end != START:
            crowd += len(self._rivals_on(tokens, seat, end))
        return "full" if crowd == 2 else super()._bar(position, roll, start, count)

    def _landing(self, position: Position, start: int, end: int) -> Landing:
        if start != YARD or end != START:
            return super()._landing(position, start, end)
        tokens, seat = position.tokens, mover_of(position)
        rivals = self._rivals_on(tokens, seat, START)
        if len(rivals) + tokens[seat].count(START) != 2:
            return (), ()
        later = [token for token in rivals if token[0] == position.newcomers[seat]]
        return ((later or rivals)[0],), ()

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
        return self._noted(position, after, self.on_track[end] and end % self.board.arm == START)

    def _after_pass(self, position: Position, roll: Roll) -> Position:
        return self._noted(position, super()._after_pass(position, roll), False)

    def _noted(self, before: Position, after: Position, on_a_start: bool) -> Position:
        """Guests who were not together before have just been joined by the mover."""
        known, mover = before.newcomers, mover_of(before)
        if not on_a_start and known.count(None) == len(known):
            return after._replace(newcomers=known)
        newcomers = [
            (mover if later is None else later) if self._guests(after.tokens, arm) else None
            for arm, later in enumerate(known)
        ]
        return after._replace(newcomers=tuple(newcomers))

    def _guests(self, tokens: Hands, arm: int) -> list[int]:
        """The seats on an arm's start square, if they are two and neither is its own."""
        spots = self.same_square[arm]
        seats = [seat for seat in self.rivals[arm] if spots[seat][START] in tokens[seat]]
        return seats if len(seats) > 1 else []

    def recalled(self, position: Position, data: dict[str, Any]) -> Position:
        arms, given = self.board.arms, data.get("newcomers")
        newcomers = [None] * arms if given is None else given
        if not isinstance(newcomers, list) or len(newcomers) != arms:
            raise ValueError(f"newcomers must list {arms} arms")
        newcomers = list(map(plain, newcomers))
        for arm, seat in enumerate(newcomers):
            guests = self._guests(position.tokens, arm)
            if guests and not (type(seat) is int and seat in guests):
                raise ValueError(
                    f"newcomers must say whether seat {guests[0]} or {guests[1]} "
                    f"came later to the start square of arm {arm}"
                )
            if not guests and seat is not None:
                raise ValueError(
                    f"newcomers must be null for arm {arm}, whose start has no two rivals"
                )
        return super().recalled(position, data)._replace(newcomers=tuple(newcomers))
