"""Real signatures and shared secrets, as the page makes them. Encryption stays a stand-in."""

from hashlib import sha512

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from tests.online.network import QuickCrypto

P = 2**255 - 19


class RealSignatures(QuickCrypto):
    def public_key(self, seed):
        return Ed25519PrivateKey.from_private_bytes(seed).public_key().public_bytes_raw()

    def sign(self, seed, message):
        return Ed25519PrivateKey.from_private_bytes(seed).sign(message)

    def verify(self, key, signature, message):
        try:
            Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
        except InvalidSignature:
            return False
        return True

    def shared(self, seed, key):
        """The y of the other's key times our scalar, found by way of X25519."""
        y = int.from_bytes(key, "little") % 2**255
        theirs = ((1 + y) * pow(1 - y, -1, P) % P).to_bytes(32, "little")
        ours = X25519PrivateKey.from_private_bytes(sha512(seed).digest()[:32])
        u = int.from_bytes(ours.exchange(X25519PublicKey.from_public_bytes(theirs)), "little")
        return ((u - 1) * pow(u + 1, -1, P) % P).to_bytes(32, "little")
