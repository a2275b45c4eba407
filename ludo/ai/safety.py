"""What "safe" and "in danger" mean, wherever the game says them of a token."""

from ludo.ai.reach import may_be_hit, rivals_to_come, rolls_to_hit
from ludo.engine.dice import Roll
from ludo.engine.moves import Engine
from ludo.engine.position import Position, with_turn


def in_danger(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    """Whether a rival could capture the token with a single roll and the counts that it earns."""
    if position.over or not may_be_hit(engine, position, seat, progress):
        return False

    def captures(before: Position, roll: Roll) -> bool:
        return any(
            (seat, progress) in move.captures
            or (move.position.owed and captures(move.position, move.position.owed[0]))
            for move in engine.moves(before, roll)
        )

    return any(
        captures(with_turn(position, rival), roll)
        for rival in rivals_to_come(engine, position, seat)
        for roll in rolls_to_hit(engine, position.tokens[rival], rival, seat, progress)
    )


def out_of_harm(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    """Whether its square or its pair protects the token. On a rival's start square, neither may
    hold against a token that comes out."""
    if engine.is_safe(seat, progress):
        return not in_danger(engine, position, seat, progress)
    return not may_be_hit(engine, position, seat, progress)
