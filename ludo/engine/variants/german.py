"""German: one token to a square, a goal row, and a start square that must be kept clear."""

from collections.abc import Iterator

from ludo.engine.board import START, YARD
from ludo.engine.dice import Roll
from ludo.engine.moves import Obstacle
from ludo.engine.position import Hand, Position
from ludo.engine.variants.base import Duty, Variant, enters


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

    def _duties(self, position: Position, roll: Roll) -> Iterator[Duty]:
        if YARD in position.tokens[position.turn]:
            yield "must_clear_start", lambda move: move.start == START
            yield "must_enter", enters
        if self.rules.must_capture:
            yield "must_capture", lambda move: move.captures

    def stranded(self, hand: Hand) -> bool:
        """Any tokens in the goal row must also be packed at its far end."""
        out = len(hand) - hand.count(YARD)
        return super().stranded(hand) and all(p == YARD or p > self._home - out for p in hand)
