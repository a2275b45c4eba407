"""Expectimax over the true odds of the dice, in which every seat plays for its own chance.

Every move is followed one roll ahead. Moves that are still close to the best are followed
further, along the replies that the network likes best. The budget is counted in positions.
"""

from collections.abc import Callable
from typing import Final

from ludo.ai.network import CERTAIN, Chances
from ludo.ai.thinking import Thinking
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of, seats_of

MARGINS: Final = (CERTAIN // 100, CERTAIN // 400)
"""How close to the best a move must be to earn a second, and then a third roll of search."""
_BUDGET: Final = 2000
"""Runs of the network in one decision; a position takes one for each seat."""

Judge = Callable[[Position], tuple[Chances, bool]]
"""A position's chances, and whether they are final."""


def best_reply(judge: Judge, results: list[Position], mover: int) -> tuple[Position, Chances, bool]:
    """The result that the judge likes best for the mover, and its verdict; of equals, the first."""
    most = -1
    for result in results:
        chances, final = judge(result)
        if chances[mover] > most:
            most, best = chances[mover], (result, chances, final)
    return best


class Line:
    """A move, and the positions that may follow it, each with its share of all dice draws."""

    def __init__(self, judge: Judge, position: Position) -> None:
        self.chances, final = judge(position)
        self._leaves = [(1, position, self.chances, final)]
        self._draws = 1
        self.spent = 0
        self.forecast = 0
        """The positions that the next roll is expected to take."""

    def deepen(self, engine: Engine, judge: Judge) -> Thinking[None]:
        leaves: list[tuple[int, Position, Chances, bool]] = []
        spent, draws = 0, engine.dice.draws
        for share, position, chances, final in self._leaves:
            if final:
                leaves.append((share * draws, position, chances, final))
                continue
            mover = mover_of(position)
            previous = None
            for roll, weight in engine.throw(position).outcomes:
                results = engine.results(position, roll)
                spent += len(results)
                # Unplayable rolls mostly lead to the same position, which then gets one leaf.
                if results != [previous]:
                    reply, chances, final = best_reply(judge, results, mover)
                earlier = leaves.pop()[0] if reply == previous and not final else 0
                leaves.append((earlier + share * weight, reply, chances, final))
                previous = reply
            yield
        self.forecast = spent * len(leaves) // len(self._leaves)
        self.spent += spent
        self._leaves = leaves
        self._draws *= draws
        self.chances = tuple(
            sum([leaf[0] * leaf[2][seat] for leaf in leaves]) // self._draws
            for seat in engine.board.seats
        )


def budget_for(position: Position) -> int:
    """No deeper roll is begun if it is expected to take a decision's positions above this."""
    return _BUDGET // len(seats_of(position))


def search(
    engine: Engine, judge: Judge, position: Position, results: list[Position]
) -> Thinking[list[Chances]]:
    """The chances in each of the positions between which the mover may choose."""
    mover = mover_of(position)
    lines = [Line(judge, result) for result in results]
    for line in lines:
        yield from line.deepen(engine, judge)
    for margin in MARGINS:
        best = max(line.chances[mover] for line in lines)
        close = [line for line in lines if line.chances[mover] >= best - margin]
        cost = sum(line.spent for line in lines) + sum(line.forecast for line in close)
        if len(close) < 2 or cost > budget_for(position):
            break
        for line in close:
            yield from line.deepen(engine, judge)
    return [line.chances for line in lines]


def best_of(
    engine: Engine, judge: Judge, position: Position, results: list[Position]
) -> Thinking[int]:
    """The place of the result with the mover's best chance; of equals, the first."""
    outcomes = yield from search(engine, judge, position, results)
    own = [chances[mover_of(position)] for chances in outcomes]
    return own.index(max(own))
