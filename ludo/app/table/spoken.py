"""Squares, moves and whole positions in words, for those who cannot see the board."""

from collections import Counter
from functools import lru_cache
from typing import Final

from ludo.ai.safety import in_danger, out_of_harm
from ludo.app.games import score
from ludo.app.games.look import LeapText
from ludo.app.games.names import colour_name, colour_names, is_you, player_name
from ludo.app.games.registry import look_of
from ludo.app.matches.match import Match
from ludo.app.words.text import later, listed, tr
from ludo.engine.board import START, YARD, Board
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, seats_of

_NEARBY: Final = 12
_in_danger = lru_cache(maxsize=16)(in_danger)  # The view asks again each time that it is drawn.


def victims_of(move: Move) -> dict[int, int]:
    """How many tokens each seat loses."""
    return Counter(seat for seat, _ in move.captures)


def captures(board: Board, move: Move) -> list[LeapText]:
    look = look_of(board.name)
    return [look.capture(colour_name(seat), count) for seat, count in victims_of(move).items()]


def place(board: Board, seat: int, progress: int) -> str:
    """Unless the board prints numbers, they count each colour's own way round, from its start."""
    if own := look_of(board.name).place(board, progress):
        return own
    if progress == YARD:
        return tr("the yard")
    if progress == START:
        return tr("the start square")
    if board.goal_row and board.at_home(progress):
        return tr("goal row square {number}", number=progress - board.last_track)
    if progress == board.home:
        return tr("the centre")
    if board.in_column(progress):
        return tr("home column square {number}", number=progress - board.last_track)
    if printed := look_of(board.name).printed_number(board, board.square_of(seat, progress)):
        return tr("square {number}", number=printed)
    return tr(
        "square {number}", number=progress - board.column - 1 if progress > board.home else progress
    )


def of_colour(engine: Engine, move: Move, text: str) -> str:
    """Where a roll can move either of two colours, words about a move begin with its colour."""
    is_open = engine.rules.two_colours and move.start is not None
    return f"{colour_name(move.seat)}: {text}" if is_open else text


def move_name(engine: Engine, move: Move) -> str:
    if move.start is None or move.end is None:
        return tr("No move.")
    start, end = (place(engine.board, move.seat, at) for at in (move.start, move.end))
    return of_colour(engine, move, tr("From {start} to {end}", start=start, end=end))


def describe_choice(engine: Engine, move: Move) -> str:
    """Where a move lands, what it captures, and whether the token is in danger there."""
    if move.end is None:
        return move_name(engine, move)
    parts = [move_name(engine, move)]
    parts += [tr(look_of(engine.board.name).leaps[leap.cause].ahead) for leap in move.leaps]
    if (moment := look_of(engine.board.name).moment(engine.board, move)) and moment.ahead:
        parts.append(moment.ahead)
    parts += [each.ahead for each in captures(engine.board, move)]
    parts += score.changes(engine, move)
    if move.end != YARD:
        parts.append(_safety(engine, move.position, move.seat, move.end))
    return listed(parts)


def _safety(engine: Engine, position: Position, seat: int, progress: int) -> str:
    if _in_danger(engine, position, seat, progress):
        return tr("in danger")
    return tr("safe") if out_of_harm(engine, position, seat, progress) else tr("out of range")


def read_position(match: Match, position: Position) -> str:
    """The whole board, starting with the person who is next to play."""
    engine, board = match.game.engine, match.game.board
    seats = sorted(seats_of(position), key=lambda seat: board.seats_on(position.turn, seat))
    listener = next((seat for seat in seats if match.is_person(seat)), seats[0])
    own, sentences = engine.colours_of(listener), []
    for seat in sorted(seats, key=lambda seat: seat not in own):
        hand = position.tokens[seat]
        parts = [
            f"{place(board, seat, p)} ({_surroundings(engine, position, seat, p)})"
            if seat in own and board.on_track(p)
            else place(board, seat, p)
            for p in reversed(hand)
            if p != YARD and (board.goal_row or p != board.home)
        ]
        parts = [f"{at} ×{n}" if n > 1 else at for at, n in Counter(parts).items()]
        if waiting := hand.count(YARD):
            parts.append(look_of(board.name).say(later("{count} in the yard"), count=waiting))
        if home := engine.tokens_home(hand):
            parts.append(tr("{count} home", count=home))
        if stands := score.standing(engine, position, seat):
            parts.insert(0, str(stands))
        name, colour = player_name(match, seat), colour_name(seat)
        who = name if is_you(match, seat) and len(own) == 1 else f"{name} ({colour})"
        if name == colour_names(match.colours(seat)):
            who = colour
        sentences.append(f"{who}: {listed(parts)}.")
    return " ".join(sentences)


def _surroundings(engine: Engine, position: Position, seat: int, progress: int) -> str:
    board, parts = engine.board, [_safety(engine, position, seat, progress)]
    for rival in engine.rivals[seat]:
        for theirs in filter(board.on_track, sorted(set(position.tokens[rival]))):
            ahead = (
                board.square_of(rival, theirs) - board.square_of(seat, progress)
            ) % board.track_length
            colour, behind = colour_name(rival), board.track_length - ahead
            if 0 < ahead <= _NEARBY:
                parts.append(tr("{colour} {count} ahead", colour=colour, count=ahead))
            elif behind <= _NEARBY:
                parts.append(tr("{colour} {count} behind", colour=colour, count=behind))
    return listed(parts)
