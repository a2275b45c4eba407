"""What the game tells a page that embeds it. docs/embedding.md has the list."""

from typing import Final

from ludo.app.core.effects import TellHost
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.matches.match import PERSON, Match
from ludo.app.matches.rule_sets import CUSTOM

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
def resume(model: Model) -> None:
    """The menu's button, too: a host that never sends `resume` counts on the player."""
    model.paused_by_host = False
    if model.top and model.top.name == "menu":
        model.close(model.top)
