"""Packets: encrypted for the room, signed by their sender, counted, and limited in size and rate.

Inside the encryption come the protocol's version, the sender's key, a signature, a counter and a
JSON object. That frame never changes, so any release can tell that another is speaking.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from ludo.formats.fields import from_text, to_text
from ludo.online.crypto import KEY_BYTES, SIGNATURE_BYTES, Crypto, encode
from ludo.online.invitation import Invitation

VERSION: Final = 1
"""Raise it when devices could disagree: over an entry, a rule, or the move of a computer level."""
LARGEST_PACKET: Final = 96 * 1024
BURST: Final = 300
RATE: Final = 60
"""A second, for each device with a seat, and for all others together. A packet costs one, and one
more for each whole kilobyte."""
MOST_SENDERS: Final = 64

_KEY: Final = slice(1, 1 + KEY_BYTES)
_SIGNATURE: Final = slice(_KEY.stop, _KEY.stop + SIGNATURE_BYTES)
_COUNTER: Final = slice(_SIGNATURE.stop, _SIGNATURE.stop + 6)
_STRANGERS: Final = ""
_FINE: Final = 20


class Heard(NamedTuple):
    sender: str
    version: int
    body: dict[str, Any]
    """Empty if the version is not ours."""


class Wire:
    def __init__(self, invitation: Invitation, seed: bytes, crypto: Crypto) -> None:
        self._room_key, self._topic = invitation.key, invitation.topic.encode()
        self._seed, self._crypto = seed, crypto
        self._public = crypto.public_key(seed)
        self.key = encode(self._public)
        self.counter = 0
        self.dropped: Counter[str] = Counter()
        """How many packets were refused, by cause."""
        self._counters: dict[str, int] = {}
        self._spent_until: dict[str, float] = {}

    def sign(self, message: bytes) -> bytes:
        return self._crypto.sign(self._seed, message)

    def pack(self, body: object, now: float, version: int = VERSION) -> bytes:
        # The clock keeps the counter rising even after a reload that lost the latest count.
        self.counter = max(self.counter + 1, int(now * 1000))
        first, rest = bytes([version]), self.counter.to_bytes(6) + to_text(body).encode()
        signature = self.sign(self._topic + first + rest)
        return self._crypto.encrypt(self._room_key, first + self._public + signature + rest)

    def unpack(self, packet: bytes, now: float, is_known: Callable[[str], bool]) -> Heard | None:
        """The cheap checks come first. None for our own packets, and for those that are dropped."""
        if len(packet) > LARGEST_PACKET:
            return self._drop("oversized")
        plain = self._crypto.decrypt(self._room_key, packet)
        if plain is None or len(plain) < _COUNTER.stop:
            return self._drop("unreadable")
        sender, counter = encode(plain[_KEY]), int.from_bytes(plain[_COUNTER])
        if sender == self.key:
            return None
        if counter <= self._counters.get(sender, -1):
            return self._drop("repeated")
        payer = sender if is_known(sender) else _STRANGERS
        spent_until = max(self._spent_until.get(payer, now), now) + (1 + len(packet) // 1024) / RATE
        if spent_until > now + BURST / RATE:
            return self._drop("too frequent")
        signed = self._topic + plain[:1] + plain[_COUNTER.start :]
        genuine = self._crypto.verify(plain[_KEY], plain[_SIGNATURE], signed)
        if genuine or payer == _STRANGERS:  # A forger must not use up a seat's allowance.
            self._spent_until[payer] = spent_until
        if not genuine:
            return self._drop("forged")
        self._count(sender, counter, is_known)
        try:
            body = from_text(plain[_COUNTER.stop :].decode()) if plain[0] == VERSION else {}
        except ValueError:
            body = None
        return Heard(sender, plain[0], body) if isinstance(body, dict) else self._drop("malformed")

    def refuse(self, sender: str, known: bool, size: int, now: float) -> None:
        """For a signed packet that proved invalid. A long log takes time to check, so it costs."""
        payer = sender if known else _STRANGERS
        self.dropped["invalid"] += 1
        self._spent_until[payer] = self._spent_until.get(payer, now) + size // 1024 * _FINE / RATE

    def forget_rates(self) -> None:
        """For when the clock has jumped."""
        self._spent_until.clear()

    def _count(self, sender: str, counter: int, is_known: Callable[[str], bool]) -> None:
        self._counters.pop(sender, None)
        self._counters[sender] = counter
        if len(self._counters) > MOST_SENDERS:
            del self._counters[next(key for key in self._counters if not is_known(key))]

    def _drop(self, cause: str) -> Heard | None:
        self.dropped[cause] += 1
        return None
