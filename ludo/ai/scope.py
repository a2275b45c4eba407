"""Where Master plays."""

from ludo.engine.moves import Engine


def check_master(engine: Engine) -> None:
    """Master has a network for every board, and so the coach has chances and grades there."""
