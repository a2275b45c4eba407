"""The page's half of whichever games the engine has, found by their names."""

from importlib import import_module
from typing import Final

from ludo.app.games.look import Look, Offer
from ludo.engine.games import PRESETS

LOOKS: Final[dict[str, Look]] = {}


def look_of(game: str) -> Look:
    if game not in LOOKS:
        LOOKS[game] = import_module(f"ludo.app.games.{game}").LOOK
    return LOOKS[game]


def offer_of(preset: str) -> Offer:
    return look_of(PRESETS[preset].rules.board).offers[preset]
