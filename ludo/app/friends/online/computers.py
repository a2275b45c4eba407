"""Every device works out each computer's move, and a move stands when all find the same."""

from random import Random
from typing import Final

from ludo.ai.levels import choose
from ludo.ai.thinking import Thinking, finish
from ludo.app.core.effects import After, Stop, Work
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.friends.online.actions import hear_clock
from ludo.app.friends.online.stay import Stay, message_to_stay
from ludo.app.words.text import tr
from ludo.online.state import State

_RETRY_MS: Final = 3000


def move_for(state: State) -> Thinking[int]:
    level, whims = state.level_of(state.position.turn), Random(state.played)
    move = yield from choose(level, state.engine, state.position, state.moves, whims)
    return state.moves.index(move)


def think_along(model: Model, stay: Stay) -> None:
    log = stay.room.log
    if not stay.room.player.must_think or stay.thinking_about == log.head:
        return
    state, stay.thinking_about = log.state, log.head
    model.do(Stop(stay))
    if state.level_of(state.position.turn) == "master":
        model.send(with_weights(state.plan.new_game(), _think_long(log.head), _master_is_late()))
    else:
        # At once, because a hidden tab's timers are slow and the others are waiting.
        model.send(_vote(log.head, finish(move_for(state))))


@message_to_stay
def _think_long(model: Model, stay: Stay, head: str) -> None:
    if head == stay.room.log.head:
        model.do(Work(stay, move_for(stay.room.log.state), lambda place: _vote(head, place)))


@message_to_stay
def _vote(model: Model, stay: Stay, head: str, place: int) -> None:
    stay.thinking_about = ""
    stay.room.player.vote(head, place)
    stay.room.settle()
    if stay.room.player.must_think:
        model.do(After(stay, 0, hear_clock()))


@message_to_stay
def _master_is_late(model: Model, stay: Stay) -> None:
    model.send(toast(tr("Master could not be loaded. Trying again…")))
    model.do(After(stay, _RETRY_MS, _think_afresh()))


@message_to_stay
def _think_afresh(_: Model, stay: Stay) -> None:
    stay.thinking_about = ""
