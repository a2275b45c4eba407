"""How a feature adds itself to the page, which knows of none.

It adds functions to hooks, which lower layers declare and run, and it keeps its state as parts of
the model, the table or a dialog.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """Functions of one signature, in the order in which their features were loaded."""

    def __init__(self) -> None:
        self._functions: list[Callable[P, R | None]] = []

    def add(self, function: Callable[P, R | None]) -> Callable[P, R | None]:
        self._functions.append(function)
        return function

    def run(self, *arguments: P.args, **named: P.kwargs) -> list[R]:
        """Calls them all, and gives the answers that are not None."""
        answers = [function(*arguments, **named) for function in self]
        return [answer for answer in answers if answer is not None]

    def __iter__(self) -> Iterator[Callable[P, R | None]]:
        return iter(self._functions)


class HasParts:
    @cached_property
    def _parts(self) -> dict[type, Any]:
        return {}

    def part(self, kind: type[R]) -> R:
        """The one value of this class that lives as long as we do. It is made when first wanted."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        found: R = self._parts[kind]
        return found
