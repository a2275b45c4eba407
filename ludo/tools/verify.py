"""`ludo verify`: check the dice and the moves in the record of a game between devices."""

import argparse
import json

from ludo.formats.fields import from_text
from ludo.online.plan import tidy_name
from ludo.online.proof import check_proof
from ludo.tools.batch import needs_extra, user_path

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
    parser.add_argument("file", type=user_path, metavar="FILE", help="the record that a room saved")


def run(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(f"{args.file} is larger than any record")
    signatures = Ed25519()
    try:
        state = check_proof(from_text(data.decode(json.detect_encoding(data))), signatures)
    except UnicodeDecodeError:
        raise ValueError(f"{args.file} is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{args.file} is not JSON: {error}") from None
    except ValueError as error:
        raise ValueError(f"{args.file} proves nothing: {error}") from error
    ending = "finished" if state.position.over else "unfinished"
    print(f"Every roll and move of this {ending} game is proven.")
    for device in state.devices:
        seats = state.plan.seats_on(device.key)
        names = [f"'{tidy_name(seat.name) or f'seat {seat.number}'}'" for seat in seats]
        missed = f"{device.missed} rolls made without it"
        print(f"  device {device.key[:8]} ({', '.join(names) or 'no seat'}): {missed}")
    print(f"{state.redrawn} rolls were drawn again because a computer stood in.")
    return 0
