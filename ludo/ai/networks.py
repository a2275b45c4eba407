"""Which of the files in `weights` plays at a table, and what has been measured of it.

A game's network has the game's name, so a new game needs no line here.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from ludo.ai.network import CERTAIN
from ludo.ai.search import Effort
from ludo.engine.games import PRESETS, board_for
from ludo.engine.presets import preset_named
from ludo.engine.rules import Rules

_FOR_TWO: Final = ("classic", "german", "danish", "parchis", "nigerian")
_SPECIALISTS: Final = {
    (PRESETS["duel"].rules, 2): "duel",
    **{(PRESETS[name].rules, 2): f"{name}2" for name in _FOR_TWO},
    (PRESETS["classic"].rules, 3): "classic4",
    (PRESETS["classic"].rules, 4): "classic4",
}
_BY_BOARD: Final = {("ludo", 4): "house", ("ludo", 6): "house6", ("parchis", 6): "parchis6"}

_DEEP_MARGINS: Final = CERTAIN // 50, CERTAIN // 150, CERTAIN // 500
DEEPER: Final = {
    "duel": Effort(_DEEP_MARGINS, 12_000),
    "classic2": Effort(_DEEP_MARGINS, 12_000),
    "classic4": Effort(_DEEP_MARGINS, 20_000),
}
"""By network, where Master's own moves get more search than the coach gives a move."""


def _until_first_winner(rules: Rules) -> Rules:
    return replace(rules, play_on=False)


def _board(rules: Rules, seat_count: int) -> tuple[str, int]:
    return rules.board, board_for(rules.board, seat_count).arms


@lru_cache(maxsize=8)
def network_name(rules: Rules, seat_count: int) -> str:
    if rules.two_colours:
        return f"{rules.board}_two_colours"
    general = _BY_BOARD.get(_board(rules, seat_count), rules.board)
    return _SPECIALISTS.get((_until_first_winner(rules), seat_count), general)


@lru_cache(maxsize=8)
def fits(rules: Rules, seat_count: int) -> bool:
    """Whether the network was trained and measured on these very rules."""
    return any(
        _until_first_winner(preset.rules) == _until_first_winner(rules)
        for preset in (preset_named(name, rules.two_colours) for name in PRESETS)
        if seat_count in preset.seat_counts
    )
