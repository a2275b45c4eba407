"""The engine for a set of rules. Compiling one takes a while, so the latest are kept."""

import copyreg
from functools import lru_cache

from ludo.engine.board import Board
from ludo.engine.games import GAMES, board_for
from ludo.engine.moves import Engine
from ludo.engine.rules import Rules


def engine_for(rules: Rules, seat_count: int = 0) -> Engine:
    """The rules on their smallest board with room for that many seats."""
    return _engine_on(rules, board_for(rules.board, seat_count))


@lru_cache(maxsize=8)
def _engine_on(rules: Rules, board: Board) -> Engine:
    game = GAMES[rules.board]
    # Copies and pickles leave the tables out.
    copyreg.pickle(game.engine, lambda engine: (engine_for, (engine.rules, engine.board.arms)))
    return game.engine(rules, board, game.dice)
