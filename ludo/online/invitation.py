"""The part of a link after `#room=`: the room's secret, and whose room it is."""

import re
from base64 import b32decode, b32encode
from typing import Final, NamedTuple

from ludo.formats.errors import CutShortError, TooNewError
from ludo.online.crypto import derive

SECRET_BYTES: Final = 16
_FORMAT: Final = "1"
_HOST_BYTES: Final = 11
_CHECK_BYTES: Final = 3
_LENGTH: Final = 48


class Invitation(NamedTuple):
    secret: bytes
    host: bytes
    """A fingerprint of the host's key, so that no guest can pose as the host."""

    @staticmethod
    def of(secret: bytes, host_key: str) -> "Invitation":
        return Invitation(secret, derive("host", host_key.encode())[:_HOST_BYTES])

    def is_from(self, key: str) -> bool:
        return self == Invitation.of(self.secret, key)

    @property
    def topic(self) -> str:
        return "ludo/" + derive("topic", self.secret + self.host)[:16].hex()

    @property
    def key(self) -> bytes:
        return derive("key", self.secret + self.host)

    @property
    def fragment(self) -> str:
        """Letters and digits only, which chat apps leave alone."""
        body = self.secret + self.host
        return f"room={_FORMAT}{b32encode(body + _check(body)).decode().lower()}"


def read_invitation(fragment: str) -> Invitation:
    """Ignores case, percent-encoding, line breaks, and whatever follows the code."""
    plain = re.sub("%(?:25)*[0-9a-f]{2}", "", fragment.lower())
    code = re.sub("[^a-z0-9]", "", plain).partition("room")[2]
    if code[:1].isdigit() and code[0] > _FORMAT:
        raise TooNewError(f"the invitation has format {code[0]}")
    if len(code) <= _LENGTH:
        raise CutShortError("the invitation ends early")
    data = b32decode(code[1 : _LENGTH + 1].upper())
    body, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    if code[0] != _FORMAT or check != _check(body):
        raise ValueError("the invitation fails its check")
    return Invitation(body[:SECRET_BYTES], body[SECRET_BYTES:])


def _check(body: bytes) -> bytes:
    return derive("check", body)[:_CHECK_BYTES]
