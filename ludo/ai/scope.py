"""What Master and the coach cannot do yet."""

from ludo.engine.board import LUDO
from ludo.engine.moves import Engine


def check_master(engine: Engine) -> None:
    """Master has a network for every board, and so the coach has chances and grades there."""


def check_coach(engine: Engine) -> None:
    """For dangers and reasons, which need no network."""
    if engine.rules.board != LUDO.name:
        raise ValueError(f"the coach does not know the {engine.rules.board} game yet")
