"""An export on its way: the new device asks for one part after another, and the old one answers.

So any packet may be lost, and either page may sleep for a while. The relay retains nothing, which
makes a code worthless once its page has left.
"""

import zlib
from typing import Final

from ludo.app.devices.state import CODE_MARK
from ludo.app.storage.backup import LARGEST_MEGABYTES
from ludo.formats.errors import TooNewError
from ludo.formats.fields import field
from ludo.online.crypto import KEY_BYTES, Crypto, Identity, decode, encode
from ludo.online.network.invitation import Invitation, read_invitation
from ludo.online.network.wire import BURST, RATE, VERSION, Packet, Wire

PART_BYTES: Final = 48_000
_PART_COST: Final = 2 + PART_BYTES * 4 // 3 // 1024
"""To a wire, in Base64 and with its envelope."""
_LARGEST: Final = LARGEST_MEGABYTES * 1_000_000
_MOST_PARTS: Final = _LARGEST // PART_BYTES + 1
_FIRST_PATIENCE: Final = 2.0
_MOST_PATIENCE: Final = 8.0
_ROOM_MARK: Final = "room="


def code_of(invitation: Invitation) -> str:
    return CODE_MARK + invitation.fragment.removeprefix(_ROOM_MARK)


def read_code(text: str) -> Invitation:
    return read_invitation(_ROOM_MARK + text.lower().rpartition(CODE_MARK)[2])


def _wire(invitation: Invitation, crypto: Crypto) -> Wire:
    return Wire(invitation, Identity(crypto.random(KEY_BYTES), crypto))


class Sender:
    def __init__(self, invitation: Invitation, crypto: Crypto, export: bytes) -> None:
        self._wire, self._packed = _wire(invitation, crypto), zlib.compress(export)
        self.total = -(-len(self._packed) // PART_BYTES)
        self.sent = 0
        self.is_done = False

    def answer(self, data: bytes, now: float) -> Packet | None:
        if not (heard := self._wire.unpack(data, False, now)):
            return None
        if heard.version != VERSION:
            return self._wire.pack({})  # By this the other device learns of our version.
        self.is_done |= heard.body.get("done") is True
        wanted = heard.body.get("want")
        if type(wanted) is not int or not 0 <= wanted < self.total:
            return None
        self.sent = wanted + 1
        part = self._packed[wanted * PART_BYTES : self.sent * PART_BYTES]
        return self._wire.pack({"part": wanted, "of": self.total, "data": encode(part)})


class Receiver:
    def __init__(self, invitation: Invitation, crypto: Crypto) -> None:
        self._wire = _wire(invitation, crypto)
        self.parts: list[bytes] = []
        self.total = 0
        """0 until the first part has come."""
        self._ask_at = self._paid_until = 0.0
        self._patience = _FIRST_PATIENCE

    @property
    def is_whole(self) -> bool:
        return 0 < self.total == len(self.parts)

    def ask(self, now: float) -> Packet | None:
        """If that is due."""
        if self.is_whole:
            return self._wire.pack({"done": True})
        if now < self._ask_at:
            return None
        self._ask_at = now + self._patience
        self._patience = min(2 * self._patience, _MOST_PATIENCE)
        return self._wire.pack({"want": len(self.parts)})

    def hear(self, data: bytes, now: float) -> None:
        """Raises ValueError for what no sender of this release would say."""
        if not (heard := self._wire.unpack(data, False, now)):
            return
        if heard.version != VERSION:
            raise TooNewError(f"the other device speaks version {heard.version}")
        if heard.body.get("part") != len(self.parts):
            return
        total, part = field(heard.body, "of", int), decode(heard.body.get("data"))
        if not 0 < total <= _MOST_PARTS or self.total not in (0, total) or len(part) > PART_BYTES:
            raise ValueError("a part is too large, or the number of parts is wrong")
        self.parts.append(part)
        self.total, self._patience = total, _FIRST_PATIENCE
        # Any faster, and our own wire would drop the answers.
        self._paid_until = max(self._paid_until, now) + _PART_COST / RATE
        self._ask_at = self._paid_until - BURST / RATE / 2

    def export(self) -> bytes:
        """One byte past the limit is enough to have any larger one refused."""
        try:
            return zlib.decompressobj().decompress(b"".join(self.parts), _LARGEST + 1)
        except zlib.error as error:
            raise ValueError(str(error)) from error
