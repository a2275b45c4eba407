"""Who can capture a token with one roll."""

from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, with_turn


def chasers(engine: Engine, position: Position, seat: int, progress: int) -> list[int]:
    """The seat of each rival token that could capture this one with a single roll."""
    if position.over or not engine.exposed(position, seat, progress):
        return []
    found = []
    for rival in engine.rivals[seat]:
        hand = position.tokens[rival]
        if hand and rival not in position.finished:
            moves = next_moves(engine, position, rival)
            starts = {move.start for move in moves if (seat, progress) in move.captures}
            found += [rival for start in hand if start in starts]
    return found


def next_moves(engine: Engine, position: Position, seat: int) -> list[Move]:
    fresh = with_turn(position, seat)
    return [move for roll in engine.dice.rolls for move in engine.moves(fresh, roll)]
