"""`ludo verify`: check the dice and the moves in the record of a game between devices."""

import argparse
from pathlib import Path

from ludo.formats.fields import from_text
from ludo.online.proof import check_proof
from ludo.tools.batch import needs_extra

LARGEST_FILE = 1_000_000


class Ed25519:
    def __init__(self) -> None:
        with needs_extra("online"):
            from cryptography.exceptions import InvalidSignature
            from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
        self._key, self._invalid = Ed25519PublicKey.from_public_bytes, InvalidSignature

    def verify(self, key: bytes, signature: bytes, message: bytes) -> bool:
        try:
            self._key(key).verify(signature, message)
        except self._invalid:
            return False
        return True


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record that a room saved")


def run(args: argparse.Namespace) -> int:
    with Path(args.file).expanduser().open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(f"{args.file} is larger than any record")
    signatures = Ed25519()
    try:
        state = check_proof(from_text(data.decode("utf-8-sig")), signatures)
    except ValueError as error:
        raise ValueError(f"{args.file} proves nothing: {error}") from error
    ending = "finished" if state.position.over else "unfinished"
    print(f"Every roll and move of this {ending} game is proven.")
    for device in state.devices:
        names = [ascii(s.name or f"seat {s.number}") for s in state.plan.seats_on(device.key)]
        missed = f"{device.missed} rolls made without it"
        print(f"  device {device.key[:8]} ({', '.join(names) or 'no seat'}): {missed}")
    print(f"{state.redrawn} rolls were drawn again because a computer stood in.")
    return 0
