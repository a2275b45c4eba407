"""The third 6 in a row sends back the token that was moved last."""

from typing import Any

from ludo.engine.board import YARD, Board
from ludo.engine.checks import plain
from ludo.engine.dice import Dice, Roll
from ludo.engine.moves import Captures, Engine
from ludo.engine.position import Position
from ludo.engine.rules import Rules


class ThirdSixPenalty(Engine):
    punishes_third_six = True

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        self.remembers += ("last",)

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
        return after._replace(last=end) if after.turn == position.turn else after

    def _after_pass(self, position: Position, roll: Roll) -> Position:
        after, last, seat = super()._after_pass(position, roll), position.last, position.turn
        if last is None:
            return after
        if self.punishes_third_six and self.is_third_six(position, roll) and self.on_track[last]:
            hands = [*after.tokens]
            hands[seat] = self._sent_back(hands[seat], last)
            return after._replace(tokens=tuple(hands))
        return after._replace(last=last) if after.turn == seat else after

    def recalled(self, position: Position, data: dict[str, Any]) -> Position:
        last, hand = plain(data.get("last")), position.tokens[position.turn]
        if last is not None and (type(last) is not int or last == YARD or last not in hand):
            raise ValueError(
                f"last must be where a token of the mover has moved to, not {last!r:.40}"
            )
        return super().recalled(position, data)._replace(last=last)
