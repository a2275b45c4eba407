"""Which rule stops a token, in words."""

from typing import Final

from ludo.app.words.text import later, sentences, tr
from ludo.engine.dice import Roll
from ludo.engine.moves import Engine, Obstacle
from ludo.engine.position import Position, mover_of

_DUTIES: Final[dict[Obstacle, str]] = {
    "must_clear_start": later("The token on the start square must make room first."),
    "must_enter": later("This roll must bring a token out of the yard."),
    "must_capture": later("A capture is possible, and must be made."),
    "must_open": later("A 6 must open the barrier."),
    "must_use_both": later("Both dice must be used when they can be."),
}
_PLAIN: Final[dict[Obstacle, str]] = _DUTIES | {
    "at_home": later("That token is already home."),
    "own_token": later("A token may not land on its own colour."),
    "no_passing": later("Tokens may not pass each other in the goal row."),
    "full": later("That square is full: it holds only two tokens."),
}
_CLOSEST_FIRST: Final[tuple[Obstacle, ...]] = (
    *("third_six", "blocked", "full", "own_token", "no_passing"),
    *("overshoot", "in_yard", "at_home"),
)


def why_not(engine: Engine, progress: int, obstacle: Obstacle) -> str:
    """Why one token cannot move."""
    board = engine.board
    if obstacle in _PLAIN:
        return tr(_PLAIN[obstacle])
    if obstacle == "third_six":
        return _third_six(engine)
    if obstacle == "blocked":
        return tr("A barrier is in the way.") if board.room else tr("A block is in the way.")
    if obstacle == "overshoot" and board.goal_row:
        return tr("Too far: the goal row ends before that.")
    if obstacle == "overshoot":
        return tr("Too far: the centre needs exactly {number}.", number=board.home - progress)
    return how_to_leave(engine)


def _third_six(engine: Engine) -> str:
    if engine.rules.sixes_take_back:
        return tr("When a third 6 ends the turn, all its moves are taken back.")
    if engine.dice.number > 1:
        return tr("A third double 6 in a row ends the turn.")
    return tr("A third 6 in a row ends the turn.")


def how_to_leave(engine: Engine) -> str:
    if engine.rules.leave_on_one:
        return tr("It takes a 1 or a 6 to leave the yard.")
    if engine.entry_rolls == (5,):
        return tr("It takes a 5 to leave the yard.")
    return tr("It takes a 6 to leave the yard.")


def why_no_move(engine: Engine, position: Position, roll: Roll) -> str:
    """The obstacle of the token that came closest to moving."""
    if position.owed:
        return tr("No token can move {count}, so it is lost.", count=roll)
    stuck = _obstacles(engine, position, roll)
    obstacle = next(each for each in _CLOSEST_FIRST if each in stuck)
    reason = why_not(engine, stuck[obstacle], obstacle)
    if engine.punishes_third_six and engine.after(position, roll, None).tokens != position.tokens:
        return sentences(reason, tr("The token that moved last goes back to its yard."))
    return sentences(tr("No move."), reason)


def duty(engine: Engine, position: Position, roll: Roll) -> str:
    """The rule that keeps back a token which could otherwise move, if there is one."""
    obstacles = _obstacles(engine, position, roll)
    return next((tr(text) for obstacle, text in _DUTIES.items() if obstacle in obstacles), "")


def _obstacles(engine: Engine, position: Position, roll: Roll) -> dict[Obstacle | None, int]:
    hand = sorted(set(position.tokens[mover_of(position)]), reverse=True)
    return {engine.obstacle(position, roll, progress): progress for progress in hand}
