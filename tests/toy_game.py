"""A game that only the tests know: two uneven dice, barriers and rewards, on a small board."""

from ludo.engine.board import Board
from ludo.engine.dice import Dice
from ludo.engine.parts.barriers import Barriers
from ludo.engine.parts.rewards import Rewards
from ludo.engine.parts.split_dice import SplitDice
from ludo.engine.rules import SWITCH, Option, shared
from ludo.engine.variant import PresetOptions, Variant

BIG_REWARDS = Option("big_rewards", SWITCH, default=False)


class Toy(Barriers, Rewards, SplitDice):
    for_home = 3

    def __init__(self, rules, board, dice):
        self.for_a_capture = 9 if rules.value_of(BIG_REWARDS) else 7
        super().__init__(rules, board, dice)


GAME = Variant(
    boards=(Board(name="toy", arms=4, arm=9, skipped=1, column=3, stars=(5,), tokens=2),),
    dice=Dice((1, 2, 4, 12), again=((1, 1), (12, 12)), number=2, weights=(3, 2, 1, 2)),
    engine=Toy,
    options=(*shared("capture_roll", "goal"), BIG_REWARDS),
    presets={"toy": PresetOptions({"goal": 2})},
)
