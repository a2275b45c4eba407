"""Checking an Ed25519 signature exactly as the page's `@noble/ed25519` does without ZIP 215.

Libraries differ over crafted signatures, and a proof must be judged as its game was. So: encodings
are canonical, a key of small order signs nothing, and the equation is multiplied by the cofactor.
"""

from hashlib import sha512
from typing import Final

_P: Final = 2**255 - 19
ORDER: Final = 2**252 + 27742317777372353535851937790883648493
_D: Final = -121665 * pow(121666, -1, _P) % _P

Point = tuple[int, int, int, int]
"""X, Y, Z and T, the extended coordinates of RFC 8032."""


class Ed25519:
    def verify(self, key: bytes, signature: bytes, message: bytes) -> bool:
        a, r, s = point(key), point(signature[:32]), int.from_bytes(signature[32:], "little")
        if a is None or r is None or s >= ORDER or _is_small(a):
            return False
        k = int.from_bytes(sha512(signature[:32] + key + message).digest(), "little") % ORDER
        return _is_small(add(add(r, times(k, a)), times(ORDER - s, BASE)))


def point(code: bytes) -> Point | None:
    sign, y = divmod(int.from_bytes(code, "little"), 2**255)
    square = (y * y - 1) * pow(_D * y * y + 1, -1, _P) % _P
    x = pow(square, (_P + 3) // 8, _P)
    if x * x % _P != square:
        x = x * pow(2, (_P - 1) // 4, _P) % _P
    if y >= _P or x * x % _P != square or (sign and not x):
        return None
    x = x if x % 2 == sign else _P - x
    return x, y, 1, x * y % _P


def add(p: Point, q: Point) -> Point:
    a, b = (p[1] - p[0]) * (q[1] - q[0]) % _P, (p[1] + p[0]) * (q[1] + q[0]) % _P
    c, d = 2 * p[3] * q[3] * _D % _P, 2 * p[2] * q[2] % _P
    e, f, g, h = b - a, d - c, d + c, b + a
    return e * f % _P, g * h % _P, f * g % _P, e * h % _P


def times(count: int, p: Point) -> Point:
    total = (0, 1, 1, 0)
    for bit in f"{count:b}":
        total = add(total, total)
        if bit == "1":
            total = add(total, p)
    return total


def _is_small(p: Point) -> bool:
    x, y, z, _ = times(8, p)
    return x == 0 and y == z


BASE: Final = point(bytes.fromhex("58" + "66" * 31)) or (0, 1, 1, 0)
