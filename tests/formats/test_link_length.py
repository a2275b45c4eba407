"""A game's link is no longer than the one that 8632bd8 wrote with a version 2 record."""

import json
import zlib
from base64 import b32encode
from pathlib import Path

from ludo import Game
from ludo.app.storage.links import game_link, open_link
from ludo.formats.fields import to_text
from ludo.formats.link import write_link

FIXTURES = Path(__file__).parents[1] / "fixtures"


def rows(*names):
    lines = (line for name in names for line in (FIXTURES / name).read_text().splitlines())
    return list(map(json.loads, lines))


def test_no_released_link_grows_when_it_is_shared_again():
    links = [row["link"] for row in rows("links-2.jsonl", "8632bd8/links.jsonl") if "game" in row]
    assert len(links) > 20
    assert [old for old in links if len(game_link(open_link(old))) > len(old)] == []


def test_no_released_record_gives_a_longer_link():
    records = [row["record"] for row in rows("record-2.jsonl", "8632bd8/records.jsonl")]
    for old in (record for record in records if record["version"] == 2):
        if (game := Game.from_record(old)).over:
            then = b32encode(zlib.compress(to_text(old).encode(), 9)).rstrip(b"=")
            assert len(write_link("game", game.to_record())) <= len(b"game=2." + then)
