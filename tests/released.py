"""Seeded games, played by calls that the first release already had.

Run in a checkout of that release, `python released.py` wrote fixtures/games-d6f2aff.jsonl. A
difference from that file is a broken promise, so it is never written again.
"""

import json
import zlib
from random import Random

from ludo import Game, Rules, computer
from ludo.ai import master
from ludo.ai.coach.danger import danger
from ludo.ai.coach.reasons import reason_for
from ludo.ai.coach.review import prospects
from ludo.ai.thinking import finish

POSITION_KEYS = ("tokens", "turn", "sixes", "waits", "tries", "closed", "finished", "over")
COACHED_EVERY = 23


def play(rules, seats, seed, levels):
    """The record, and checksums of every move on offer and of a sample of the coach's figures."""
    game = Game(rules if isinstance(rules, str) else Rules(**rules), seats, seed)
    bots = {seat: computer(level, seed) for seat, level in zip(game.seats, levels, strict=True)}
    offers, figures = [], []
    while not game.over:
        decision = game.roll()
        offers += map(_described, decision.moves)
        if len(game.turns) % COACHED_EVERY == 0:
            figures.append(_coached(game.engine, decision))
        game.play(bots[game.position.turn](decision))
    offers += [turn.helped for turn in game.turns], game.engine.standings(game.position)
    return {
        "record": game.to_record(),
        "winners": list(game.winners),
        "offers": _checksum(offers),
        "coach": _checksum(figures),
    }


def _described(move):
    after = [getattr(move.position, key) for key in POSITION_KEYS]
    return move.seat, move.start, move.end, move.path, move.captures, after


def _coached(engine, decision):
    position, moves = decision.position, decision.moves
    return (
        finish(master.weigh(engine, position, decision.roll, next_place=True)),
        prospects(engine, position).mean,
        finish(danger(engine, position, moves[0].seat)),
        reason_for(engine, position, moves[0], moves[-1]),
    )


def _checksum(data):
    return zlib.crc32(json.dumps(data).encode())


def _cases():
    from ludo.engine.rules import PRESETS
    from ludo.tools.train.recipes import random_rules

    rng = Random(1)
    tables = [(name, count) for name, preset in PRESETS.items() for count in preset.seat_counts]
    tables += [("duel", 2), ("duel", 2), ("teams", 4)]
    for _ in range(46):
        rules = random_rules(rng)
        count = 4 if rules.teams else rng.randint(2, 4)
        options = Game(rules, count).to_record()["rules"]
        tables.append((options, sorted(rng.sample(range(4), count))))
    for number, (rules, seats) in enumerate(tables):
        count = seats if isinstance(seats, int) else len(seats)
        others = ["master"] if number % 4 == 0 else []
        others += rng.sample(["easy", "normal", "normal", "random"], 3)
        levels = rng.sample(["hard", *others][:count], count)
        yield {"rules": rules, "seats": seats, "seed": rng.randrange(2**53), "levels": levels}


if __name__ == "__main__":
    for case in _cases():
        print(json.dumps({"case": case, "played": play(**case)}, separators=(",", ":")))
