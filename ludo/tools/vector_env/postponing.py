"""An engine that works out only the position of the move that is played. That is most of a move."""

from functools import cache
from typing import Any, Final

from ludo.engine.board import YARD
from ludo.engine.dice import Roll
from ludo.engine.moves import Captures, Engine
from ludo.engine.position import Position

_ARGUMENTS: Final = 7
_PLACES: Final = 256


class Postponing(Engine):
    """Where counts can be owed, a duty looks at what each move leads to, so nothing waits."""

    def _after_move(
        self,
        position: Position,
        roll: Roll,
        seat: int,
        start: int,
        end: int,
        captures: Captures,
        owed: tuple[int, ...],
    ) -> Any:
        arguments = position, roll, seat, start, end, captures, owed
        return self.worked_out(arguments) if self.owable else arguments

    def worked_out(self, after: Any) -> Position:
        """From what this engine has given as a move's position."""
        if len(after) == _ARGUMENTS:
            position, roll, seat, start, end, captures, owed = after
            return super()._after_move(position, roll, seat, start, end, captures, owed)
        return after  # type: ignore[no-any-return]

    def note_of(self, before: Position, after: Any) -> int:
        """A number from which `noted` makes a simple move without finding them all again, or 0."""
        if len(after) != _ARGUMENTS:
            return 0
        position, _, seat, start, end, captures, _ = after
        if captures or position.turn != before.turn:
            return 0
        return ((seat + 1) * _PLACES + start - YARD) * _PLACES + end  # type: ignore[no-any-return]

    def noted(self, position: Position, roll: Roll, note: int) -> Position:
        seat, start = note // _PLACES // _PLACES - 1, note // _PLACES % _PLACES + YARD
        return super()._after_move(position, roll, seat, start, note % _PLACES, (), ())


def postponing(engine: Engine) -> Postponing:
    twin: Postponing = object.__new__(_postponing(type(engine)))  # type: ignore[arg-type]
    vars(twin).update(vars(engine))
    return twin


@cache
def _postponing(kind: type[Engine]) -> Any:
    return type(kind.__name__, (Postponing, kind), {})
