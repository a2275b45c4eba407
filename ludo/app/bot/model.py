"""A page at which a user's own bot plays."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from ludo.app.core.dialogs import Notice
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model, Surroundings
from ludo.app.matches.flow import Think
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, Player
from ludo.app.storage.store import Backend
from ludo.app.table.dialogs import Menu
from ludo.app.table.turns import act_on
from ludo.engine.notation import request_for
from ludo.formats.fields import NAME_LENGTH

Ask = Callable[[str, Callable[[str], Message]], None]
"""Posts a request to the server, and later sends the message that is made from the reply."""

_SILENCE: Final = "The server does not answer. Is `ludo --bot` still running?"


class BotModel(Model):
    """The bot takes the first computer's seat in each new game, but for gates and dailies."""

    def __init__(self, bot: str, ask: Ask, surroundings: Surroundings) -> None:
        self._bot = Player(BOT, bot.partition(":")[2][:NAME_LENGTH])
        self._ask = ask
        super().__init__(surroundings._replace(storage=_Corner(surroundings.storage, bot)))

    def send(self, sent: Message) -> None:
        match sent:
            case Message("replace_game", (Match(event="") as match, confirmed)):
                super().send(Message(sent.name, (self._seated(match), confirmed)))
            case Message(_, (Think() as cue,)) if cue.level == BOT:
                rules, position, roll, _ = cue.decision
                request = json.dumps(request_for(rules, position, roll))
                self._ask(request, lambda reply: _bot_replied(cue, reply))
            case _:
                super().send(sent)

    def _seated(self, match: Match) -> Match:
        computers = [number for number, player in match.players.items() if player.is_computer]
        if not computers or self._bot in match.players.values():
            return match
        return replace(match, players=match.players | {computers[0]: self._bot})


@message
def _bot_replied(model: Model, cue: Think, text: str) -> None:
    if not (table := model.table) or not table.flow.awaits(cue.ticket):
        return
    try:
        reply: dict[str, Any] = json.loads(text)
    except ValueError:
        reply = {"error": _SILENCE}
    if "chosen" in reply:
        act_on(model, table, table.flow.done(cue.ticket, cue.decision.moves[reply["chosen"]]))
    else:
        name = table.match.player_at(cue.decision.position.turn).name
        model.open(Menu(table.match))
        model.open(Notice(name, reply["error"]), unasked=True)


class _Corner:
    """Games against a bot stay out of the player's own save, records and trophies."""

    def __init__(self, storage: Backend, bot: str) -> None:
        self._storage, self._prefix = storage, f"bot {bot} "

    def get(self, key: str) -> str | None:
        return self._storage.get(self._prefix + key)

    def put(self, key: str, text: str | None) -> bool:
        return self._storage.put(self._prefix + key, text)

    def listed(self) -> list[str]:
        own = (key for key in self._storage.listed() if key.startswith(self._prefix))
        return [key.removeprefix(self._prefix) for key in own]

    def persist(self) -> None:
        """These are not worth asking the player for."""
