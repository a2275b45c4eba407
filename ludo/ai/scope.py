"""What Master and the coach cannot do yet."""

from ludo.engine.board import LUDO
from ludo.engine.moves import Engine


def check_master(engine: Engine) -> None:
    """The coach's chances and grades are Master's, so this holds for them too."""
    if (board := engine.board) != LUDO:
        raise ValueError(
            f"Master has no network for this board yet ({board.name}, {board.arms} arms): "
            "it plays and grades only on the ludo board, with up to four seats"
        )


def check_coach(engine: Engine) -> None:
    """For dangers and reasons, which need no network."""
    if engine.rules.board != LUDO.name:
        raise ValueError(f"the coach does not know the {engine.rules.board} game yet")
