"""A capture and a token home each owe another move."""

from ludo.engine.board import Board
from ludo.engine.dice import Dice, Roll
from ludo.engine.moves import Captures
from ludo.engine.parts.base import Part
from ludo.engine.rules import Rules


class Rewards(Part):
    for_a_capture = 20
    for_home = 10

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        self.most_owed += 1

    def _owable(self) -> tuple[int, ...]:
        return (self.for_a_capture, self.for_home, *super()._owable())

    def _owes(self, roll: Roll, count: int, end: int, captures: Captures) -> tuple[int, ...]:
        others = super()._owes(roll, count, end, captures)
        if captures:
            return (self.for_a_capture, *others)
        return (self.for_home, *others) if end == self._home else others
