"""Records while the button is held, by a finger, the mouse, Space or Enter."""

from typing import Any, Final

import js
from pyodide.ffi import JsException

from ludo.app.friends.online.banter import saying
from ludo.online.network.banter import CLIP_SECONDS
from web.browser import after, cancel, document, listen, now, plain, proxy, when
from web.core.hooks import Send

_BUTTON: Final = "#hold-to-talk"
_KEYS: Final = (" ", "Enter")
_TYPES: Final = ("audio/webm;codecs=opus", "audio/mp4")
"""Safari before 18.4 records only the second."""
_BITS_A_SECOND: Final = 32_000
_SHORTEST_MS: Final = 400


class Microphone:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._press: object | None = None
        self._recorder: Any = None
        self._since = 0.0
        self._on_clip = proxy(self._pass_on)
        listen(document, "pointerdown", self._pointer_down)
        listen(document, "keydown", self._key_down)
        listen(document, "keyup", self._key_up)
        listen(document, "contextmenu", lambda event: self._press and event.preventDefault())
        for name in ("pointerup", "pointercancel", "blur", "visibilitychange"):
            listen(js.window, name, lambda _: self._release())

    def _pointer_down(self, event: Any) -> None:
        if not event.button:
            self._hold(event)

    def _key_up(self, event: Any) -> None:
        if _is_press(event):
            self._release()

    def _key_down(self, event: Any) -> None:
        if _is_press(event) and not event.repeat:
            self._hold(event)

    def _hold(self, event: Any) -> None:
        if self._press or not event.target.closest(_BUTTON):
            return
        press = self._press = object()
        asked = js.navigator.mediaDevices.getUserMedia(plain({"audio": True}))
        when(asked, lambda stream: self._record(press, stream), lambda _: self._give_up("refused"))

    def _record(self, press: object, stream: Any) -> None:
        if press is not self._press:  # The browser's question has outlasted the press.
            _shut(stream)
            self._send(saying.explain_voice("short"))
            return
        kind = next(filter(js.MediaRecorder.isTypeSupported, _TYPES), "")
        try:
            options = plain({"mimeType": kind, "audioBitsPerSecond": _BITS_A_SECOND})
            recorder = js.MediaRecorder.new(stream, options)
            recorder.start()
        except JsException:
            _shut(stream)
            self._give_up("failed")
            return
        self._recorder, self._since = recorder, now()
        after(1000 * CLIP_SECONDS, self._release, self)
        self._send(saying.show_recording(True))

    def _release(self) -> None:
        recorder, self._recorder, self._press = self._recorder, None, None
        if recorder is None:
            return
        cancel(self)
        is_long_enough = now() - self._since >= _SHORTEST_MS
        if is_long_enough:
            recorder.ondataavailable = self._on_clip
        recorder.stop()
        _shut(recorder.stream)
        self._send(saying.show_recording(False))
        if not is_long_enough:
            self._send(saying.explain_voice("short"))

    def _pass_on(self, event: Any) -> None:
        blob = event.data
        when(
            blob.arrayBuffer(),
            lambda buffer: self._send(saying.send_voice(blob.type, buffer.to_bytes())),
            lambda _: self._give_up("failed"),
        )

    def _give_up(self, trouble: str) -> None:
        self._release()
        self._send(saying.explain_voice(trouble))


def _is_press(event: Any) -> bool:
    return getattr(event, "key", None) in _KEYS  # Autofill sends these events without one.


def _shut(stream: Any) -> None:
    for track in stream.getTracks():
        track.stop()
