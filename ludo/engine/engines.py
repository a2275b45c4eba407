"""The engine for a set of rules. Compiling one takes a while, so the latest are kept."""

import copyreg
from functools import lru_cache

from ludo.engine.board import Board, board_for
from ludo.engine.dice import ONE_DIE, TWO_DICE, Dice
from ludo.engine.moves import Engine
from ludo.engine.rules import Rules


def engine_for(rules: Rules, seat_count: int = 0) -> Engine:
    """The rules on their smallest board with room for that many seats."""
    dice = TWO_DICE if rules.board == "nigerian" else ONE_DIE
    return engine_on(rules, board_for(rules.board, seat_count), dice)


@lru_cache(maxsize=8)
def engine_on(rules: Rules, board: Board, dice: Dice) -> Engine:
    kind = _kind_for(rules.board)
    # Copies and pickles leave the tables out.
    copyreg.pickle(kind, lambda engine: (engine_on, (engine.rules, engine.board, engine.dice)))
    return kind(rules, board, dice)


def _kind_for(board: str) -> type[Engine]:
    """A regional game is loaded when it is first played, and so not at the page's start-up."""
    if board == "ludo":
        return Engine
    from ludo.engine.variants import danish, german, parchis, two_dice

    return {
        "german": german.German,
        "danish": danish.Danish,
        "parchis": parchis.Parchis,
        "nigerian": two_dice.TwoDice,
    }[board]
