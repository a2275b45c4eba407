"""What a game must still be when it is opened, said without any stored format."""

import json
import zlib


def plain(value):
    return json.loads(json.dumps(value))


def game_facts(game):
    turns = [(t.roll, t.helped, t.move.seat, t.move.start, t.move.end) for t in game.turns]
    return plain(
        {
            "start": [game.rules.board, game.seats, game.first, game.seed, game.streams],
            "turns": [len(turns), zlib.crc32(json.dumps(turns).encode())],
            "tokens": game.position.tokens,
            "pending": None if game.position.owed else game.pending and game.pending.roll,
            "winners": game.winners,
        }
    )


def match_facts(match):
    players = [
        [seat, "person" if each.kind == "remote" else each.kind, each.name, each.rival]
        for seat, each in match.players.items()
    ]
    return game_facts(match.game) | {"players": players, "title": match.title}


def save_facts(match):
    keys = ("id", "preset", "dice", "started", "assisted", "usual_first", "handed_over", "event")
    return match_facts(match) | plain({key: getattr(match, key) for key in keys})
