"""Two dice, as in Nigeria: each die is a move, or both are one, and a captor goes home."""

from collections.abc import Sequence

from ludo.engine.board import START, YARD
from ludo.engine.dice import TWO_DICE, Roll, counts_of, faces_of
from ludo.engine.moves import Captures, Engine, Leap, Move, Obstacle
from ludo.engine.position import Position
from ludo.engine.tables import Path
from ludo.engine.variants.base import Landing, Variant


class TwoDice(Variant):
    owable = tuple(TWO_DICE.faces)

    def _path(self, start: int, count: int, lapping: bool) -> Path:
        """From the yard, a total spends its 6 on entering."""
        if start == YARD:
            return tuple(range(START, count - self.dice.sides + 1))
        return super()._path(start, count, lapping)

    def _counts(self, position: Position, roll: Roll) -> Sequence[int]:
        return counts_of(roll)

    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        return "in_yard" if start == YARD and self.dice.sides not in faces_of(roll) else None

    def _landing(self, position: Position, start: int, end: int) -> Landing:
        """One token is captured: of several colours, the one that has come furthest."""
        if not (met := self._captures(position.tokens, position.turn, end)):
            return (), ()
        leaps = (Leap("captor", self._home),) if self.rules.captor_home else ()
        furthest = max([spot for _, spot in met])
        return tuple([token for token in met if token[1] == furthest])[:1], leaps

    def _owes(self, roll: Roll, count: int, end: int, captures: Captures) -> tuple[int, ...]:
        unspent = sum(faces_of(roll)) - count
        return (unspent,) if unspent else ()

    def _duties(self, position: Position, roll: Roll) -> tuple[Obstacle, ...]:
        return ("must_use_both",)

    def _fulfils(self, duty: Obstacle, position: Position, move: Move) -> bool:
        """A total owes nothing, and neither does a move that wins."""
        after = move.position
        return not after.owed or bool(Engine.starts(self, after, after.owed[0]))
