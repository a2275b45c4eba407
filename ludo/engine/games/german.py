"""German: one token to a square, a goal row, and a start square that must be kept clear."""

from dataclasses import replace
from typing import Final

from ludo.engine.board import YARD, Board
from ludo.engine.dice import ONE_DIE, Dice, Roll
from ludo.engine.moves import Obstacle
from ludo.engine.parts.duties import MustCapture, MustClearStart, MustEnter
from ludo.engine.parts.squares import OneToASquare
from ludo.engine.position import Hand, Position
from ludo.engine.rules import SHARED, SWITCH, Option, Rules, shared
from ludo.engine.variant import PresetOptions, Variant

GOAL_ROW_PASSING: Final = Option("goal_row_passing", SWITCH, default=True)
MUST_CAPTURE: Final = Option("must_capture", SWITCH, default=False)


class German(OneToASquare, MustCapture, MustEnter, MustClearStart):
    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        self._may_pass = rules.value_of(GOAL_ROW_PASSING)
        self._must_capture = rules.value_of(MUST_CAPTURE)

    def _safe_squares(self) -> frozenset[int]:
        return frozenset()

    def _bar(self, position: Position, roll: Roll, start: int, count: int) -> Obstacle | None:
        bar = super()._bar(position, roll, start, count)
        if bar or self._may_pass:
            return bar
        hand, path = position.tokens[position.turn], self.paths[count][start]
        return "no_passing" if any(self.at_home[p] and p in hand for p in path) else None

    def stranded(self, hand: Hand) -> bool:
        """Any tokens in the goal row must also be packed at its far end."""
        out = len(hand) - hand.count(YARD)
        return super().stranded(hand) and all(p == YARD or p > self._home - out for p in hand)


_BOARD: Final = Board(
    name="german", arms=4, arm=10, skipped=0, column=3, stars=(), tokens=4, room=1, goal_row=True
)

GAME: Final = Variant(
    boards=(_BOARD, replace(_BOARD, arms=6, arm=8)),
    dice=ONE_DIE,
    engine=German,
    options=(
        *shared("leave_on_one", "three_tries", "capture_roll"),
        *shared("unusable_six_roll", "three_sixes", "play_on"),
        SHARED["start_tokens"]._replace(values=(0, 1)),
        GOAL_ROW_PASSING,
        MUST_CAPTURE,
    ),
    presets={
        "german": PresetOptions({"start_tokens": 1, "three_tries": True, "three_sixes": False})
    },
)
