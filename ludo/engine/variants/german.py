"""German: one token to a square, a goal row, and a start square that must be kept clear."""

from ludo.engine.board import START, YARD
from ludo.engine.dice import Roll
from ludo.engine.moves import Move, Obstacle
from ludo.engine.position import Hand, Position
from ludo.engine.variants.base import Variant


class German(Variant):
    def _safe_squares(self) -> frozenset[int]:
        return frozenset()

    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        hand, path = position.tokens[position.turn], self.paths[count][start]
        if path[-1] in hand:
            return "own_token"
        if not self.rules.goal_row_passing and any(self.at_home[p] and p in hand for p in path):
            return "no_passing"
        return None

    def _duties(self, position: Position, roll: Roll) -> tuple[Obstacle, ...]:
        duties: tuple[Obstacle, ...] = ()
        if YARD in position.tokens[position.turn]:
            duties = ("must_clear_start", "must_enter")
        return (*duties, "must_capture") if self.rules.must_capture else duties

    def _fulfils(self, duty: Obstacle, position: Position, move: Move) -> bool:
        if duty == "must_clear_start":
            return move.start == START
        if duty == "must_capture":
            return bool(move.captures)
        return super()._fulfils(duty, position, move)

    def stranded(self, hand: Hand) -> bool:
        """Any tokens in the goal row must also be packed at its far end."""
        out = len(hand) - hand.count(YARD)
        return super().stranded(hand) and all(p == YARD or p > self._home - out for p in hand)
