"""A connection to the relays, and the ciphers, over web/boot/online/online.js."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import to_js

from ludo.app.core.effects import FeatureEffect
from ludo.app.core.messages import Message
from ludo.app.friends.online.services import CallService, Listeners
from ludo.online.network.invitation import Invitation
from ludo.online.network.wire import LARGEST_PACKET, Packet
from web.archives import SCRIPTS
from web.browser import listen, proxy
from web.core.hooks import PERFORM, Send


class Relay:
    def __init__(self, send: Send) -> None:
        self._script, self._send = SCRIPTS["online"], send
        self._connection: Any = None
        self._listeners: Listeners | None = None
        self._timer = 0
        self._on_packet = proxy(
            lambda data, retained: self._tell(lambda to: to.packet(data.to_bytes(), retained))
        )
        self._on_connected = proxy(lambda up: self._tell(lambda to: to.connected(up)))
        self._on_tick = proxy(lambda: self._tell(lambda to: to.tick))
        listen(js.window, "pagehide", lambda _: self._tell(lambda to: to.page_closes))

    def _tell(self, pick: Callable[[Listeners], Message]) -> None:
        if self._listeners:
            self._send(pick(self._listeners))

    def now(self) -> float:
        return float(js.Date.now()) / 1000

    def join(self, invitation: Invitation, listeners: Listeners) -> None:
        self._listeners = listeners
        table = invitation.topic, to_js(invitation.key), LARGEST_PACKET
        self._connection = self._script.join(
            js.ludoHost.relays, *table, self._on_packet, self._on_connected
        )
        self._timer = js.setInterval(self._on_tick, 500)

    def publish(self, packet: Packet) -> None:
        self._connection.publish(packet.topic, to_js(packet.data), packet.retain)

    def leave(self) -> None:
        self._listeners = None
        js.clearInterval(self._timer)
        self._connection.close()

    def qr_code(self, link: str) -> tuple[int, str]:
        size, path = self._script.qrCode(link)
        return size, path

    def random(self, count: int) -> bytes:
        return bytes(self._script.random(count).to_bytes())

    def public_key(self, seed: bytes) -> bytes:
        return bytes(self._script.publicKey(to_js(seed)).to_bytes())

    def sign(self, seed: bytes, message: bytes) -> bytes:
        return bytes(self._script.sign(to_js(seed), to_js(message)).to_bytes())

    def verify(self, key: bytes, signature: bytes, message: bytes) -> bool:
        return bool(self._script.verify(to_js(key), to_js(signature), to_js(message)))

    def shared(self, seed: bytes, key: bytes) -> bytes:
        return bytes(self._script.shared(to_js(seed), to_js(key)).to_bytes())

    def encrypt(self, key: bytes, plain: bytes) -> bytes:
        return bytes(self._script.encrypt(to_js(key), to_js(plain)).to_bytes())

    def decrypt(self, key: bytes, packet: bytes) -> bytes | None:
        opened = self._script.decrypt(to_js(key), to_js(packet))
        return None if opened is None else bytes(opened.to_bytes())


@PERFORM.add
def _call(effect: FeatureEffect, _: Send) -> None:
    if isinstance(effect, CallService):
        effect.call()
