"""Who can capture a token with one roll."""

from collections.abc import Sequence

from ludo.engine.board import START, YARD
from ludo.engine.dice import Roll, counts_of, faces_of
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Hand, Position, with_turn


def may_be_hit(engine: Engine, position: Position, seat: int, progress: int) -> bool:
    """Exposed, or where a token that enters may capture even a protected one."""
    if engine.exposed(position, seat, progress):
        return True
    board = engine.board
    if not engine.entering_captures or progress == START or not board.on_track(progress):
        return False
    return board.square_of(seat, progress) in board.start_squares


def chasers(engine: Engine, position: Position, seat: int, progress: int) -> list[int]:
    """The seat of each rival token that could capture this one with a single roll."""
    if position.over or not may_be_hit(engine, position, seat, progress):
        return []
    found = []
    for rival in rivals_to_come(engine, position, seat):
        hand, fresh = position.tokens[rival], with_turn(position, rival)
        rolls = rolls_to_hit(engine, hand, rival, seat, progress)
        moves = [move for roll in rolls for move in engine.moves(fresh, roll)]
        starts = {move.start for move in moves if (seat, progress) in move.captures}
        found += [rival for start in hand if start in starts]
    return found


def rivals_to_come(engine: Engine, position: Position, seat: int) -> list[int]:
    """Those that will move again."""
    playing = [each for each in engine.rivals[seat] if position.tokens[each]]
    left = [rival for rival in playing if rival not in position.finished]
    return [rival for rival in left if engine.turns_left(position, rival) != 0]


def rolls_to_hit(
    engine: Engine, hand: Hand, rival: int, seat: int, progress: int
) -> Sequence[Roll]:
    """Of the 36 rolls of two dice, only a few can cover the distance. The lower die is first."""
    if engine.dice.number == 1:
        return engine.dice.rolls
    target = engine.same_square[seat][rival][progress]
    gaps = {target + engine.entry_rolls[-1] if at == YARD else target - at for at in hand}
    rolls = (roll for roll in engine.dice.rolls if roll == tuple(sorted(faces_of(roll))))
    return [roll for roll in rolls if not gaps.isdisjoint(counts_of(roll))]


def next_moves(engine: Engine, position: Position, seat: int) -> list[Move]:
    fresh = with_turn(position, seat)
    return [move for roll in engine.dice.rolls for move in engine.moves(fresh, roll)]
