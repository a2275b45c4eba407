"""The browser's side of banter: the tab's title, notifications, the microphone and Escape."""

from contextlib import suppress
from typing import Any, Final

import js
from pyodide.ffi import JsException

from ludo.app.core.effects import FeatureEffect
from ludo.app.friends.online.banter.saying import equip_banter, turn_tray_to
from ludo.app.friends.online.banter.state import Alert, AskToNotify
from web.browser import document, listen, plain, when
from web.core.hooks import PERFORM, Send
from web.friends.online.banter.microphone import Microphone

_TAG: Final = "ludo-turn"


class BanterShell:
    """One for the life of the page."""

    def __init__(self, send: Send) -> None:
        self._send, self._title = send, document.title
        self._worker: Any = None
        PERFORM.add(self._perform)
        listen(js.window, "keydown", self._shut_tray, capture=True)
        if hasattr(js.navigator, "mediaDevices") and hasattr(js, "MediaRecorder"):
            Microphone(send)
            send(equip_banter("can_record", True))
        # Android shows only a service worker's notifications. A sandbox forbids even naming it.
        with suppress(JsException, AttributeError):
            if hasattr(js, "Notification"):
                when(js.navigator.serviceWorker.ready, self._take_worker, _ignore)

    def _take_worker(self, registration: Any) -> None:
        self._worker = registration
        self._send(equip_banter("can_notify", True))

    def _shut_tray(self, event: Any) -> None:
        is_escape = getattr(event, "key", None) == "Escape" and not event.isComposing
        if is_escape and document.querySelector("body:not(:has(dialog[open])) #tray"):
            event.stopPropagation()
            self._send(turn_tray_to(""))

    def _perform(self, effect: FeatureEffect, _: Send) -> None:
        if isinstance(effect, Alert):
            self._alert(effect.title, effect.note)
        elif isinstance(effect, AskToNotify):
            asked = js.Notification.requestPermission()
            when(asked, lambda answer: self._send(effect.then(answer == "granted")), _ignore)

    def _alert(self, title: str, note: str) -> None:
        document.title = f"{title} · {self._title}" if title else self._title
        if note:
            options = {"body": note, "tag": _TAG, "renotify": True, "vibrate": [200, 100, 200]}
            options["icon"] = "icons/icon-192.png"
            when(self._worker.showNotification(title, plain(options)), _ignore, _ignore)
        elif not title and self._worker:
            shown = self._worker.getNotifications(plain({"tag": _TAG}))
            when(shown, lambda notes: [each.close() for each in notes], _ignore)


def _ignore(_: object) -> None:
    pass
