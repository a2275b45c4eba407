"""The computer levels behind one door."""

from copy import deepcopy
from random import Random
from typing import Final, SupportsFloat

from ludo.ai import checklist, heuristic
from ludo.ai.thinking import Thinking, finish
from ludo.engine.checks import WrongTypeError
from ludo.engine.moves import Engine, Move, engine_for
from ludo.engine.position import Position
from ludo.game import Bot, Decision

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


class BadDecisionError(WrongTypeError, IndexError):
    """The first release let a made-up decision fail with any of these errors."""


class NoSuchMoveError(ValueError, StopIteration):
    """The first release raised StopIteration here."""


class Computer:
    """A level as a bot. A copy or a pickle goes on to make the same random choices."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        check_level(level)
        if not isinstance(seed, SupportsFloat | str | bytes | None):
            raise ValueError(f"the seed must be a whole number, not {seed!r:.40}")
        self._level = level
        # A text seed keeps these choices unrelated to any dice stream with the same number.
        self._rng = Random(None if seed is None else f"bot {seed}")

    def __copy__(self) -> "Computer":
        return deepcopy(self)

    def __call__(self, decision: Decision) -> Move:
        try:
            rules, position, roll, moves = decision
            by_start = {move.start: move for move in moves}
            if len(moves) == 1:
                return moves[0]
            start = finish(think(self._level, engine_for(rules), position, roll, self._rng))
        except (TypeError, ValueError, AttributeError, IndexError) as error:
            raise BadDecisionError(
                f"a bot takes a decision from game.roll(), not {decision!r:.60}"
            ) from error
        if start not in by_start:
            raise NoSuchMoveError(f"the decision's moves lack the one from {start}")
        return by_start[start]


def bot_for(level: str, seed: int | None = None) -> Bot:
    return Computer(level, seed)


def check_level(level: object) -> None:
    if level not in BOTS:
        raise ValueError(f"unknown level {level!r:.40}; choose from {', '.join(BOTS)}")
