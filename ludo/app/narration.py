"""The game in words, for the status line, the move log and screen readers."""

from typing import NamedTuple

from ludo.ai.reach import chasers
from ludo.app.flow import Flow
from ludo.app.match import Match
from ludo.app.names import colour_name, is_you, player_name
from ludo.app.text import listed, tr, tr_n
from ludo.engine.board import START, YARD, Board
from ludo.engine.moves import Engine, Move, Obstacle
from ludo.engine.position import Position, mover_of, seats_of
from ludo.engine.rules import Rules
from ludo.game import Turn

_NEARBY = 12


class Status(NamedTuple):
    seat: int
    headline: str
    detail: str = ""


class LogLine(NamedTuple):
    seat: int
    roll: int
    helped: bool
    who: str
    what: str


def log_line(match: Match, turn: Turn, *, with_roll: bool = False) -> LogLine:
    seat = turn.before.turn
    who = rolled(match, seat, turn.roll) if with_roll else player_name(match, seat)
    return LogLine(seat, turn.roll, turn.helped, who, happening(match, turn))


def status(flow: Flow) -> Status:
    match = flow.match
    game = match.game
    if flow.step == "hop":
        turn = game.turns[-1]
        seat = turn.before.turn
        if turn.move.captures:
            return Status(seat, _capture(match, turn), " ".join(_consequences(turn)))
        return Status(seat, rolled(match, seat, turn.roll), happening(match, turn))
    if game.over:
        return Status(game.winners[0], verdict(match))
    seat = game.position.turn
    if game.pending is None or flow.step == "tumble":
        return Status(seat, whose_turn(match, seat), _before_roll(flow))
    headline = rolled(match, seat, game.pending.roll)
    if game.pending.moves[0].start is None:
        return Status(seat, headline, why_no_move(game.engine, game.position, game.pending.roll))
    if match.computer_for(seat):
        return Status(seat, headline)
    choosing = flow.step == "choose"
    return Status(seat, headline, tr("Pick a token.") if choosing else tr("Only one move."))


def _before_roll(flow: Flow) -> str:
    game = flow.match.game
    position = game.position
    if flow.step != "roll":
        return ""
    if game.streams is None and flow.match.computer_for(position.turn):
        return tr("Roll for the computer, and enter the number.")
    if game.streams is None:
        return tr("Roll your die and enter its number.")
    if mover_of(position) != position.turn:
        return tr("Roll for your partner.")
    if game.turns and game.turns[-1].before.turn == position.turn:
        return tr("Roll again!")
    return tr("Tap the die to roll.")


def whose_turn(match: Match, seat: int) -> str:
    if is_you(match, seat):
        return tr("Your turn")
    return tr("{name} to play", name=player_name(match, seat))


def rolled(match: Match, seat: int, roll: int) -> str:
    if is_you(match, seat):
        return tr("You rolled {roll}", roll=roll)
    return tr("{name} rolled {roll}", name=player_name(match, seat), roll=roll)


def verdict(match: Match) -> str:
    winners = match.game.winners
    if len(winners) > 1:
        if match.lone_person in winners:
            return tr("Your team wins!")
        first, second = (player_name(match, seat) for seat in sorted(winners))
        return tr("{first} and {second} win!", first=first, second=second)
    if winners[0] in match.handed_over:
        return tr("The computer wins for {colour}.", colour=colour_name(winners[0]))
    if is_you(match, winners[0]):
        return tr("You win!")
    return tr("{name} wins!", name=player_name(match, winners[0]))


def happening(match: Match, turn: Turn) -> str:
    """What a played roll did, for those who see the board."""
    move, board = turn.move, match.game.board
    if move.captures:
        event = _capture(match, turn)
    elif move.start is None or move.start == YARD or move.end in (None, board.home):
        return outcome(match, turn)
    elif board.home in move.path:
        event = tr("It bounces back from the centre.")
    elif board.on_track(move.start) and board.in_column(move.path[-1]):
        event = tr("Safe in the home column.")
    else:
        event = tr_n("{count} step forward.", "{count} steps forward.", len(move.path))
    return " ".join([event, *_consequences(turn)])


def _capture(match: Match, turn: Turn) -> str:
    seat, victims = turn.before.turn, list(_victims(turn.move))
    if len(victims) == 1 and is_you(match, victims[0]):
        return tr("{name} captures you!", name=player_name(match, seat))
    victim = listed(player_name(match, each) for each in victims)
    if is_you(match, seat):
        return tr("You capture {victim}!", victim=victim)
    return tr("{name} captures {victim}!", name=player_name(match, seat), victim=victim)


def outcome(match: Match, turn: Turn) -> str:
    """What a played roll did, with the squares and colours that a screen reader needs."""
    move, board = turn.move, match.game.board
    if move.end is None:
        return why_no_move(match.game.engine, turn.before, turn.roll)
    if move.start == YARD:
        parts = [tr("A token comes out.")]
    elif move.end == board.home:
        parts = [tr("A token is home!")]
    else:
        parts = [tr("To {place}.", place=place(board, move.end))]
    parts += [
        tr_n(
            "{colour} loses {count} token!",
            "{colour} loses {count} tokens!",
            count,
            colour=colour_name(seat),
        )
        for seat, count in _victims(move).items()
    ]
    return " ".join([*parts, *_consequences(turn)])


def _consequences(turn: Turn) -> list[str]:
    move, parts = turn.move, []
    if move.seat in turn.before.closed and move.seat not in move.position.closed:
        parts.append(tr("The home column opens."))
    if move.position.finished != turn.before.finished and not move.position.over:
        parts.append(tr("{colour} has finished.", colour=colour_name(move.seat)))
    return parts


def _victims(move: Move) -> dict[int, int]:
    seats = [seat for seat, _ in move.captures]
    return {seat: seats.count(seat) for seat in seats}


def place(board: Board, progress: int) -> str:
    """Squares are numbered along each colour's own way round, from its start."""
    if progress == YARD:
        return tr("the yard")
    if progress == START:
        return tr("the start square")
    if progress == board.home:
        return tr("the centre")
    if board.in_column(progress):
        return tr("home column square {number}", number=progress - board.last_track)
    return tr(
        "square {number}", number=progress - board.column - 1 if progress > board.home else progress
    )


def why_not(engine: Engine, progress: int, obstacle: Obstacle) -> str:
    """Why one token cannot move."""
    if obstacle == "third_six" and engine.rules.sixes_take_back:
        return tr("When a third 6 ends the turn, all its moves are taken back.")
    if obstacle == "third_six":
        return tr("A third 6 in a row ends the turn.")
    if obstacle == "at_home":
        return tr("That token is already home.")
    if obstacle == "blocked":
        return tr("A block is in the way.")
    if obstacle == "overshoot":
        return tr(
            "Too far: the centre needs exactly {number}.", number=engine.board.home - progress
        )
    return how_to_leave(engine.rules)


def how_to_leave(rules: Rules) -> str:
    if rules.leave_on_one:
        return tr("It takes a 1 or a 6 to leave the yard.")
    return tr("It takes a 6 to leave the yard.")


def why_no_move(engine: Engine, position: Position, roll: int) -> str:
    """The obstacle of the token that came closest to moving."""
    hand = position.tokens[mover_of(position)]
    stuck = {engine.obstacle(position, roll, progress): progress for progress in reversed(hand)}
    order: tuple[Obstacle, ...] = ("third_six", "blocked", "overshoot", "in_yard")
    obstacle = next(each for each in order if each in stuck)
    return f"{tr('No move.')} {why_not(engine, stuck[obstacle], obstacle)}"


def move_name(board: Board, move: Move) -> str:
    if move.start is None or move.end is None:
        return tr("No move.")
    return tr("From {start} to {end}", start=place(board, move.start), end=place(board, move.end))


def describe_choice(engine: Engine, move: Move) -> str:
    """Where a move lands, what it captures, and whether the token is in danger there."""
    if move.end is None:
        return move_name(engine.board, move)
    parts = [move_name(engine.board, move)]
    parts += [
        tr_n(
            "captures {count} token of {colour}",
            "captures {count} tokens of {colour}",
            count,
            colour=colour_name(seat),
        )
        for seat, count in _victims(move).items()
    ]
    return listed([*parts, _safety(engine, move.position, move.seat, move.end)])


def _safety(engine: Engine, position: Position, seat: int, progress: int) -> str:
    if not engine.exposed(position, seat, progress):
        return tr("safe")
    return tr("in danger") if chasers(engine, position, seat, progress) else tr("out of range")


def read_position(match: Match, position: Position) -> str:
    """The whole board, starting with the person who is next to play."""
    engine, board = match.game.engine, match.game.board
    seats = sorted(seats_of(position), key=lambda seat: board.seats_on(position.turn, seat))
    listener = next((seat for seat in seats if match.is_person(seat)), seats[0])
    sentences = []
    for seat in sorted(seats, key=lambda seat: seat != listener):
        hand = position.tokens[seat]
        parts = [
            f"{place(board, p)} ({_surroundings(engine, position, seat, p)})"
            if seat == listener and board.on_track(p)
            else place(board, p)
            for p in reversed(hand)
            if p not in (YARD, board.home)
        ]
        if waiting := hand.count(YARD):
            parts.append(tr("{count} in the yard", count=waiting))
        if home := hand.count(board.home):
            parts.append(tr("{count} home", count=home))
        name, colour = player_name(match, seat), colour_name(seat)
        who = name if name == colour or is_you(match, seat) else f"{name} ({colour})"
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
