"""The browser's services in Python's terms: events, timers, promises, storage and files.

Every call from the browser into Python passes through `guarded`. Proxies are made once and kept,
never per event, so that memory stays flat.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any, Final, TypeVar

import js
from pyodide.ffi import JsException, create_proxy, to_js

from ludo.ai.thinking import Thinking
from web.markup import Html

T = TypeVar("T")
Element = Any

SLICE_MS: Final = 12
"""Python hands the page back after this long, so that taps are answered."""

_VIBRATION_MS: Final = 35

document: Final = js.document
_crash_handlers: list[Callable[[Exception], None]] = []


def on_crash(handler: Callable[[Exception], None]) -> None:
    _crash_handlers.append(handler)


def guarded(function: Callable[..., object]) -> Callable[..., None]:
    def call(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            if not _crash_handlers:
                raise
            _crash_handlers[-1](error)

    return call


def proxy(handler: Callable[..., object]) -> Any:
    """For the life of the page."""
    return create_proxy(guarded(handler))


def listen(
    target: Any, event: str, handler: Callable[[Any], object], capture: bool = False
) -> None:
    target.addEventListener(event, proxy(handler), capture)


def when(promise: Any, kept: Callable[[Any], object], broken: Callable[[Any], object]) -> None:
    promise.then(guarded(kept), guarded(broken))


def plain(value: object) -> Any:
    """Lists and dictionaries as JavaScript arrays and objects."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def by_id(name: str) -> Element:
    return document.getElementById(name)


def now() -> float:
    return float(js.performance.now())


def prefers_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


def vibrate() -> None:
    # Safari has no vibration, and Chrome reports one that no tap has allowed as an error.
    if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
        js.navigator.vibrate(_VIBRATION_MS)


def focus(element: Element) -> None:
    element.focus(plain({"preventScroll": True}))


def set_attribute(element: Element, name: str, value: str | None) -> None:
    """None removes it. Setting one to the value that it has would still restyle the page."""
    if value is None:
        element.removeAttribute(name)
    elif element.getAttribute(name) != value:
        element.setAttribute(name, value)


def query_fields(text: str) -> dict[str, str]:
    return dict(js.Object.fromEntries(js.URLSearchParams.new(text.lstrip("#?"))).to_py())


def download(name: str, text: str) -> None:
    blob = js.Blob.new(plain([text]), plain({"type": "application/json"}))
    link = document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    after(60_000, lambda: js.URL.revokeObjectURL(link.href))


class MarkupRegion:
    """An element whose contents follow markup. Nodes that stay keep their focus and scrolling."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._html: str | None = None

    def show(self, html: Html) -> bool:
        """Whether anything changed."""
        if html == self._html:
            return False
        self._html = html
        js.ludoHost.morph(self.element, str(html))
        return True


_due: Final[dict[int, tuple[object, Callable[[], object]]]] = {}
_timer_numbers: Final = count()


def _ring(number: int) -> None:
    if entry := _due.pop(number, None):
        entry[1]()


_ring_proxy: Final = proxy(_ring)


def _booked(callback: Callable[[], object], owner: object) -> int:
    number = next(_timer_numbers)
    _due[number] = (owner, callback)
    return number


def after(milliseconds: float, callback: Callable[[], object], owner: object = None) -> None:
    js.setTimeout(_ring_proxy, milliseconds, _booked(callback, owner))


@cache
def _channel() -> Any:
    """Its messages come at once. A timer that a timer has set waits 4 ms, a third of a slice."""
    channel = js.MessageChannel.new()
    channel.port1.onmessage = proxy(lambda event: _ring(event.data))
    return channel


def work(thinking: Thinking[T], then: Callable[[T], object], owner: object) -> None:
    """Runs a long computation in slices, starting with the next turn of the event loop."""

    def run_slice() -> None:
        deadline = now() + SLICE_MS
        try:
            while now() < deadline:
                next(thinking)
        except StopIteration as end:
            result = end.value
        else:
            _channel().port2.postMessage(_booked(run_slice, owner))
            return
        then(result)

    after(0, run_slice, owner)


def cancel(owner: object) -> None:
    for number in [number for number, (whose, _) in _due.items() if whose == owner]:
        del _due[number]


class LocalStorage:
    """The browser's, or a portal's. Even naming it may throw, and some web views make it null."""

    def __init__(self, storage: Callable[[], Any]) -> None:
        self._storage = storage

    def get(self, key: str) -> str | None:
        try:
            text = self._storage().getItem(key)
        except (JsException, AttributeError) as error:
            raise OSError from error
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage().removeItem(key)
            else:
                self._storage().setItem(key, text)
        except (JsException, AttributeError) as error:
            if getattr(error, "name", "") != "QuotaExceededError":
                raise OSError from error
            return False
        return True

    def listed(self) -> list[str]:
        try:
            return list(js.Object.keys(self._storage()).to_py())
        except (JsException, AttributeError) as error:
            raise OSError from error

    def persist(self) -> None:
        with suppress(JsException, AttributeError):  # Plain HTTP has no `navigator.storage`.
            when(js.navigator.storage.persist(), lambda _: None, lambda _: None)
