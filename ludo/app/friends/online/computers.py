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
from ludo.app.friends.online.session import RoomSession, message_to_session
from ludo.app.words.text import tr
from ludo.online.state import State

_RETRY_MS: Final = 3000


def move_for(state: State) -> Thinking[int]:
    level, random = state.level_of(state.position.turn), Random(state.played)
    move = yield from choose(level, state.engine, state.position, state.moves, random)
    return state.moves.index(move)


def think_along(model: Model, session: RoomSession) -> None:
    log = session.room.log
    if not session.room.player.must_think or session.thinking_about == log.head:
        return
    state, session.thinking_about = log.state, log.head
    model.do(Stop(session))
    if state.level_of(state.position.turn) == "master":
        model.send(with_weights(state.plan.new_game(), _think_long(log.head), _master_is_late()))
    else:
        # At once, because a hidden tab's timers are slow and the others are waiting.
        model.send(_vote(log.head, finish(move_for(state))))


@message_to_session
def _think_long(model: Model, session: RoomSession, head: str) -> None:
    if head == session.room.log.head:
        model.do(Work(session, move_for(session.room.log.state), lambda place: _vote(head, place)))


@message_to_session
def _vote(model: Model, session: RoomSession, head: str, place: int) -> None:
    session.thinking_about = ""
    session.room.player.vote(head, place)
    session.room.settle()
    if session.room.player.must_think:
        model.do(After(session, 0, hear_clock()))


@message_to_session
def _master_is_late(model: Model, session: RoomSession) -> None:
    model.send(toast(tr("Master could not be loaded. Trying again…")))
    model.do(After(session, _RETRY_MS, _think_afresh()))


@message_to_session
def _think_afresh(_: Model, session: RoomSession) -> None:
    session.thinking_about = ""
