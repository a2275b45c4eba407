"""The luck of a roll: Master's chances after it, less their mean over all that could be rolled.

That averages zero whatever the network's errors. So subtracting it from a game's result leaves the
expected result as it is, and few games tell much.
"""

from typing import Any

from ludo.ai.network import CERTAIN
from ludo.ai.owed import settled
from ludo.ai.search import Judge, best_reply
from ludo.engine.dice import Roll
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of


def luck_of(engine: Engine, judge: Judge, position: Position, roll: Roll) -> list[float]:
    """By seat, with a judge that runs under Numba. A count that was owed is nobody's luck."""
    from ludo.tools.native.players import native

    if position.owed:
        return [0.0] * engine.board.arms
    unordered = tuple(sorted(roll)) if isinstance(roll, tuple) else roll
    gains = native(engine).run(gain_by, engine, judge, position, unordered)
    return [gain / CERTAIN for gain in gains]


def gain_by(engine: Engine, judge: Judge, position: Position, rolled: Roll) -> list[int]:
    gains, draws = [0] * engine.board.arms, engine.dice.draws
    previous: Any = None
    for roll, weight in engine.throw(position).unordered:
        results = settled(engine, engine.results(position, roll))
        if results != previous:  # Unplayable rolls mostly lead to the same position.
            chances = best_reply(judge, results, mover_of(position))[1]
        previous = results
        for seat in engine.board.seats:
            gains[seat] += ((draws if roll == rolled else 0) - weight) * chances[seat]
    return [gain // draws for gain in gains]
