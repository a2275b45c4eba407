"""What the long-running commands share: all cores, a progress bar and optional extras."""

import argparse
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

T = TypeVar("T")
_CHUNK: Final = 4
_BAR_WIDTH: Final = 30
_MOST: Final = 1_000_000_000
"""A range of more has no length on every machine."""


def at_least_one(text: str) -> int:
    with suppress(ValueError):
        if 1 <= int(text) <= _MOST:
            return int(text)
    wanted = f"a whole number of at least 1 and at most {_MOST}"
    raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r:.40}")


def user_path(text: str) -> Path:
    """No shell expands the `~` of `--out=~/ludo`, and those of Windows expand none."""
    if not text:
        raise argparse.ArgumentTypeError("must not be empty")
    return Path(os.path.expanduser(text))


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    cores = os.cpu_count() or 1
    parser.add_argument(
        "--jobs",
        type=at_least_one,
        default=cores,
        metavar="N",
        help="processes (default: all cores)",
    )


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in a clone of the project, run: pip install ".[{extra}]"'
        raise ValueError(f"{error.name} is not installed; {advice}") from None


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the amount done. It draws only on a terminal."""
    began = drawn = time.monotonic()
    first = None
    visible = sys.stderr.isatty()

    def show(done: int) -> None:
        nonlocal began, drawn, first
        now = time.monotonic()
        if first is None:
            began, first = now, done
        elif visible and done > first and (now - drawn > 0.1 or done == total):
            drawn = now
            minutes, seconds = divmod(round((now - began) * (total - done) / (done - first)), 60)
            bar = f"{'#' * (_BAR_WIDTH * done // total):-<{_BAR_WIDTH}}"
            line = f"[{bar}] {done / total:4.0%}  {minutes}:{seconds:02} left"
            print(f"{line:<60}", end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if visible:
            print(" " * 60, end="\r", file=sys.stderr, flush=True)


def map_in_parallel(work: Callable[[int], T], numbers: range, jobs: int) -> Iterator[T]:
    """`map(work, numbers)` on `jobs` processes, with a progress bar."""
    chunks = (numbers[start : start + _CHUNK] for start in range(0, len(numbers), _CHUNK))
    jobs = min(jobs, len(numbers) // _CHUNK + 1, os.cpu_count() or 1)
    with progress_bar(len(numbers)) as show:
        results = map(work, numbers) if jobs == 1 else _from_workers(work, chunks, jobs)
        for done, result in enumerate(results, 1):
            show(done)
            yield result


def _from_workers(work: Callable[[int], T], chunks: Iterator[range], jobs: int) -> Iterator[T]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=begin_work)
    waiting: deque[Future[tuple[list[T], ValueError | None]]] = deque()
    try:
        for chunk in chunks:
            with ctrl_c_held_back():
                waiting.append(pool.submit(_work_through, work, chunk))
            if len(waiting) > 8 * jobs:
                yield from _in_order(*waiting.popleft().result())
        while waiting:
            yield from _in_order(*waiting.popleft().result())
    except BrokenProcessPool:
        raise ValueError("a worker process ended without an answer") from None
    finally:
        if waiting:  # Nobody wants their results, and a person's bot may never finish its move.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown()


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, which keeps it quiet until `begin_work`. Windows has no masks."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def begin_work() -> None:
    # Ctrl-C is the parent's to handle, or every worker would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work_through(work: Callable[[int], T], chunk: range) -> tuple[list[T], ValueError | None]:
    """An error must not cost the results that came before it."""
    results: list[T] = []
    try:
        results.extend(map(work, chunk))
    except ValueError as error:
        return results, error
    return results, None


def _in_order(results: list[T], error: ValueError | None) -> Iterator[T]:
    yield from results
    if error:
        raise error
