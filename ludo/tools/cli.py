"""The `ludo` command: picks a subcommand, and turns bad input into one line and status 2."""

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from ludo import __version__

# Each module has add_arguments(parser) and run(args). Only the chosen one is imported,
# because some need an optional extra.
COMMANDS = {
    "build": ("ludo.tools.site.command", "write the static site, its zip and the single file"),
    "arena": ("ludo.tools.arena_command", "play bots against each other, and rate them"),
    "engine": ("ludo.tools.engine_command", "answer JSON lines about positions"),
    "verify": ("ludo.tools.verify", "check the dice of a game between devices"),
    "train": ("ludo.tools.train.command", "train Master's networks by self-play"),
    "bench": ("ludo.tools.bench.command", "measure the engine and the computer players"),
}
BAD_INPUT = 2
INTERRUPTED = 130  # As a shell reports SIGINT and SIGPIPE.
PIPE_CLOSED = 141

_interrupted = threading.Event()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status. Without `argv`, the process is ours."""
    try:
        if argv is None:
            _own_the_process()
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        except BrokenPipeError:
            raise
        except Exception as error:
            if _interrupted.is_set():  # Numba, for one, turns Ctrl-C into other errors.
                return INTERRUPTED
            if not isinstance(error, ValueError | OSError | MemoryError):
                raise
            print(f"ludo: {_one_line(error)}", file=sys.stderr)
            return BAD_INPUT
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain then.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return PIPE_CLOSED


def _own_the_process() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed before the start, as by `<&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
        sys.unraisablehook = _unraisable


def _interrupt(*_: object) -> None:
    """The first Ctrl-C lets the command tidy up, and the second does not wait for that."""
    if _interrupted.is_set():
        os._exit(INTERRUPTED)
    _interrupted.set()
    raise KeyboardInterrupt


def _unraisable(report: Any) -> None:
    """Python would print a Ctrl-C that lands in a callback from C, and carry on."""
    if _interrupted.is_set():
        os._exit(INTERRUPTED)
    sys.__unraisablehook__(report)


def _dispatch(arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        name = arguments.pop(0)
        if name not in COMMANDS:
            raise ValueError(f"unknown command {name!r}; choose from {', '.join(COMMANDS)}")
        module_name, summary = COMMANDS[name]
        parser = _Parser(prog=f"ludo {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    else:
        module_name, parser = "ludo.tools.serve", _top_parser()
    command = import_module(module_name)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments))
    return status


def _top_parser() -> _Parser:
    listing = "\n".join(f"  ludo {name:<8}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = _Parser(
        prog="ludo",
        description="Serve the game on this computer and open it in a browser.",
        epilog=f"other commands, each with its own --help:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"ludo {__version__}")
    return parser


def _one_line(error: Exception) -> str:
    text = f"not enough memory. {error}" if isinstance(error, MemoryError) else str(error)
    if isinstance(error, OSError) and error.strerror and error.filename:
        text = f"{error.filename}: {error.strerror}"
    return " ".join(text.splitlines())
