"""`ludo arena --save`: each game's record, and a page of links that open them in the game."""

import json
from html import escape
from pathlib import Path
from typing import Any, Final

from ludo.ai.levels import LEVELS, RIVALS
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, Player
from ludo.app.storage.links import LinkError, game_link
from ludo.formats.fields import NAME_LENGTH
from ludo.game import Game
from ludo.tools.serve import DEFAULT_PORT, HOST

RECORDS, INDEX = "games.jsonl", "index.html"
_ADDRESS: Final = f"http://{HOST}:{DEFAULT_PORT}/"
_HEAD: Final = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Ludo arena</title>
<style>body { font: 1rem/1.7 system-ui; margin: 2rem }</style>
<h1>Ludo arena</h1>
<p>While <code>ludo</code> is running, each link opens that game's review. Winners are in bold.
<ol>
"""


def entry_for(game: Game, bots: dict[int, str]) -> dict[str, Any]:
    """`bots` names who played each seat."""
    players = {seat: _player(name) for seat, name in bots.items()}
    try:
        link = f"{_ADDRESS}#{game_link(Match('arena', game, players, '', '', 'seeded', 0))}"
    except LinkError:
        link = None
    return {
        "players": [bots.get(seat) for seat in game.board.seats],
        "winners": list(game.winners),
        "record": game.to_record(),
        "link": link,
    }


def _player(bot: str) -> Player:
    if bot.lower() in LEVELS + RIVALS:
        return Player.computer(bot.lower())
    return Player(BOT, bot[-NAME_LENGTH:])


class SavedGames:
    """Both files are whole after every game, however the run ends."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._records, self._index = folder / RECORDS, folder / INDEX
        for path in (self._records, self._index):
            if path.exists():
                raise ValueError(f"{path} exists already; give --save a new folder")

    def add(self, entry: dict[str, Any]) -> None:
        with self._records.open("a", encoding="utf-8") as records:
            print(json.dumps(entry), file=records)
        names = ", ".join(
            f"<b>{escape(name)}</b>" if seat in entry["winners"] else escape(name)
            for seat, name in enumerate(entry["players"])
            if name
        )
        line = f'<a href="{link}">{names}</a>' if (link := entry["link"]) else f"{names} (too long)"
        with self._index.open("a", encoding="utf-8") as index:
            print(f"{'' if index.tell() else _HEAD}<li>{line}", file=index)
