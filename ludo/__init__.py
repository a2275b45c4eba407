"""Ludo: play a game, or write a bot. The names exported here are the public API."""

from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.game import Bot, Decision, Game

__all__ = ["Bot", "Decision", "Game", "Move", "Position", "Rules", "computer"]


def computer(level: str, seed: int | None = None) -> Bot:
    """The bot of a level, or of "random". `seed` fixes its own random choices, never the dice."""
    from ludo.ai.levels import bot_for  # Only those who ask for a bot pay for loading the AI.

    return bot_for(level, seed)
