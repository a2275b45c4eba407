"""`ludo engine`: answers one JSON line for each JSON line on standard input."""

import argparse
import json
import sys
from random import Random
from typing import Any

from ludo.ai.levels import LEVELS, think
from ludo.ai.thinking import finish
from ludo.engine.checks import whole_number
from ludo.engine.moves import engine_for
from ludo.engine.notation import position_from_json, position_to_json
from ludo.engine.position import mover_of, seats_of
from ludo.engine.rules import check_seat_count, preset_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Answer one JSON line for each JSON line on standard input."


def run(args: argparse.Namespace) -> int:
    for line in sys.stdin.buffer:
        print(json.dumps(reply_to(line)), flush=True)
    return 0


def reply_to(line: bytes) -> dict[str, Any]:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"error": f"the line is not JSON: {error}"}
    try:
        return answer(request)
    except ValueError as error:
        return {"error": str(error)}


def answer(request: object) -> dict[str, Any]:
    if not isinstance(request, dict):
        raise ValueError("a request must be an object with rules, roll and position")
    preset = preset_for(request.get("rules"))
    rules, engine = preset.rules, engine_for(preset.rules)
    roll = whole_number(request.get("roll"), "roll", 1, 6)
    position = position_from_json(engine, request.get("position"))
    check_seat_count(preset, len(seats_of(position)))
    level = _level(request.get("level"))

    reply: dict[str, Any] = {
        "odds": list(map(engine.throw(position).chance, engine.dice.rolls)),
        "moves": [
            {
                "from": move.start,
                "to": move.end,
                "position": position_to_json(rules, move.position),
                "winner": next(iter(engine.winners(move.position)), None),
            }
            for move in engine.moves(position, roll)
        ],
    }
    if level:
        reply["choice"] = finish(think(level, engine, position, roll, Random()))
    if level == "master":
        from ludo.ai.master import weigh  # The network loads only when it is asked for.

        chances = finish(weigh(engine, position, roll))
        reply["chances"] = [each[mover_of(position)] for each in chances]
    return reply


def _level(given: object) -> str | None:
    if given is None:
        return None
    if not isinstance(given, str) or given.lower() not in (*LEVELS, "random"):
        raise ValueError(f"unknown level {given!r:.40}; choose from {', '.join(LEVELS)}, random")
    return given.lower()
