"""Hard where a move can owe another: it weighs a position once all that is owed has been played."""

from ludo.ai.heuristic import leads_in
from ludo.ai.thinking import Thinking
from ludo.engine.moves import Engine
from ludo.engine.position import Position


def best_of(engine: Engine, position: Position, results: list[Position]) -> Thinking[int]:
    """The place of the result that the mover should choose; of equals, the last.

    It looks at no replies: two dice have thousands. The measure itself counts the risk of a hit.
    """
    scored = []
    for index, result in enumerate(results):
        scored.append((_settled_lead(engine, result, position.turn), index))
        yield
    return max(scored)[1]


def _settled_lead(engine: Engine, position: Position, seat: int) -> int:
    if not position.owed:
        return leads_in(engine, position)[seat]
    results = engine.results(position, position.owed[0])
    return max(_settled_lead(engine, result, seat) for result in results)
