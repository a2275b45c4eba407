"""Dice by commitment.

A device hashes a secret over and over, and publishes the last result. It then reveals the results
backwards, one for each roll. Each is fixed by the one before it, and cannot be told from it.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from ludo.online.crypto import DIGEST_BYTES, decode, derive, digest, encode

LENGTH: Final = 512
"""The rolls that one commitment serves. The devices then deal again."""


@lru_cache(maxsize=12)
def make_chain(secret: bytes) -> list[str]:
    """The commitment, then the links in the order of revealing."""
    links = [encode(secret)]
    for _ in range(LENGTH + 1):
        links.append(digest("link", links[-1]))
    return links[:0:-1]


def draw_from(links: Iterable[str], below: int) -> int:
    return int.from_bytes(derive("draw", "".join(links).encode())) % below


class Revealed:
    """The links that are known, for each commitment. The latest proves all before it."""

    def __init__(self) -> None:
        self._chains: dict[str, list[str]] = {}

    def link(self, commitment: str, number: int) -> str | None:
        chain = self._chains.get(commitment, ())
        return chain[number] if number < len(chain) else None

    def latest(self, commitment: str) -> str:
        return self._chains.get(commitment, [commitment])[-1]

    def learn(self, commitment: str, link: object) -> None:
        """Raises ValueError unless the link belongs to the commitment."""
        chain = self._chains.get(commitment, [commitment])
        if link == chain[-1] or link in chain:
            return
        fresh = [encode(decode(link, DIGEST_BYTES))]
        for _ in range(LENGTH + 1 - len(chain)):
            earlier = digest("link", fresh[-1])
            if earlier == chain[-1]:
                self._chains[commitment] = chain + fresh[::-1]
                return
            fresh.append(earlier)
        raise ValueError("a revealed link does not match its commitment")

    def copy(self) -> "Revealed":
        twin = Revealed()
        twin._chains = self._chains.copy()
        return twin
