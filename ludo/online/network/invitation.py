"""The part of a link after `#room=`: the table's secret, and which table it is."""

import re
from base64 import b32decode, b32encode
from typing import Final, NamedTuple

from ludo.formats.errors import CutShortError, TooNewError
from ludo.online.crypto import KEY_BYTES, Crypto, derive

SECRET_BYTES: Final = 16
_FORMAT: Final = "1"
_ORIGIN_BYTES: Final = 11
_CHECK_BYTES: Final = 3
_LENGTH: Final = 48
_SEED_LENGTH: Final = 56


class Invitation(NamedTuple):
    secret: bytes
    origin: bytes
    """Stays when the table moves to a new link, and ties its games and members to it."""

    @staticmethod
    def new(crypto: Crypto) -> "Invitation":
        return Invitation(crypto.random(SECRET_BYTES), crypto.random(_ORIGIN_BYTES))

    @property
    def table(self) -> str:
        return self.origin.hex()

    @property
    def topic(self) -> str:
        return "ludo/" + derive("topic", self.secret + self.origin)[:16].hex()

    @property
    def key(self) -> bytes:
        return derive("key", self.secret + self.origin)

    @property
    def fragment(self) -> str:
        """Letters and digits only, which chat apps leave alone."""
        body = self.secret + self.origin
        return f"room={_FORMAT}{b32encode(body + _check(body)).decode().lower()}"


def read_invitation(fragment: str) -> Invitation:
    """Ignores case, percent-encoding, line breaks, and whatever follows the code."""
    code = _code(fragment)
    if code[:1].isdigit() and code[0] > _FORMAT:
        raise TooNewError(f"the invitation has format {code[0]}")
    if len(code) <= _LENGTH:
        raise CutShortError("the invitation ends early")
    data = b32decode(code[1 : _LENGTH + 1].upper())
    body, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    if code[0] != _FORMAT or check != _check(body):
        raise ValueError("the invitation fails its check")
    return Invitation(body[:SECRET_BYTES], body[SECRET_BYTES:])


def personal_fragment(invitation: Invitation, seed: bytes) -> str:
    """The table's link, which also makes another browser the member who has this seed."""
    return f"{invitation.fragment}&me={b32encode(seed + _check(seed)).decode().lower()}"


def read_personal_seed(fragment: str) -> bytes | None:
    """None for the table's ordinary link."""
    rest = _code(fragment)[_LENGTH + 1 :]
    if "&me=" not in fragment.lower() and not re.match("me[a-z2-7]{56}", rest):
        return None
    if len(rest) < 2 + _SEED_LENGTH:
        raise CutShortError("the personal link ends early")
    data = b32decode(rest[2 : 2 + _SEED_LENGTH].upper())
    if data[KEY_BYTES:] != _check(data[:KEY_BYTES]):
        raise ValueError("the personal link fails its check")
    return data[:KEY_BYTES]


def _code(fragment: str) -> str:
    plain = re.sub("%(?:25)*[0-9a-f]{2}", "", fragment.lower())
    return re.sub("[^a-z0-9]", "", plain).partition("room")[2]


def _check(body: bytes) -> bytes:
    return derive("check", body)[:_CHECK_BYTES]
