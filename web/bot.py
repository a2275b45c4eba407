"""Where PyScript enters the page of `ludo --bot`, which asks its server for the bot's moves."""

import json
from collections.abc import Callable

import js

from ludo.app.bot.model import BotModel
from ludo.app.core.messages import Message
from web import main
from web.browser import by_id, plain, when


def start() -> None:
    def ask(request: str, then: Callable[[str], Message]) -> None:
        def replied(text: object) -> None:
            page.send(then(text if isinstance(text, str) else ""))

        post = {"method": "POST", "headers": {"Content-Type": "application/json"}, "body": request}
        when(js.fetch("move", plain(post)), lambda got: when(got.text(), replied, replied), replied)

    bot = json.loads(by_id("ludo-build").textContent)["bot"]
    page = main.start(lambda surroundings: BotModel(bot, ask, surroundings))
