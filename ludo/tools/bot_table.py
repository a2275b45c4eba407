"""`ludo --bot`: a second copy of the page, where one seat asks this server for its moves.

The bot runs here and not in the browser, so it may use any library.
"""

import gzip
import json
import sys
import threading
import zipfile
from typing import Final

from ludo.game import Decision
from ludo.tools.engine_command import read_request
from ludo.tools.own_bots import BotError, Here, as_request
from ludo.tools.site.archive import BOT_CODE, Files, make_zip, unzip
from ludo.tools.site.assets import place
from ludo.tools.site.page import ENTRY
from ludo.tools.site.relays import with_relays
from ludo.tools.site.revision import build_of, revised

FOLDER: Final = "bot/"
MOVE_PATH: Final = f"{FOLDER}move"
LONGEST_REQUEST: Final = 10_000

_ENTRY: Final = "from web.bot import start; start()"


class BotTable:
    def __init__(self, bot: str, host: Here) -> None:
        if ":" not in bot:
            raise ValueError(f"--bot needs module:function, not {bot!r:.60}")
        self._bot, self._host = bot, host
        self._one_at_a_time = threading.Lock()
        host.load(bot)

    def files(self, site: Files) -> Files:
        """`site` is what `load_site(with_bot=True)` gives."""
        site = with_relays(site, [])
        listing = build_of(site)["files"]
        game = unzip(gzip.decompress(site.pop(listing["game.zip"]["url"])))
        joined = make_zip(game | unzip(site.pop(BOT_CODE)), zipfile.ZIP_STORED)
        placed, listed = place({"game.zip": joined})
        page = site["index.html"].decode().replace(ENTRY, _ENTRY)
        site = revised(site | placed, page, files=listing | listed, bot=self._bot)
        site["sw.js"] = b""  # The real one would go on showing the page of an earlier run.
        return {FOLDER + path: content for path, content in site.items()}

    def reply_to(self, request: bytes) -> bytes:
        try:
            engine, position, roll = read_request(json.loads(request))
        except (ValueError, RecursionError) as error:
            return json.dumps({"error": str(error)}).encode()
        decision = Decision(engine.rules, position, roll, engine.moves(position, roll))
        try:
            with self._one_at_a_time:
                return json.dumps({"chosen": self._host.choose(self._bot, decision)}).encode()
        except BotError as error:
            print(f"ludo: {error}, at {as_request(decision)}", file=sys.stderr)
            cause = str(error)
            advice = "The terminal has the position. Resume to ask the bot again."
            return json.dumps({"error": f"{cause[0].upper()}{cause[1:]}. {advice}"}).encode()
