"""`ludo verify`: say what the proof of a game between devices shows, and what it does not."""

import argparse
import json
from collections.abc import Iterator

from ludo.formats.fields import from_text
from ludo.online.ed25519 import Ed25519
from ludo.online.proof import Findings, check_proof
from ludo.tools.batch import user_path

LARGEST_FILE = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=user_path, metavar="FILE", help="a table's saved proof")


def run(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError(f"{args.file} is larger than any record")
    try:
        findings = check_proof(from_text(data.decode(json.detect_encoding(data))), Ed25519())
    except UnicodeDecodeError:
        raise ValueError(f"{args.file} is not text in UTF-8 or UTF-16") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{args.file} is not JSON: {error}") from None
    except ValueError as error:
        raise ValueError(f"{args.file} proves nothing: {error}") from error
    print(*report(findings), sep="\n")
    return 1 if findings.unproven or findings.unwitnessed else 0


def report(found: Findings) -> Iterator[str]:
    game = f"this {'finished' if found.over else 'unfinished'} game"
    if found.is_proven:
        yield f"Every roll and move of {game} is proven."
    else:
        yield f"The moves of {game} are legal, but the proof does not cover all of it."
    for count, what in [
        (found.shared, "that no single device could know or choose"),
        (found.accepted, "made alone, and accepted by another player"),
        (found.unproven, "made alone, which that device could have known or chosen"),
        (found.carried, "from an old room, of which this proof shows nothing"),
        (found.redrawn, "thrown away and made again"),
    ]:
        if count:
            yield f"  Rolls {what}: {count}"
    if found.stand_ins:
        yield f"  Turns that a computer played for a person: {found.stand_ins}"
    if found.unwitnessed:
        yield "  Only one player has signed the last of the computers' moves or changes of seat."
    for signer in found.signers:
        names = ", ".join(f"'{name}'" for name in signer.names) or "no seat"
        yield f"  Device {signer.key[:8]} ({names}), rolls it has not signed: {signer.unsigned}"
    yield "It does not show whose devices these were. Two of them together could know the dice."
