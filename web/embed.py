"""The messages between the game and a page that embeds it. docs/hosting.md lists them."""

import json
from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

PROTOCOL = 1


class Host:
    """The parent frame. Without one, nothing is sent and nothing is accepted."""

    def __init__(
        self,
        on_pause: Callable[[], object],
        on_resume: Callable[[], object],
        on_mute: Callable[[bool], object],
    ) -> None:
        self._on_pause = on_pause
        self._on_resume = on_resume
        self._on_mute = on_mute
        self._frame = js.ludoHost.parentFrame
        self._frame.listen(create_proxy(self._receive))

    def send(self, kind: str, **fields: object) -> None:
        self._frame.send(json.dumps({"ludo": PROTOCOL, "type": kind, **fields}))

    def _receive(self, text: str) -> None:
        message = json.loads(text)
        if not isinstance(message, dict) or message.get("ludo") != PROTOCOL:
            return
        kind, muted = message.get("type"), message.get("muted", True)
        if kind == "pause":
            self._on_pause()
        elif kind == "resume":
            self._on_resume()
        elif kind == "mute" and isinstance(muted, bool):
            self._on_mute(muted)
        else:
            js.console.warn(f"Ignored a message from the host page: {text}")
