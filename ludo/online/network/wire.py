"""Packets: encrypted for the table, signed by their sender, counted, and limited in size and rate.

Inside the encryption come the protocol's version, the sender's key, a signature and a counter. That
much never changes, so any release can tell that another is speaking. Then follow the sender's
session, whether the packet is a document, and a JSON object.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from ludo.formats.fields import from_text, to_text
from ludo.online.crypto import KEY_BYTES, SIGNATURE_BYTES, Identity, decode, encode
from ludo.online.network.invitation import Invitation

VERSION: Final = 2
"""Raise it when devices could disagree: over an entry, a rule, or the move of a computer level."""
LARGEST_PACKET: Final = 96 * 1024
BURST: Final = 600
RATE: Final = 60
"""A second, for each session. A packet costs one, and one more for each whole kilobyte."""
_MOST_SESSIONS: Final = 256
_FINE: Final = 20

_KEY: Final = slice(1, 1 + KEY_BYTES)
_SIGNATURE: Final = slice(_KEY.stop, _KEY.stop + SIGNATURE_BYTES)
_COUNTER: Final = slice(_SIGNATURE.stop, _SIGNATURE.stop + 6)
_SESSION: Final = slice(_COUNTER.stop, _COUNTER.stop + 6)
_IS_DOCUMENT: Final = _SESSION.stop


class Packet(NamedTuple):
    topic: str
    data: bytes
    retain: bool


class Heard(NamedTuple):
    sender: str
    session: str
    version: int
    is_document: bool
    body: dict[str, Any]
    """Empty if the version is not ours."""


@dataclass(slots=True)
class _Account:
    counter: int = 0
    """The highest so far. Documents and talk are counted apart."""
    spent_until: float = 0.0
    documents: set[int] = field(default_factory=set)


class Wire:
    def __init__(self, invitation: Invitation, me: Identity) -> None:
        self._secret, self.topic, self._me = invitation.key, invitation.topic, me
        self.session = encode(me.crypto.random(6))
        """New each time that the table is opened."""
        self.dropped: Counter[str] = Counter()
        """How many packets were refused, by cause."""
        self._counter = 0
        self._accounts: dict[tuple[str, str, bool], _Account] = {}

    def pack(self, body: object, *, is_document: bool = False, shelf: str = "") -> Packet:
        """The relay retains the last packet on each shelf."""
        me, first = self._me, bytes([VERSION])
        self._counter += 1
        rest = self._counter.to_bytes(6) + decode(self.session) + bytes([is_document])
        rest += to_text(body).encode()
        signature = me.crypto.sign(me.seed, self.topic.encode() + first + rest)
        data = me.crypto.encrypt(self._secret, first + decode(me.key) + signature + rest)
        return Packet(f"{self.topic}/{shelf}" if shelf else self.topic, data, bool(shelf))

    def unpack(self, data: bytes, retained: bool, now: float) -> Heard | None:
        """The cheap checks come first. None for our own echo, and for what is dropped."""
        if len(data) > LARGEST_PACKET:
            return self.drop("oversized")
        plain = self._me.crypto.decrypt(self._secret, data)
        if plain is None or len(plain) <= _IS_DOCUMENT:
            return self.drop("unreadable")
        sender, session = encode(plain[_KEY]), encode(plain[_SESSION])
        counter, is_document = int.from_bytes(plain[_COUNTER]), plain[_IS_DOCUMENT] == 1
        if session == self.session and sender == self._me.key and not retained:
            return None
        name = (sender, session, is_document)
        account = self._accounts.get(name) or _Account()
        seen = counter in account.documents if is_document else counter <= account.counter
        if seen and not retained:
            return self.drop("repeated")
        spent_until = max(account.spent_until, now) + (1 + len(data) // 1024) / RATE
        if spent_until > now + BURST / RATE:
            return self.drop("too frequent")
        signed = self.topic.encode() + plain[:1] + plain[_COUNTER.start :]
        if not self._me.crypto.verify(plain[_KEY], plain[_SIGNATURE], signed):
            return self.drop("forged")
        account.counter, account.spent_until = max(counter, account.counter), spent_until
        if is_document:
            account.documents.add(counter)
            if len(account.documents) > BURST:
                account.documents.remove(min(account.documents))
        self._keep(name, account)
        try:
            body = from_text(plain[_IS_DOCUMENT + 1 :].decode()) if plain[0] == VERSION else {}
        except ValueError:
            body = None
        if not isinstance(body, dict):
            return self.drop("malformed")
        return Heard(sender, session, plain[0], is_document, body)

    def refuse(self, heard: Heard, size: int, cause: str) -> None:
        """For a signed packet that proved invalid. A long log takes time to check, so it costs."""
        account = self._accounts[heard.sender, heard.session, heard.is_document]
        account.spent_until += size // 1024 * _FINE / RATE
        self.drop(cause)

    def drop(self, cause: str) -> Heard | None:
        if cause in self.dropped or len(self.dropped) < 100:
            self.dropped[cause] += 1
        return None

    def _keep(self, name: tuple[str, str, bool], account: _Account) -> None:
        self._accounts.pop(name, None)
        self._accounts[name] = account
        if len(self._accounts) > _MOST_SESSIONS:
            del self._accounts[next(iter(self._accounts))]
