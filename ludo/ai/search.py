"""Expectimax over the die's true odds, in which every seat plays for its own chance.

Every move is followed one roll ahead. Moves that are still close to the best are followed
further, along the replies that the network likes best. The budget is counted in positions.
"""

from collections.abc import Callable
from typing import Final

from ludo.ai.heuristic import face_draws
from ludo.ai.network import CERTAIN, Chances
from ludo.ai.thinking import Thinking
from ludo.engine.board import SEATS
from ludo.engine.dice import DRAWS
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of, seats_of

MARGINS: Final = (CERTAIN // 100, CERTAIN // 400)
"""How close to the best a move must be to earn a second, and then a third roll of search."""
_BUDGET: Final = 2000
"""Runs of the network in one decision; a position takes one for each seat."""

Judge = Callable[[Position], tuple[Chances, bool]]
"""A position's chances, and whether they are final."""


class _Line:
    """A move, and the positions that may follow it, each with its share of all dice draws."""

    def __init__(self, engine: Engine, judge: Judge, position: Position) -> None:
        self._engine, self._judge = engine, judge
        self.chances, final = judge(position)
        self._leaves = [(1, position, self.chances, final)]
        self._draws = 1
        self.spent = 0
        self.forecast = 0
        """The positions that the next roll is expected to take."""

    def deepen(self) -> Thinking[None]:
        engine, judge = self._engine, self._judge
        leaves: list[tuple[int, Position, Chances, bool]] = []
        spent = 0
        for share, position, chances, final in self._leaves:
            if final:
                leaves.append((share * DRAWS, position, chances, final))
                continue
            mover = mover_of(position)
            previous = None
            for roll, draws in enumerate(face_draws(engine, position), 1):
                if not draws:
                    continue
                best = -1
                for start in engine.starts(position, roll) or (None,):
                    after = engine.after(position, roll, start)
                    outcome = judge(after)
                    spent += 1
                    if outcome[0][mover] > best:
                        best, reply, (chances, final) = outcome[0][mover], after, outcome
                weight = share * draws
                # Unplayable rolls mostly lead to the same position.
                if reply == previous and not final:
                    weight += leaves.pop()[0]
                leaves.append((weight, reply, chances, final))
                previous = reply
            yield
        self.forecast = spent * len(leaves) // len(self._leaves)
        self.spent += spent
        self._leaves = leaves
        self._draws *= DRAWS
        self.chances = tuple(
            sum([leaf[0] * leaf[2][seat] for leaf in leaves]) // self._draws for seat in SEATS
        )


def budget_for(position: Position) -> int:
    """No deeper roll is begun if it is expected to take a decision's positions above this."""
    return _BUDGET // len(seats_of(position))


def search(engine: Engine, judge: Judge, position: Position, roll: int) -> Thinking[list[Chances]]:
    """The chances after each of `engine.moves(position, roll)`."""
    mover = mover_of(position)
    lines = [
        _Line(engine, judge, engine.after(position, roll, start))
        for start in engine.starts(position, roll) or (None,)
    ]
    for line in lines:
        yield from line.deepen()
    for margin in MARGINS:
        best = max(line.chances[mover] for line in lines)
        close = [line for line in lines if line.chances[mover] >= best - margin]
        cost = sum(line.spent for line in lines) + sum(line.forecast for line in close)
        if len(close) < 2 or cost > budget_for(position):
            break
        for line in close:
            yield from line.deepen()
    return [line.chances for line in lines]
