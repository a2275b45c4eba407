"""Random games on this engine and on two peers."""

import random
from collections.abc import Iterator
from functools import partial
from typing import Final

from ludo.engine.engines import engine_for
from ludo.engine.games import PRESETS
from ludo.engine.moves import Engine
from ludo.game import Game
from ludo.tools.batch import needs_extra
from ludo.tools.bench.timing import best_rates

_REPEATS: Final = 20


def hot_path(engine: Engine, seats: tuple[int, ...], games: int) -> int:
    """Plays the same games each time, with a fair die, and counts their rolls."""
    uniform = random.Random(1).random
    rolls = 0
    for _ in range(games):
        position = engine.opening(seats, seats[0])
        while not position.over:
            roll = int(uniform() * 6) + 1
            starts = engine.starts(position, roll)
            start = starts[int(uniform() * len(starts))] if starts else None
            position = engine.after(position, roll, start)
            rolls += 1
    return rolls


def public_api(games: int) -> int:
    rng = random.Random(1)
    rolls = 0
    for seed in range(games):
        game = Game("classic", 4, seed)
        while not game.over:
            game.play(rng.choice(game.roll().moves))
        rolls += len(game.turns)
    return rolls


def ludo_king_engine(games: int) -> int:
    from ludo_engine import LudoGame, PlayerColor

    random.seed(1)
    rolls = 0
    for _ in range(games):
        game = LudoGame(list(PlayerColor))
        while not game.game_over:
            player, roll = game.get_current_player(), game.roll_dice()
            moves = game.get_valid_moves(player, roll)
            rolls += 1
            if not moves:
                game.next_turn()
                continue
            if not game.execute_move(player, random.choice(moves).token_id, roll).extra_turn:
                game.next_turn()
    return rolls


def ludopy(games: int) -> int:
    import numpy
    from ludopy import Game as PeerGame

    numpy.random.seed(1)
    random.seed(1)
    rolls = 0
    for _ in range(games):
        game, won = PeerGame(), False
        while not won:
            (_, movable, *_), _ = game.get_observation()
            *_, won = game.answer_observation(random.choice(movable) if len(movable) else -1)
            rolls += 1
    return rolls


def against_peers() -> Iterator[str]:
    classic = engine_for(PRESETS["classic"].rules)
    peers = {"ludo-king-engine": partial(ludo_king_engine, 2), "ludopy": partial(ludopy, 2)}
    ours = {
        "engine": partial(hot_path, classic, (0, 1, 2, 3), 20),
        "ludo.Game, which also describes and records every move": partial(public_api, 5),
    }
    with needs_extra("bench"):
        rates = best_rates({**ours, **peers}, _REPEATS)
    fastest = max(rates[name] for name in peers)
    for name, rate in rates.items():
        yield f"{name}: {rate:,.0f} rolls/s, {rate / fastest:.1f} times the faster peer"
