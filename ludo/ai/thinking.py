"""Work that can be paused, so that a page stays responsive without threads."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""Yields after every few milliseconds' worth of positions, and returns its result."""


def finish(thinking: Thinking[T]) -> T:
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        result: T = end.value
        return result
