"""The cryptography that a table is handed, and the one hash that it uses by itself."""

from binascii import a2b_base64, b2a_base64
from hashlib import sha256
from typing import Final, Protocol

KEY_BYTES: Final = 32
SIGNATURE_BYTES: Final = 64
DIGEST_BYTES: Final = 21
"""168 bits, which are 28 characters of base64 without padding."""


class Signatures(Protocol):
    def verify(self, key: bytes, signature: bytes, message: bytes) -> bool:
        """Ed25519. False, and no error, for a key or a signature that is none."""


class Crypto(Signatures, Protocol):
    def random(self, count: int) -> bytes: ...

    def public_key(self, seed: bytes) -> bytes: ...

    def sign(self, seed: bytes, message: bytes) -> bytes: ...

    def shared(self, seed: bytes, key: bytes) -> bytes:
        """What only the holders of this seed and of that key can work out (Diffie-Hellman)."""

    def encrypt(self, key: bytes, plain: bytes) -> bytes:
        """A random nonce, then XChaCha20-Poly1305."""

    def decrypt(self, key: bytes, packet: bytes) -> bytes | None:
        """None if it was not made with this key."""


def derive(purpose: str, data: bytes) -> bytes:
    return sha256(b"ludo " + purpose.encode() + b"\0" + data).digest()


def digest(purpose: str, text: str) -> str:
    return encode(derive(purpose, text.encode())[:DIGEST_BYTES])


def checked_key(key: object) -> str:
    return encode(decode(key, KEY_BYTES))


class Identity:
    """A member's key at one table. Whoever has the seed is that member."""

    def __init__(self, seed: bytes, crypto: Crypto) -> None:
        self.seed, self.crypto = seed, crypto
        self.key = encode(crypto.public_key(seed))

    def sign(self, statement: str) -> str:
        return encode(self.crypto.sign(self.seed, statement.encode()))

    def mask(self, data: bytes, other: str, place: str) -> bytes:
        """Hides up to 32 bytes from all but us and `other`, or shows them again. Each `place` is
        for one secret only."""
        pad = derive("mask", self.crypto.shared(self.seed, decode(other)) + place.encode())
        return bytes(a ^ b for a, b in zip(data, pad, strict=False))


def is_signed(signatures: Signatures, key: str, signature: object, statement: str) -> bool:
    signed = decode(signature, SIGNATURE_BYTES)
    return signatures.verify(decode(key, KEY_BYTES), signed, statement.encode())


def encode(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def decode(text: object, length: int | None = None) -> bytes:
    """Accepts only what `encode` writes, so that equal bytes are equal texts."""
    if not isinstance(text, str):
        raise ValueError("base64 must be text")
    data = a2b_base64(text)
    if encode(data) != text or length not in (None, len(data)):
        raise ValueError("not the expected base64")
    return data
