"""What the game tells a page that embeds it, and how it obeys. docs/hosting.md has the list."""

import json
from typing import Final

from ludo.app.effects import Log, TellHost
from ludo.app.match import PERSON, Match
from ludo.app.messages import message
from ludo.app.model import Model
from ludo.app.rule_sets import CUSTOM

PROTOCOL: Final = 1


def tell(model: Model, kind: str, **fields: object) -> None:
    model.do(TellHost({"ludo": PROTOCOL, "type": kind, **fields}))


def report_start(model: Model, match: Match) -> None:
    seats = [
        {"seat": seat, "kind": "person", "level": None}
        if player.kind == PERSON
        else {"seat": seat, "kind": "computer", "level": player.kind}
        for seat, player in match.players.items()
    ]
    tell(model, "started", rules=match.preset or CUSTOM, seats=seats)


def report_end(model: Model, match: Match) -> None:
    game, person = match.game, match.lone_person
    tell(
        model,
        "over",
        rules=match.preset or CUSTOM,
        winners=list(game.winners),
        places=game.engine.standings(game.position),
        result=None if person is None else "win" if person in game.winners else "loss",
    )


@message
def hear_host(model: Model, text: str) -> None:
    heard = json.loads(text)
    if not isinstance(heard, dict) or heard.get("ludo") != PROTOCOL:
        return
    kind, muted = heard.get("type"), heard.get("muted", True)
    if kind == "pause":
        model.paused_by_host = True
    elif kind == "resume":
        model.send(resume())
    elif kind == "mute" and isinstance(muted, bool):
        model.muted_by_host = muted
    else:
        model.do(Log(f"Ignored a message from the host page: {text}"))


@message
def resume(model: Model) -> None:
    """The menu's button, too: a host that never sends `resume` counts on the player."""
    model.paused_by_host = False
    if model.top and model.top.name == "menu":
        model.close(model.top)
