"""Master: a network that gives each seat's chance of winning, under an expectimax search."""

import os
from dataclasses import replace
from functools import lru_cache
from typing import Final

from ludo.ai.evaluator import Evaluator, PackedNetwork
from ludo.ai.network import CERTAIN, Chances, decode
from ludo.ai.search import Judge, search
from ludo.ai.thinking import Thinking
from ludo.engine.board import SEATS
from ludo.engine.moves import Engine
from ludo.engine.position import Position, mover_of, seats_of
from ludo.engine.rules import PRESETS, Rules

WEIGHTS_FOLDER: Final = os.path.join(os.path.dirname(__file__), "weights")

_networks: Final[dict[str, PackedNetwork]] = {}


def _until_first_winner(rules: Rules) -> Rules:
    return replace(rules, play_on=False)


_SPECIALISTS: Final = {
    (PRESETS["duel"].rules, 2): "duel",
    (PRESETS["classic"].rules, 2): "classic2",
    (PRESETS["classic"].rules, 3): "classic4",
    (PRESETS["classic"].rules, 4): "classic4",
}
_MEASURED: Final = {
    (_until_first_winner(preset.rules), count)
    for preset in PRESETS.values()
    for count in preset.seat_counts
}


@lru_cache(maxsize=8)
def network_name(rules: Rules, seat_count: int) -> str:
    return _SPECIALISTS.get((_until_first_winner(rules), seat_count), "house")


def fits(rules: Rules, seat_count: int) -> bool:
    """Whether the network was trained and measured on these very rules."""
    return (_until_first_winner(rules), seat_count) in _MEASURED


def missing_weights(rules: Rules, seat_count: int) -> list[str]:
    """The names to fetch as weights/NAME.bin and hand to `provide_weights` before thinking."""
    name = network_name(rules, seat_count)
    return [] if name in _networks or os.path.exists(weights_path(name)) else [name]


def provide_weights(name: str, data: bytes) -> None:
    """Raises ValueError, and changes nothing, if the data is damaged or of another version."""
    _networks[name] = PackedNetwork(decode(data))
    _judge_for.cache_clear()


def weights_path(name: str) -> str:
    return os.path.join(WEIGHTS_FOLDER, f"{name}.bin")


def estimate(engine: Engine, position: Position, *, next_place: bool = False) -> tuple[float, ...]:
    """Each seat's chance of winning before the coming roll, with no look-ahead.

    With `next_place`, it is each unfinished seat's chance of being the next to finish.
    """
    return _as_floats(_judge(engine, position, next_place)(position)[0])


def weigh(
    engine: Engine, position: Position, roll: int, *, next_place: bool = False
) -> Thinking[list[tuple[float, ...]]]:
    """As `estimate`, but searched, after each of `engine.moves(position, roll)`."""
    outcomes = yield from search(engine, _judge(engine, position, next_place), position, roll)
    return [_as_floats(chances) for chances in outcomes]


def choose(engine: Engine, position: Position, roll: int) -> Thinking[int]:
    """The start of the move with the best chance of the best place that is left."""
    outcomes = yield from weigh(engine, position, roll, next_place=True)
    own = [chances[mover_of(position)] for chances in outcomes]
    return engine.starts(position, roll)[own.index(max(own))]


def _as_floats(chances: Chances) -> tuple[float, ...]:
    return tuple([chance / CERTAIN for chance in chances])


def _certain(winners: tuple[int, ...]) -> tuple[Chances, bool]:
    return tuple(CERTAIN * (seat in winners) for seat in SEATS), True


def _judge(engine: Engine, position: Position, next_place: bool) -> Judge:
    seats = seats_of(position)
    winners = engine.winners(position)
    if winners and next_place and not engine.rules.teams:
        left = tuple(seat for seat in seats if seat not in position.finished)
        if not position.over:
            return _judge_for(engine, len(seats), left)
        winners = left if engine.rules.play_on else winners
    if winners:
        return lambda _: _certain(winners)
    return _judge_for(engine, len(seats), seats)


@lru_cache(maxsize=3)
def _judge_for(engine: Engine, seat_count: int, contenders: tuple[int, ...]) -> Judge:
    name = network_name(engine.rules, seat_count)
    if name not in _networks:
        with open(weights_path(name), "rb") as file:
            _networks[name] = PackedNetwork(decode(file.read()))
    evaluate = Evaluator(_networks[name], engine, contenders).remembered
    placed = seat_count - len(contenders)
    teams = engine.rules.teams

    def judge(position: Position) -> tuple[Chances, bool]:
        if teams:
            if position.over:
                return _certain(engine.winners(position))
        elif len(position.finished) > placed:
            return _certain(position.finished[-1:])
        return evaluate(position), False

    return judge
