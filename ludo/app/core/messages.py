"""Messages: everything that can happen to the page, as values.

`@message` turns a function of the model into a maker of messages. `undo()` changes nothing; it
is a value that a button can carry and `update` can apply, and mypy checks its name and arguments.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Final, NamedTuple, ParamSpec

P = ParamSpec("P")

HANDLERS: Final[dict[str, Callable[..., None]]] = {}


class Message(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    """Those of a message on a control are JSON data."""


def message(handler: Callable[Concatenate[Any, P], None]) -> Callable[P, Message]:
    name = handler.__name__
    if HANDLERS.setdefault(name, handler) is not handler:
        raise ValueError(f"two messages are called {name}")

    def make(*arguments: Any) -> Message:
        return Message(name, arguments)

    return make  # type: ignore[return-value]  # Arguments go by position only.
