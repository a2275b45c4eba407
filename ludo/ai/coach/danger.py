"""The chance that a token which stays where it is gets captured before its seat's next turn.

Each rival is taken to play its whole turn, extra rolls included, so as to capture that very token,
by the die's true odds. Rivals are counted one by one, each from the board as it stands.
"""

from typing import Final

from ludo.ai.scope import check_coach
from ludo.ai.thinking import Thinking
from ludo.engine.moves import Engine
from ludo.engine.position import Position, with_turn

MOST_ROLLS: Final = 4
"""How far a turn is followed. Some rules put no limit on its length."""


def danger(engine: Engine, position: Position, seat: int) -> Thinking[dict[int, float]]:
    """By the progress of each of the seat's tokens on the track."""
    check_coach(engine)
    spared = {progress: 1.0 for progress in position.tokens[seat] if engine.on_track[progress]}
    targets = [progress for progress in spared if engine.exposed(position, seat, progress)]
    for rival_turn in _turns_to_come(engine, position, seat) if targets else ():
        risks = yield from Hunt(engine, seat, targets).risks(rival_turn)
        for progress, risk in zip(targets, risks, strict=True):
            spared[progress] *= 1 - risk
    return {progress: 1 - chance for progress, chance in spared.items()}


def _turns_to_come(engine: Engine, position: Position, seat: int) -> list[Position]:
    """The board as each rival who rolls before `seat` does would find it."""
    turns = []
    for roller in (position.turn, *engine.order[position.turn][:-1]):
        if roller == seat != position.turn:
            break
        sits_out = roller in position.finished and not engine.rules.teams
        if roller in engine.rivals[seat] and position.tokens[roller] and not sits_out:
            turns.append(position if roller == position.turn else with_turn(position, roller))
    return [] if position.over else turns


class Hunt:
    """A rival's turn, played to capture one of `seat`'s tokens."""

    def __init__(self, engine: Engine, seat: int, targets: list[int]) -> None:
        self._engine, self._seat, self._targets = engine, seat, targets
        self._known: dict[tuple[Position, int], list[float]] = {}

    def risks(self, position: Position, rolls: int = MOST_ROLLS) -> Thinking[list[float]]:
        """For each target, its chance of capture in what is left of this turn."""
        if known := self._known.get((position, rolls)):
            return known
        engine, targets = self._engine, self._targets
        risks = [0.0] * len(targets)
        for roll, weight in engine.throw(position).outcomes:
            share = weight / engine.dice.draws
            best = [0.0] * len(targets)
            for after in engine.results(position, roll):
                goes_on = rolls > 1 and after.turn == position.turn and not after.over
                if goes_on:
                    best = list(map(max, best, (yield from self.risks(after, rolls - 1))))
                hand = after.tokens[self._seat]
                # While a turn may yet be taken back, its captures count only once it has ended.
                if not (goes_on and after.began):
                    best = [b if t in hand else 1.0 for t, b in zip(targets, best, strict=True)]
            risks = [risk + share * most for risk, most in zip(risks, best, strict=True)]
        self._known[position, rolls] = risks
        yield
        return risks
