"""`ludo --bot`: a second copy of the page, where one seat asks this server for its moves.

The bot runs here and not in the browser, so it may use any library.
"""

import json
import sys
import threading
from base64 import b64encode
from importlib.resources import files
from typing import Final

from ludo.game import Decision
from ludo.tools.engine_command import read_request
from ludo.tools.own_bots import BotError, Here, as_request
from ludo.tools.site.archive import Files
from ludo.tools.site.page import ENTRY
from ludo.tools.site.relays import with_relays

FOLDER: Final = "bot/"
MOVE_PATH: Final = f"{FOLDER}move"
LONGEST_REQUEST: Final = 10_000

# Follows ludo/app/table/guest.py in the page.
_GLUE: Final = """
import js
from web.browser import plain, when
from web.main import start

def ask(request, then):
    def replied(text):
        page.send(then(text if isinstance(text, str) else ""))

    post = {{"method": "POST", "headers": {{"Content-Type": "application/json"}}, "body": request}}
    when(js.fetch("move", plain(post)), lambda reply: when(reply.text(), replied, replied), replied)

page = start(lambda surroundings: GuestModel({bot!r}, ask, surroundings))
"""


class GuestTable:
    def __init__(self, bot: str, host: Here) -> None:
        if ":" not in bot:
            raise ValueError(f"--bot needs module:function, not {bot!r:.60}")
        self._bot, self._host = bot, host
        self._one_at_a_time = threading.Lock()
        host.load(bot)

    def files(self, site: Files) -> Files:
        site = with_relays(site, [])
        source = files("ludo.app.table").joinpath("guest.py").read_text("utf-8")
        # Encoded, so that nothing in it means anything to the HTML around it.
        code = b64encode((source + _GLUE.format(bot=self._bot)).encode())
        entry = b'from base64 import b64decode; exec(b64decode("%s"))' % code
        site["index.html"] = site["index.html"].replace(ENTRY.encode(), entry)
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
