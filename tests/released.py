"""Seeded games, played and summed up through the public API alone.

In a checkout of 8632bd8, `python released.py` wrote fixtures/games-8632bd8.jsonl. A difference from
that file is a broken promise, so it is never written again.
"""

import json
import zlib
from collections import defaultdict
from random import Random

from ludo import Game, Rules, computer, rolls

POSITION_KEYS = ("tokens", "turn", "sixes", "waits", "tries", "closed", "finished", "over")
POSITION_KEYS += ("owed", "last", "newcomers")
MOST_DECISIONS = 1500
HARD_EVERY, ODDS_EVERY = 9, 97


def play(rules, seats, seed):
    """Easy plays, so that odd positions arise. Normal and Hard say what they would have done."""
    game = Game(rules if isinstance(rules, str) else Rules(**rules), seats, seed)
    easy, normal, hard = (computer(level, seed) for level in ("easy", "normal", "hard"))
    seen = defaultdict(list)
    while not game.over and len(seen["rolls"]) < MOST_DECISIONS:
        if len(seen["rolls"]) % ODDS_EVERY == 0:
            coming = rolls(game.rules, game.position)
            seen["odds"].append([(each.roll, round(chance, 9)) for chance, each in coming])
        decision = game.roll()
        moves, move = decision.moves, easy(decision)
        seen["rolls"].append((decision.position.turn, decision.roll))
        seen["offers"].append(list(map(_described, moves)))
        seen["positions"].append([_facts(each.position) for each in moves])
        if len(moves) > 1:
            if len(seen["easy"]) % HARD_EVERY == 0:
                seen["hard"].append(moves.index(hard(decision)))
            seen["easy"].append(moves.index(move))
            seen["normal"].append(moves.index(normal(decision)))
        game.play(move)
    sums = {name: zlib.crc32(json.dumps(values).encode()) for name, values in seen.items()}
    return {"decisions": len(seen["rolls"]), "winners": list(game.winners), **sums}


def _described(move):
    leaps = [(leap.end, leap.cause) for leap in move.leaps]
    return move.seat, move.start, move.end, move.count, move.path, move.captures, leaps


def _facts(position):
    return [getattr(position, key) for key in POSITION_KEYS]


def _tables():
    """This alone uses internal names, which are those of 8632bd8."""
    from ludo.engine.board import BOARD_NAMES
    from ludo.engine.rules import PRESETS, options_on

    yield from ((name, count) for name, preset in PRESETS.items() for count in preset.seat_counts)
    yield from [("duel", 2)] * 3
    rng = Random(1)
    for board in BOARD_NAMES:
        for number in range(20 if board == "ludo" else 7):
            options = {name: rng.choice(values) for name, values in options_on(board).items()}
            count = (2, 3, 4, 2, 5, 2, 6)[number % 7]
            if count not in (4, 6):
                options.pop("teams", None)
            seats = sorted(rng.sample(range(4 if count <= 4 else 6), count))
            yield {"board": board, **options}, seats


if __name__ == "__main__":
    seeds = Random(2)
    for rules, seats in _tables():
        case = {"rules": rules, "seats": seats, "seed": seeds.randrange(2**53)}
        print(json.dumps({"case": case, "played": play(**case)}, separators=(",", ":")))
