"""Event listeners that last only as long as a dialog."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from web.browser import Element, guarded


class Listeners:
    def __init__(self) -> None:
        self._added: list[tuple[Element, str, Any]] = []

    def add(self, element: Element, events: str, handler: Callable[[Any], object]) -> None:
        """`events` holds their names, with spaces between."""
        for event in events.split():
            proxy = create_proxy(guarded(handler))
            element.addEventListener(event, proxy)
            self._added.append((element, event, proxy))

    def clear(self) -> None:
        for element, event, proxy in self._added:
            element.removeEventListener(event, proxy)
            proxy.destroy()
        self._added = []
