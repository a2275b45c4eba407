"""Version 1 of both links, frozen. Each is read into the data that later versions hold."""

import re
from binascii import crc32
from typing import Any, Final

from ludo.formats.errors import CutShortError, TooLongError
from ludo.formats.fields import NAME_LENGTH
from ludo.formats.fragment import Fragment
from ludo.formats.steps import Step, steps_to_text

_LONGEST_GAME: Final = 6000
_KINDS: Final = {"p": "person", "e": "easy", "n": "normal", "h": "hard", "m": "master"}
_TURNS: Final = "abcdefghijklmnopqrstuvwx"
"""A letter's place is 4 × (roll − 1) + the move's place among those on offer."""
_GAME: Final = re.compile(
    r"1\.(\d+)\.([penhm-]{4})\.(\d)\.(\d{1,16})\.(\d{4}|own)\.([a-x]*)\.([0-9a-f]{8})"
)


def read_house_1(link: Fragment) -> dict[str, Any]:
    if not (found := re.match(r"1\.(\d{15})\.([24])", link.code)):
        cut = re.fullmatch(r"1\.\d{0,15}\.?", link.code)
        raise (CutShortError if cut else ValueError)("the link does not hold whole rules")
    name = link.name("name", last=True)[:NAME_LENGTH]
    return {"name": name, "rules": found[1], "two_seats": found[2] == "2"}


def read_game_1(link: Fragment) -> dict[str, Any]:
    if not (found := _GAME.match(link.code)):
        parts = link.code.rstrip(".").split(".")
        cut = len(parts) < 8 or (len(parts) == 8 and len(parts[7]) < 8)
        raise (CutShortError if cut else ValueError)("the link does not hold a whole game")
    if len(found[0]) > _LONGEST_GAME:
        raise TooLongError(f"a game's link holds at most {_LONGEST_GAME} characters")
    rules, table, first, seed, streams, turns, checksum = found.groups()
    if int(checksum, 16) != crc32(found[0].rpartition(".")[0].encode()):
        raise ValueError("the link's checksum is wrong")
    seats = [seat for seat, letter in enumerate(table) if letter in _KINDS]
    steps = [divmod(_TURNS.index(letter), 4) for letter in turns]
    return {
        "title": link.name("title"),
        "players": [{"kind": _KINDS[table[s]], "name": link.name(f"name{s}")} for s in seats],
        "record": {
            "version": 2,
            "rules": rules,
            "seats": seats,
            "first": int(first),
            "seed": int(seed),
            **({"source": "hand"} if streams == "own" else {"streams": list(map(int, streams))}),
            "steps": steps_to_text(Step((roll + 1,), choice) for roll, choice in steps),
        },
    }
