"""Danish: globes that throw an attacker back, and stars to jump between."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from ludo.engine.board import START, YARD, Board
from ludo.engine.dice import ONE_DIE, Dice
from ludo.engine.games.ludo import LUDO
from ludo.engine.moves import Captures, Leap
from ludo.engine.parts.base import Landing, Part
from ludo.engine.position import Hand, Position
from ludo.engine.rules import Rules, shared
from ludo.engine.variant import PresetOptions, Variant

GLOBES: Final = (0, 8)
"""On each arm, counted from its start square."""


class Danish(Part):
    entering_captures = True

    def __init__(self, rules: Rules, board: Board, dice: Dice) -> None:
        super().__init__(rules, board, dice)
        jumps = dict(pairwise([*sorted(board.star_squares), board.home]))
        self.jumps = [jumps.get(progress, 0) for progress in board.progress]

    def _safe_squares(self) -> frozenset[int]:
        """The globes that protect everyone. One on a start square protects only its colour."""
        starts = self.board.start_squares
        return frozenset(start + globe for start in starts for globe in GLOBES) - starts

    def _protected(self, hand: Hand, spot: int) -> bool:
        return spot == START or hand.count(spot) > 1

    def _landing(self, position: Position, start: int, end: int) -> Landing:
        tokens, seat = position.tokens, position.turn
        if start == YARD:
            return self._rivals_on(tokens, seat, START), ()
        captures: Captures = ()
        leaps: tuple[Leap, ...] = ()
        for stop in (end, self.jumps[end]) if self.jumps[end] else (end,):
            if stop != end:
                leaps = (Leap("star", stop),)
            met = self._rivals_on(tokens, seat, stop)
            if len(met) > 1 or (met and not self.exposed(position, met[0][0], met[0][1])):
                return captures, (*leaps, Leap("sent_back", YARD))
            captures += met
        return captures, leaps


_BOARD: Final = replace(LUDO, name="danish", stars=(4, 11))

GAME: Final = Variant(
    boards=(_BOARD, replace(_BOARD, arms=6)),
    dice=ONE_DIE,
    engine=Danish,
    options=(
        *shared("leave_on_one", "three_tries", "capture_roll", "home_roll", "unusable_six_roll"),
        *shared("three_sixes", "finish", "start_tokens", "goal", "play_on"),
    ),
    presets={
        "danish": PresetOptions({"finish": "bounce", "three_tries": True, "three_sixes": False})
    },
)
