"""Fetches Master's network when it is first needed."""

from ludo.app.core.effects import Fetch
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model
from ludo.game import Game


@message
def with_weights(model: Model, game: Game, then: Message, failed: Message) -> None:
    from ludo.ai import master  # Kept out of start-up.

    if missing := master.missing_weights(game.rules, len(game.seats)):
        name, again = missing[0], with_weights(game, then, failed)
        model.do(Fetch(f"weights/{name}.bin", lambda data: _got_weights(name, data, again), failed))
    else:
        model.send(then)


@message
def _got_weights(model: Model, name: str, data: bytes, then: Message) -> None:
    from ludo.ai import master

    master.provide_weights(name, data, model.surroundings.start_kernel)
    model.send(then)
