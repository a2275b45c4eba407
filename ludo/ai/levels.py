"""The computer levels behind one door."""

from random import Random
from typing import Final

from ludo.ai import checklist, heuristic
from ludo.ai.thinking import Thinking, finish
from ludo.engine.game import Bot, Decision
from ludo.engine.moves import Engine, Move, engine_for
from ludo.engine.position import Position

LEVELS: Final = ("easy", "normal", "hard", "master")
BOTS: Final = ("random", *LEVELS)


def think(
    level: str, engine: Engine, position: Position, roll: int, rng: Random
) -> Thinking[int | None]:
    """The `start` of the move that a level, or "random", plays."""
    check_level(level)
    starts = engine.starts(position, roll)
    if len(starts) < 2:
        return starts[0] if starts else None
    if level == "master":
        from ludo.ai import master  # Games without Master start sooner for not loading it.

        return (yield from master.choose(engine, position, roll))
    if level == "hard":
        return (yield from heuristic.choose(engine, position, roll, starts))
    if level == "random" or (level == "easy" and rng.random() < 0.5):
        # Of Random's methods, only `random` is promised to stay the same between versions.
        return starts[int(rng.random() * len(starts))]
    return checklist.choose(engine, position, roll, starts)


def bot_for(level: str, seed: int | None = None) -> Bot:
    check_level(level)
    # A text seed keeps these choices unrelated to any dice stream with the same number.
    rng = Random(None if seed is None else f"bot {seed}")

    def bot(decision: Decision) -> Move:
        rules, position, roll, moves = decision
        if len(moves) == 1:
            return moves[0]
        start = finish(think(level, engine_for(rules), position, roll, rng))
        return next(move for move in moves if move.start == start)

    return bot


def check_level(level: object) -> None:
    if level not in BOTS:
        raise ValueError(f"unknown level {level!r:.40}; choose from {', '.join(BOTS)}")
