"""Ludo: play a game, or write a bot. The names exported here are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.game import Bot, Decision, Game, paint_with

# The page imports this package too, so whatever it does not need is loaded on first use.
if TYPE_CHECKING:
    from ludo.study import chances, move_chances, review, rolls, show, winners
else:

    def __getattr__(name: str) -> object:
        if name == "env":
            return import_module("ludo.env")
        if name in __all__:
            return getattr(import_module("ludo.study"), name)
        raise AttributeError(f"module 'ludo' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def _paint(subject: Game | Decision) -> str:
    from ludo.study import show

    return show(subject)._repr_svg_()


paint_with(_paint)

__version__ = "2.0.0"
__all__ = [
    "Bot",
    "Decision",
    "Game",
    "Move",
    "Position",
    "Rules",
    "chances",
    "computer",
    "move_chances",
    "review",
    "rolls",
    "show",
    "winners",
]


def computer(level: str, seed: int | None = None) -> Bot:
    """The bot of a level, or of "random". `seed` fixes its own random choices, never the dice."""
    from ludo.ai.levels import bot_for  # Only those who ask for a bot pay for loading the AI.

    return bot_for(level, seed)
