"""Every device works out each computer's move, and a move stands when all find the same."""

from random import Random
from typing import Final

from ludo.ai.levels import choose
from ludo.ai.thinking import Thinking, finish
from ludo.app.core.effects import After, Stop, Work
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.words.text import tr
from ludo.online.game.state import GameState

_RETRY_MS: Final = 3000


class Thought:
    """A part of the sitting."""

    head = ""
    """Of the log whose move is being worked out."""


def move_for(state: GameState) -> Thinking[int]:
    level, moves = state.plan.seat(state.position.turn).level, list(state.moves)
    move = yield from choose(level, state.engine, state.position, moves, Random(state.played))
    return moves.index(move)


def think_along(model: Model, sitting: Sitting) -> None:
    task, thought = sitting.circle.game and sitting.circle.game.to_think, sitting.part(Thought)
    if not task or thought.head == task[0]:
        return
    thought.head, state = task
    model.do(Stop(sitting))
    if state.plan.seat(state.position.turn).level == "master":
        model.send(with_weights(state.plan.game(), _think_long(*task), _master_is_late()))
    else:
        # Not in slices, because a hidden tab's timers are slow and the others are waiting.
        model.do(After(sitting, 0, _found_move(thought.head, finish(move_for(state)))))


@message_to_sitting
def _think_long(model: Model, sitting: Sitting, head: str, state: GameState) -> None:
    if head == sitting.part(Thought).head:
        model.do(Work(sitting, move_for(state), lambda place: _found_move(head, place)))


@message_to_sitting
def _found_move(_: Model, sitting: Sitting, head: str, place: int) -> None:
    sitting.part(Thought).head = ""
    if sitting.circle.game:
        sitting.circle.game.thought(head, place)


@message_to_sitting
def _master_is_late(model: Model, sitting: Sitting) -> None:
    model.send(toast(tr("Master could not be loaded. Trying again…")))
    model.do(After(sitting, _RETRY_MS, _think_afresh()))


@message_to_sitting
def _think_afresh(_: Model, sitting: Sitting) -> None:
    sitting.part(Thought).head = ""
