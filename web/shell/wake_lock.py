"""Keeps the screen on while there is something to watch, or somebody to wait for."""

from typing import Any

import js

from web.browser import when


class WakeLock:
    def __init__(self) -> None:
        self._request: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted and not self._request and _is_on_offer():
            self._request = js.navigator.wakeLock.request("screen")
            # A frame or a low battery may be refused, and then the screen dims as usual.
            when(self._request, lambda _: None, lambda _: None)
        elif not wanted and self._request:
            when(self._request, lambda lock: lock.release(), lambda _: None)
            self._request = None


def _is_on_offer() -> bool:
    # Chrome logs an error if a frame asks for what its host has not allowed.
    policy = getattr(js.document, "featurePolicy", None)
    allowed = policy is None or policy.allowsFeature("screen-wake-lock")
    return allowed and hasattr(js.navigator, "wakeLock")
