"""Real signatures, as the page makes them. Encryption stays a stand-in."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludo.tools.verify import Ed25519
from tests.online.network import QuickCrypto


class RealSignatures(Ed25519, QuickCrypto):
    def __init__(self, seed=0):
        Ed25519.__init__(self)
        QuickCrypto.__init__(self, seed)

    def public_key(self, seed):
        return Ed25519PrivateKey.from_private_bytes(seed).public_key().public_bytes_raw()

    def sign(self, seed, message):
        return Ed25519PrivateKey.from_private_bytes(seed).sign(message)
