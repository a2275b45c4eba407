"""Points: no yard, a few turns each, and the highest score wins."""

from dataclasses import replace
from typing import Final

from ludo.engine.board import START, Board
from ludo.engine.dice import ONE_DIE, Dice
from ludo.engine.games.ludo import LUDO
from ludo.engine.parts.score import HighestScore
from ludo.engine.rules import SHARED, SWITCH, Option, Rules, shared
from ludo.engine.variant import PresetOptions, Variant

TURNS: Final = Option("turns", (10, 15, 20, 25, 30), default=20)
SIX_ROLL: Final = Option("six_roll", SWITCH, default=True)


class Points(HighestScore):
    back_to = START
    home_bonus = 56

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(
            rules, board, dice if rules.value_of(SIX_ROLL) else dice._replace(again=())
        )
        self.turns_each = rules.value_of(TURNS)


GAME: Final = Variant(
    boards=(replace(LUDO, name="points"),),
    dice=ONE_DIE,
    engine=Points,
    options=(
        SHARED["pairs"]._replace(values=("captured", "safe")),
        *shared("safe_squares", "capture_roll", "home_roll"),
        TURNS,
        SIX_ROLL,
    ),
    presets={"points": PresetOptions({"pairs": "safe", "capture_roll": True, "home_roll": True})},
)
