"""The game in words, for the status line, the move log and screen readers."""

from typing import NamedTuple

from ludo.app.core.board_view import comes_home
from ludo.app.games import score
from ludo.app.games.names import colour_name, colour_names, is_you, player_name
from ludo.app.games.refusals import duty, why_no_move
from ludo.app.games.registry import look_of
from ludo.app.matches.flow import Flow
from ludo.app.matches.match import Match
from ludo.app.table.spoken import captures, of_colour, place, victims_of
from ludo.app.words.text import later, listed, sentences, tr, tr_n
from ludo.engine.board import YARD
from ludo.engine.dice import Dice, Roll, faces_of
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position, mover_of
from ludo.game import Turn


class Status(NamedTuple):
    seat: int
    headline: str
    detail: str = ""


class LogLine(NamedTuple):
    seat: int
    roll: Roll
    helped: bool
    who: str
    what: str
    dice: Dice
    number: int = 0


def log_line(match: Match, turn: Turn, *, with_roll: bool = False) -> LogLine:
    seat = turn.before.turn
    who = rolled(match, turn.before, turn.roll) if with_roll else player_name(match, seat)
    played = turn.roll if turn.faces else turn.move.count or turn.roll
    engine, what = match.game.engine, happening(match, turn)
    if turn.move.path and turn.move.seat in engine.colours_of(seat):
        seat, what = turn.move.seat, of_colour(engine, turn.move, what) if with_roll else what
    return LogLine(seat, played, turn.helped, who, what, engine.dice)


def status(flow: Flow) -> Status:
    match = flow.match
    game = match.game
    if flow.step == "hop":
        turn = game.turns[-1]
        seat = turn.before.turn
        if turn.move.captures:
            return Status(seat, _capture(match, turn), " ".join(_consequences(game.engine, turn)))
        return Status(seat, rolled(match, turn.before, turn.roll), happening(match, turn))
    if game.over:
        return Status(game.winners[0] % game.engine.players, verdict(match))
    seat = game.position.turn
    if game.pending is None or flow.step == "tumble":
        return Status(seat, whose_turn(match, seat), _before_roll(flow))
    headline = rolled(match, game.position, game.pending.roll)
    if game.pending.moves[0].start is None:
        return Status(seat, headline, why_no_move(game.engine, game.position, game.pending.roll))
    if match.computer_for(seat):
        return Status(seat, headline)
    if flow.step == "choose":
        return Status(seat, headline, _how_to_pick(flow))
    return Status(seat, headline, _special(flow) or tr("Only one move."))


def what_to_pick(flow: Flow) -> str:
    """For a screen reader, which has heard the roll but not an owed count."""
    game = flow.match.game
    if game.position.owed:
        return f"{rolled(flow.match, game.position, game.position.owed[0])}. {_how_to_pick(flow)}"
    return _how_to_pick(flow)


def _how_to_pick(flow: Flow) -> str:
    if flow.counts_on_offer:
        return tr("How far?")
    return sentences(_special(flow), _say(flow.match, later("Pick a token.")))


def _say(match: Match, english: str) -> str:
    return look_of(match.game.board.name).say(english)


def _special(flow: Flow) -> str:
    """What the game's own rules do to the pending roll."""
    game = flow.match.game
    if not (decision := game.pending):
        return ""
    remark = look_of(game.board.name).remark(decision)
    if decision.position.owed:
        return (_reward(game.engine, game.turns[-1].move) if game.turns else "") or remark
    # Two dice are nearly always both playable, and asking costs as much as the moves did.
    binding = "" if game.engine.dice.number > 1 else duty(game.engine, game.position, decision.roll)
    return sentences(remark, binding)


def _reward(engine: Engine, move: Move) -> str:
    if not (count := engine.reward(move)):
        return ""
    if move.captures:
        return tr("A capture earns a move of {count}.", count=count)
    return tr("A token home earns a move of {count}.", count=count)


def _before_roll(flow: Flow) -> str:
    if flow.step != "roll":
        return ""
    if flow.entered:
        return tr("Now enter the second die.")
    reason = why_roll(flow.match)
    if flow.match.game.streams is None:
        return sentences(reason, _how_to_roll(flow.match))
    return reason or _how_to_roll(flow.match)


def why_roll(match: Match) -> str:
    """Empty for the first roll of an ordinary turn."""
    game, reason = match.game, ""
    position = game.position
    if game.turns and game.turns[-1].before.turn == position.turn:
        another_try = tr("Try again: roll {number} of 3.", number=position.tries + 1)
        reason = another_try if position.tries else _say(match, later("Roll again!"))
    if game.engine.turns_left(position, position.turn) == 1:
        reason = sentences(tr("Last turn!"), reason)
    for_partner = mover_of(position) not in game.engine.colours_of(position.turn)
    if for_partner and not match.computer_for(position.turn):
        return sentences(reason, tr("Roll for your partner."))
    return reason


def _how_to_roll(match: Match) -> str:
    game = match.game
    if game.streams is not None:
        return _say(match, later("Tap the die to roll."))
    if game.engine.dice.number > 1:
        return tr("Roll two dice, and enter the first.")
    if match.computer_for(game.position.turn):
        return tr("Roll for the computer, and enter the number.")
    return _say(match, later("Roll your die and enter its number."))


def whose_turn(match: Match, seat: int) -> str:
    if is_you(match, seat):
        return tr("Your turn")
    return tr("{name} to play", name=player_name(match, seat))


def rolled(match: Match, before: Position, roll: Roll) -> str:
    you, name = is_you(match, before.turn), player_name(match, before.turn)
    left = listed(map(str, before.owed)) if match.game.engine.any_order else roll
    if before.owed and you:
        return tr("You have {count} to move", count=left)
    if before.owed:
        return tr("{name} has {count} to move", name=name, count=left)
    first, *others = faces_of(roll)
    shown = tr("{first} and {second}", first=first, second=others[0]) if others else first
    if you:
        return tr("You rolled {roll}", roll=shown)
    return tr("{name} rolled {roll}", name=name, roll=shown)


def verdict(match: Match) -> str:
    winners = sorted(match.winners)
    if len(match.own_winners) > 1:
        if match.lone_person in winners:
            return tr("Your team wins!")
        first, second = (player_name(match, seat) for seat in winners)
        return tr("{first} and {second} win!", first=first, second=second)
    return sentences(*(_win_of(match, seat) for seat in winners))


def _win_of(match: Match, seat: int) -> str:
    if seat in match.handed_over:
        return tr("The computer wins for {colour}.", colour=colour_names(match.colours(seat)))
    if is_you(match, seat):
        return tr("You win!")
    return tr("{name} wins!", name=player_name(match, seat))


def happening(match: Match, turn: Turn) -> str:
    """What a played roll did, for those who see the board."""
    move, board = turn.move, match.game.board
    if move.captures:
        event = _capture(match, turn)
    elif move.leaps:
        event = tr("A token is home!") if comes_home(board, move) else ""
        return sentences(*_consequences(match.game.engine, turn), event)
    elif move.start is None or move.start == YARD or comes_home(board, move):
        return outcome(match, turn)
    elif look_of(board.name).moment(board, move):
        event = ""
    elif board.goal_row:
        event = _steps(move)
    elif board.home in move.path:
        event = tr("It bounces back from the centre.")
    elif board.on_track(move.start) and board.in_column(move.path[-1]):
        event = tr("Safe in the home column.")
    else:
        event = "" if match.game.engine.points else _steps(move)  # The points say the same.
    return sentences(event, *_consequences(match.game.engine, turn))


def _steps(move: Move) -> str:
    return tr_n("{count} step forward.", "{count} steps forward.", len(move.path))


def _capture(match: Match, turn: Turn) -> str:
    seat, victims = turn.before.turn, list(victims_of(turn.move))
    if all(is_you(match, each) for each in victims) and not is_you(match, seat):
        return tr("{name} captures you!", name=player_name(match, seat))
    own = match.colours(seat)
    names = (colour_name(each) if each in own else player_name(match, each) for each in victims)
    victim = listed(dict.fromkeys(names))
    if is_you(match, seat):
        return tr("You capture {victim}!", victim=victim)
    return tr("{name} captures {victim}!", name=player_name(match, seat), victim=victim)


def was_declined(engine: Engine, turn: Turn) -> bool:
    stayed = engine.may_decline and turn.move.start is None
    return stayed and bool(engine.starts(turn.before, turn.roll))


def outcome(match: Match, turn: Turn) -> str:
    """What a played roll did, with the squares and colours that a screen reader needs."""
    move, board = turn.move, match.game.board
    if was_declined(match.game.engine, turn):
        return tr("No move, by choice.")
    if move.end is None:
        return why_no_move(match.game.engine, turn.before, turn.roll)
    if move.start == YARD:
        parts = [_say(match, later("A token comes out."))]
    elif comes_home(board, move) and not move.leaps:
        parts = [_say(match, later("A token is home!"))]
    else:
        parts = [tr("To {place}.", place=place(board, move.seat, move.path[-1]))]
    parts += [each.afterwards for each in captures(board, move)]
    return " ".join([*parts, *_consequences(match.game.engine, turn)])


def _consequences(engine: Engine, turn: Turn) -> list[str]:
    move, board = turn.move, engine.board
    parts = [look_of(board.name).after_leap(board, turn, leap) for leap in move.leaps]
    if moment := look_of(board.name).moment(board, move):
        parts.append(moment.afterwards)
    parts += score.told(engine, move)
    if reward := _reward(engine, move):
        parts.append(reward)
    if move.seat in turn.before.closed and move.seat not in move.position.closed:
        parts.append(tr("The home column opens."))
    if move.position.finished != turn.before.finished and not move.position.over:
        parts.append(tr("{colour} has finished.", colour=colour_name(move.seat)))
    return parts
