"""Runs the bots that people write, and says what one did wrong and in which position."""

import argparse
import json
import math
import multiprocessing
import os
import pickle
import random
import signal
import sys
import traceback
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, Final

from ludo.engine.dice import Roll
from ludo.engine.engines import engine_at
from ludo.engine.moves import Move
from ludo.engine.notation import request_for
from ludo.engine.position import Position
from ludo.game import Bot, Decision
from ludo.tools.batch import begin_work, ctrl_c_held_back

DEFAULT_TIMEOUT: Final = 60.0
_LONGEST_TIMEOUT: Final = 86_400
_TIDYING_SECONDS: Final = 5
LOADING_SECONDS: Final = 120.0
"""Added to the timeout for an import, which may load a large model."""
_pickled: Final = lru_cache(maxsize=8)(pickle.dumps)
_unpickled: Final = lru_cache(maxsize=8)(pickle.loads)


def add_timeout_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"for each move of your own bot (default: {DEFAULT_TIMEOUT:g}); "
        "0 sets no limit and runs it in this process",
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= _LONGEST_TIMEOUT:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be from 0 to {_LONGEST_TIMEOUT}, not {text!r:.40}")


class BotError(ValueError):
    def __init__(self, message: str, bot: str) -> None:
        super().__init__(message, bot)
        self.bot = bot

    def __str__(self) -> str:
        return str(self.args[0])


class Here:
    """Calls bots in this process, where nothing can stop one that hangs."""

    def load(self, name: str) -> None:
        _imported(name)

    def seed(self, name: str, seed: int) -> None:
        """So that a bot which uses `random` repeats itself too."""
        _imported(name)
        random.seed(seed)

    def choose(self, name: str, decision: Decision) -> int:
        """The chosen move's place among the decision's."""
        bot = _imported(name)
        try:
            move = bot(decision._replace(moves=list(decision.moves)))
        except (Exception, SystemExit) as error:
            raise BotError(f"the bot {name} raised {_with_origin(error)}", name) from None
        if not isinstance(move, Move) or move not in decision.moves:
            cause = f"returned {move!r:.60}, which is not one of decision.moves"
            raise BotError(f"the bot {name} {cause}", name)
        return decision.moves.index(move)

    def close(self) -> None:
        """Nothing is held."""


class Apart(Here):
    """Calls bots in a process of their own, which holds no game and no dice and can be ended.

    It starts when it is first needed, and afresh after a fault.
    """

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._running: tuple[Any, Connection] | None = None
        self._loaded: set[str] = set()
        self._awaited = False

    def load(self, name: str) -> None:
        if name not in self._loaded:
            self._call(self._timeout + LOADING_SECONDS, "load", name)
            self._loaded.add(name)

    def seed(self, name: str, seed: int) -> None:
        self.load(name)
        self._call(self._timeout, "seed", name, seed)

    def choose(self, name: str, decision: Decision) -> int:
        self.load(name)
        # Pickling the whole decision would take longer than most bots think.
        rules, position, roll, _ = decision
        parts = _pickled(rules), tuple(position), roll
        place: int = self._call(self._timeout, "choose_at", name, *parts)
        return place

    def close(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            self._loaded.clear()
            pipe.close()
            if not self._awaited:
                process.join(_TIDYING_SECONDS)  # So that the bot's own files are written out.
            process.kill()
            process.join()

    def _call(self, patience: float, method: str, name: str, *more: object) -> Any:
        process, pipe = self._running or self._start()
        self._awaited = True
        try:
            pipe.send((patience, method, name, *more))
            if not pipe.poll(patience):
                answer = BotError(f"the bot {name} gave no answer in {patience:g} seconds", name)
            else:
                answer, self._awaited = pipe.recv(), False
        except (EOFError, ConnectionError):
            process.join(1)
            answer = BotError(f"the bot {name} ended its process (status {process.exitcode})", name)
        if isinstance(answer, BotError):
            self.close()
            raise answer
        return answer

    def _start(self) -> tuple[Any, Connection]:
        # Not a fork, which would inherit the game, and in which libraries with threads can hang.
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_answer_calls, args=(far_end,), daemon=True)
        with far_end, ctrl_c_held_back():
            process.start()
            self._running = process, pipe
        return self._running


class _FarEnd(Here):
    def choose_at(self, name: str, rules: bytes, fields: tuple[Any, ...], roll: Roll) -> int:
        position = Position(*fields)
        engine = engine_at(_unpickled(rules), position)
        return self.choose(
            name, Decision(engine.rules, position, roll, engine.moves(position, roll))
        )


def host_for(timeout: float) -> Here:
    """With a timeout of 0, bots run in this process."""
    return _host_of(os.getpid(), timeout)


@cache
def _host_of(_process: int, timeout: float) -> Here:
    """A forked worker must not talk to its parent's bots."""
    return Apart(timeout) if timeout else Here()


def as_request(decision: Decision) -> str:
    """A decision as the line that `ludo engine` reads."""
    rules, position, roll, _ = decision
    return json.dumps(request_for(rules, position, roll))


def _answer_calls(pipe: Connection) -> None:
    begin_work()
    multiprocessing.current_process().daemon = False  # A bot may have workers of its own.
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115
        os.dup2(2, 1)  # What a bot prints must not end up in the result.
    sys.stdout = sys.stderr
    here = _FarEnd()
    with suppress(EOFError, ConnectionError):
        while True:
            patience, method, *arguments = pipe.recv()
            _end_after(math.ceil(patience) + 5)
            try:
                answer = getattr(here, method)(*arguments)
            except BotError as error:
                answer = error
            _end_after(0)
            pipe.send(answer)


def _end_after(seconds: int) -> None:
    """A bot that hangs inside C, after its parent has been killed, would otherwise stay."""
    if sys.platform != "win32":
        signal.alarm(seconds)


@cache
def _imported(name: str) -> Bot:
    module, _, function = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        bot: Bot = getattr(import_module(module), function)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        cause += "; leave out .py" * module.endswith(".py")
        raise BotError(f"cannot load the bot {name}: {cause}", name) from None
    if not callable(bot):
        raise BotError(f"the bot {name} is not a function", name)
    return bot


def _with_origin(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"{type(error).__name__}: {error} ({os.path.basename(frame.filename)}, line {frame.lineno})"
    )
