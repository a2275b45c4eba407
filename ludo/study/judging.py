"""Master's chances and the coach's review, as plain values that outlast changes to either."""

from typing import NamedTuple

from ludo.ai import master
from ludo.ai.coach.review import Review as Analysis
from ludo.ai.thinking import finish
from ludo.engine.given import checked_position
from ludo.engine.moves import Move
from ludo.engine.rules import Rules
from ludo.game import Decision, Game
from ludo.study.looking_ahead import AnyPosition


class JudgedChoice(NamedTuple):
    number: int
    """The moves that were played before it."""
    decision: Decision
    played: Move
    best: Move
    loss: float
    """The chance that the played move gave away."""
    grade: str


class ReviewReport(NamedTuple):
    chances: list[tuple[float, ...]]
    """Each seat's, before each move and after the last."""
    choices: list[JudgedChoice]
    accuracy: dict[int, float | None]
    """From 0 to 100, or None for a seat that never had anything at stake."""
    luck: dict[int, float]
    """What all rolls together did to a seat's chance of winning."""


def chances(rules: str | Rules, position: AnyPosition) -> tuple[float, ...]:
    """Master's estimate of each seat's chance of winning, before the next roll."""
    return master.estimate(*checked_position(rules, position))


def move_chances(decision: Decision) -> list[float]:
    """The mover's chance after each of the decision's moves, as Master's search finds it.

    Once somebody has won and the others play on, it is the chance of the next place.
    """
    if not isinstance(decision, Decision):
        raise ValueError(f"move_chances takes a decision, not {decision!r:.60}")
    engine, position = checked_position(decision.rules, decision.position)
    if position.over or decision.roll not in (position.owed[:1] or engine.dice.rolls):
        raise ValueError(f"{decision.roll!r:.20} cannot be rolled in this position")
    legal = engine.moves(position, decision.roll)
    if any(move not in legal for move in decision.moves):
        raise ValueError("one of the decision's moves is not legal")
    outcomes = finish(master.weigh(engine, position, decision.roll, next_place=True))
    return [outcomes[legal.index(move)][move.seat] for move in decision.moves]


def review(game: Game) -> ReviewReport:
    """The chances, the luck and a grade for each real choice, as far as the game has gone."""
    if not isinstance(game, Game):
        raise ValueError(f"review takes a game, not {game!r:.60}")
    analysis = Analysis(game)
    finish(analysis.fill_in())
    if not game.over:
        analysis.chances[-1] = master.estimate(game.engine, game.position, next_place=True)
    choices = []
    for number, choice in sorted(analysis.choices.items()):
        turn, moves = game.turns[number], choice.options.moves
        decision = Decision(game.rules, turn.before, turn.roll, moves)
        best = moves[choice.options.best]
        choices.append(JudgedChoice(number, decision, turn.move, best, choice.loss, choice.grade))
    return ReviewReport(
        analysis.chances,
        choices,
        {seat: analysis.accuracy(seat) for seat in game.seats},
        {seat: analysis.total_luck(seat) for seat in game.seats},
    )
