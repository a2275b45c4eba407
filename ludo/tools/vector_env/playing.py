"""Plays each game on until it needs Python or ends. This is the part that is compiled."""

from typing import Any, Final, NamedTuple

from ludo.ai.checklist import choose
from ludo.engine.dice import Roll
from ludo.engine.moves import Engine
from ludo.engine.position import Position
from ludo.env.encoding import Encoding
from ludo.tools.native.heap import first_free, free_from, on_values
from ludo.tools.native.lanes import prefetch
from ludo.tools.vector_env.observing import PartsAt, observe
from ludo.tools.vector_env.postponing import Postponing
from ludo.tools.vector_env.rows import (
    ASKS_BOT,
    ASKS_LEARNER,
    DRAW,
    EASY,
    ENDED,
    LEARNER,
    LEVEL,
    NOTED,
    OFFER,
    OUTCOME,
    OWN_BOT,
    PLACE,
    PLAYED,
    PLAYERS,
    POSITION_WORDS,
    RANDOM,
    READY,
    SEAT,
    STATE,
    STEPPED,
    VIEWER,
    Row,
    outcome_of,
    read_position,
    write_position,
)
from ludo.tools.vector_env.twister import BLOCK_BYTES, draw, fetch_next_draws

CHOICES: Final = 6
"""A game has a stream for each arm's dice, and from here on one for each arm's level."""
_USUAL_POSITION_BYTES: Final = 448


class Batch(NamedTuple):
    engine: Postponing
    needs_moves: bool
    """If not, a move is known by its start alone."""
    encoding: Encoding
    parts_at: PartsAt
    most_rolls: int
    rows: tuple[Row, ...]
    positions: tuple[Row, ...]
    positions_at: int
    streams_at: int


def play_all(batch: Batch, seen: int, stride: int) -> None:
    """The observations lie from the address `seen` on, `stride` bytes apart."""
    scratch = first_free()  # Reusing this memory keeps it in the processor's cache.
    for number, row in enumerate(batch.rows):
        if row[STATE] == READY:
            if (ahead := number + 1) < len(batch.rows):
                streams = batch.streams_at + ahead * BLOCK_BYTES
                _fetch(batch.positions_at + ahead * 8 * POSITION_WORDS, streams)
            play_on(batch, number, seen + number * stride)
            free_from(scratch)


@on_values
def _fetch(position: int, streams: int) -> int:
    """Waiting for each game's memory would add a seventh to its step."""
    for offset in range(0, _USUAL_POSITION_BYTES, 64):
        prefetch(position + offset)
    fetch_next_draws(streams)
    prefetch(streams + BLOCK_BYTES)
    return 0


def play_on(batch: Batch, number: int, seen: int) -> None:
    engine, row, streams = batch.engine, batch.rows[number], batch.streams_at + number * BLOCK_BYTES
    position, place = read_position(batch.positions[number]), row[PLACE]
    while not position.over and row[PLAYED] < batch.most_rolls:
        rolls, turn = engine.throw(position).rolls, position.turn
        if place < 0:
            row[DRAW] = 0 if position.owed else draw(streams, turn, len(rolls))
        roll, player = rolls[row[DRAW]], row[PLAYERS + turn]
        if player == LEARNER and 0 <= place < NOTED and batch.positions[number][1 + place]:
            position, place = engine.noted(position, roll, batch.positions[number][1 + place]), -1
            row[PLAYED] += 1
            continue
        options: Any = (
            engine.moves(position, roll)
            if batch.needs_moves
            else Engine.starts(engine, position, roll) or (None,)
        )
        if place >= 0:
            pass  # Python has chosen it.
        elif len(options) == 1 and player != OWN_BOT and (player != LEARNER or row[STEPPED]):
            place = 0
        elif player == RANDOM:
            place = draw(streams, CHOICES + turn, len(options))
        elif player >= LEVEL:
            write_position(batch.positions[number], position)
            row[STATE] = ASKS_BOT
            return
        else:
            moves = options if batch.needs_moves else engine.moves(position, roll)
            if player == LEARNER:
                _show(batch, number, seen, position, roll, moves)
                return
            place = _choice(engine, streams, player, position, moves)
        if batch.needs_moves:
            after = options[place].position
        else:
            after = Engine.after(engine, position, roll, options[place])
        position, place = engine.worked_out(after), -1
        row[PLAYED] += 1
    _show(batch, number, seen, position, 0, [])


def _choice(engine: Engine, streams: int, player: int, position: Position, all_moves: Any) -> int:
    """Easy's or Normal's, as `levels.choose` makes it. The move that declines a roll comes last."""
    moves = [move for move in all_moves if move.start is not None]
    if len(moves) == 1:
        return 0
    if player == EASY and not draw(streams, CHOICES + position.turn, 2):
        return draw(streams, CHOICES + position.turn, len(moves))
    return moves.index(choose(engine, position, moves))


def _show(batch: Batch, number: int, seen: int, position: Position, roll: Roll, moves: Any) -> None:
    write_position(batch.positions[number], position)
    row = batch.rows[number]
    row[STATE], row[OUTCOME] = ASKS_LEARNER if moves else ENDED, outcome_of(position)
    row[VIEWER] = position.turn if moves else row[SEAT]
    for place, move in enumerate(moves):
        row[OFFER + Encoding.action(batch.encoding, position, roll, move)] = place + 1
        if place < NOTED:
            batch.positions[number][1 + place] = batch.engine.note_of(position, move.position)
    if moves or row[STEPPED]:  # Otherwise the game is dealt again.
        observe(seen, batch.encoding, batch.parts_at, row[VIEWER], position, roll, moves)
