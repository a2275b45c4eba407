"""A finished game as the fields of a link's fragment.

`game` holds, between dots: the version, the rules code, a letter for each seat's player, the first
seat, the seed, the dice streams, a letter for each turn, and a checksum of all before it. Nothing
is compressed, so the length of a link bounds the work of opening it.
"""

from binascii import crc32
from typing import Final

from ludo.app.documents import TooNewError, short_text
from ludo.app.match import PERSON, Match, Player
from ludo.app.rule_sets import preset_name
from ludo.engine.board import SEATS
from ludo.engine.rules import rules_to_json
from ludo.formats.rules_code import rules_code_1, rules_from_code
from ludo.game import Game

LINK_VERSION: Final = 1
LONGEST: Final = 6000
"""Characters in the `game` field."""

_KINDS: Final = {"p": PERSON, "e": "easy", "n": "normal", "h": "hard", "m": "master"}
_NOBODY: Final = "-"
_OWN_DIE: Final = "own"
_TURNS: Final = dict(
    zip("abcdefghijklmnopqrstuvwx", (r + c for r in "123456" for c in "abcd"), strict=True)
)
"""A turn's letter, and its roll and choice as a game record writes them."""


class TooLongError(ValueError):
    def __init__(self) -> None:
        super().__init__(f"a game's link holds at most {LONGEST} characters")


class SharedMatch(Match):
    """Somebody else's game, in which nobody is "you" and nothing counts for the records."""

    @property
    def lone_person(self) -> None:
        return None


def to_link_fields(match: Match) -> dict[str, str]:
    game, players = match.game, match.players
    record = game.to_record()
    kinds = {kind: letter for letter, kind in _KINDS.items()}
    letters = {turn: letter for letter, turn in _TURNS.items()}
    parts = (
        str(LINK_VERSION),
        rules_code_1(game.rules),
        "".join(kinds[players[seat].kind] if seat in players else _NOBODY for seat in SEATS),
        str(game.first),
        str(game.seed),
        "".join(map(str, game.streams or _OWN_DIE)),
        "".join(letters[r + c] for r, c in zip(record["rolls"], record["choices"], strict=True)),
    )
    body = ".".join(parts)
    code = f"{body}.{_checksum(body)}"
    if len(code) > LONGEST:
        raise TooLongError
    typed = {f"name{seat}": player.name for seat, player in players.items()}
    typed["title"] = match.title
    # The checksum comes last, so that it notices a link that was cut short anywhere.
    return {key: text for key, text in typed.items() if text} | {"game": code}


def from_link_fields(fields: dict[str, str]) -> SharedMatch:
    """Raises ValueError, with the cause, unless the fields hold a whole legal game."""
    rules, table, first, seed, streams, turns, checksum = _parts(fields.get("game", ""))
    if len(table) != len(SEATS) or set(table) - {*_KINDS, _NOBODY} or set(turns) - set(_TURNS):
        raise ValueError("the link holds an unknown player or turn")
    players = {
        seat: Player(_KINDS[letter], _typed(fields, f"name{seat}"))
        for seat, letter in enumerate(table)
        if letter != _NOBODY
    }
    game = Game.from_record(
        {
            "version": 1,
            "rules": rules_to_json(rules_from_code(rules)),
            "seats": list(players),
            "first": _number(first),
            "seed": _number(seed),
            "streams": None if streams == _OWN_DIE else list(map(_number, streams)),
            "rolls": "".join(_TURNS[letter][0] for letter in turns),
            "choices": "".join(_TURNS[letter][1] for letter in turns),
        }
    )
    if not game.over:
        raise ValueError("the game in the link is not finished")
    dice = "own" if game.streams is None else "seeded"
    preset = preset_name(game.rules) or ""
    return SharedMatch(checksum, game, players, preset, _typed(fields, "title"), dice, 0)


def _parts(code: str) -> list[str]:
    if len(code) > LONGEST:
        raise TooLongError
    version, *parts = code.split(".")
    if _number(version) > LINK_VERSION:
        raise TooNewError(f"the link has version {version}, and this game reads {LINK_VERSION}")
    if not code.isascii() or len(parts) != 7 or parts[-1] != _checksum(code.rpartition(".")[0]):
        raise ValueError("the link was cut short or changed")
    return parts


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"


def _number(digits: str) -> int:
    if not (digits.isascii() and digits.isdecimal() and len(digits) <= 16):
        raise ValueError("the link holds something else where a number belongs")
    return int(digits)


def _typed(fields: dict[str, str], key: str) -> str:
    return short_text(fields, key) if key in fields else ""
