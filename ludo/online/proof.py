"""A game's record together with the signed log that proves its dice and its moves."""

from typing import Any, Final

from ludo.formats.errors import TooNewError
from ludo.formats.fields import field
from ludo.game import Game
from ludo.online.crypto import Signatures
from ludo.online.log import Log
from ludo.online.plan import Plan
from ludo.online.state import State

PROOF_VERSION: Final = 1


def game_from(plan: Plan, played: bytes) -> Game:
    game = plan.new_game()
    for draw, place in zip(played[::2], [*played[1::2], None], strict=False):
        moves = game.enter_draw(draw).moves
        if place is not None:
            game.play(moves[place])
    return game


def write_proof(log: Log, game: int) -> dict[str, Any]:
    """`Game.from_record` reads it too, as it would any record."""
    proof = {"version": PROOF_VERSION, "game": game, "log": log.excerpt()}
    state = log.last_state_of(game)
    return game_from(state.plan, state.played).to_record() | {"proof": proof}


def check_proof(data: object, signatures: Signatures) -> State:
    """The game's last state. Raises ValueError unless the log proves the record."""
    record = Game.from_record(data).record
    proof = field(data, "proof", dict)
    if (version := field(proof, "version", int)) != PROOF_VERSION:
        raise (TooNewError if version > PROOF_VERSION else ValueError)(f"unknown proof {version}")
    log, number = Log().read(proof.get("log"), signatures), field(proof, "game", int)
    if not log or not 0 <= number <= log.state.game:
        raise ValueError("the log does not hold that game")
    state = log.last_state_of(number)
    if game_from(state.plan, state.played).record != record:
        raise ValueError("the record is not the game that the log holds")
    return state
