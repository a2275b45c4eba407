"""Rolling, picking and undoing: passes them to the flow, and gives its steps time and sound."""

from collections.abc import Sequence
from random import Random
from typing import Final

from ludo.ai.levels import think
from ludo.app import narration
from ludo.app.actions import games, host
from ludo.app.actions.talking import toast
from ludo.app.actions.weights import with_weights
from ludo.app.board_view import FLIGHT_STEPS, Motion
from ludo.app.dialogs import Notice, Question, Results
from ludo.app.effects import After, Play, Shake, Work
from ludo.app.flow import Cue, Finish, Hop, Prompt, Refuse, Save, Think, Tumble, Wait
from ludo.app.messages import Message
from ludo.app.model import Dialog, Model, message_to_table
from ludo.app.table import Table
from ludo.app.text import tr, tr_n

_TUMBLE_MS: Final = 520
_HOP_MS: Final = 150
_HOME_STEPS: Final = 3
_BEAT_MS: Final = {"before_roll": 380, "before_move": 380, "no_move": 1200}
_READING_MS: Final = 850
"""Even at fast speed, the reason for a pass stays this long."""


@message_to_table
def roll(model: Model, table: Table) -> None:
    if table.flow.step == "over":
        model.open(Results(table.match))
    else:
        _follow(model, table, table.flow.roll())


@message_to_table
def enter_roll(model: Model, table: Table, face: int) -> None:
    _follow(model, table, table.flow.roll(face))


@message_to_table
def tap_token(model: Model, table: Table, seat: int, progress: int) -> None:
    flow, decision = table.flow, table.match.game.pending
    own = decision is not None and seat == decision.moves[0].seat
    _follow(model, table, flow.pick(progress) if own else flow.capture(seat, progress))


@message_to_table
def pick_choice(model: Model, table: Table, index: int) -> None:
    for move in table.flow.choices[index : index + 1]:
        if move.start is not None:
            _follow(model, table, table.flow.pick(move.start))


@message_to_table
def undo(model: Model, table: Table) -> None:
    if rolls := table.flow.undo_length:
        reach = tr_n(
            "Undo goes back {count} roll, to the last real choice.",
            "Undo goes back {count} rolls, to the last real choice.",
            rolls,
        )
        assist(model, table, _take_back(), reach)


@message_to_table
def _take_back(model: Model, table: Table) -> None:
    rolls = table.flow.undo_length
    games.halt(model, table)
    _follow(model, table, table.flow.undo())
    remark(model, table, tr_n("Went back {count} roll.", "Went back {count} rolls.", rolls))


@message_to_table
def redo(model: Model, table: Table) -> None:
    if table.flow.can_redo:
        games.halt(model, table)
        _follow(model, table, table.flow.redo())


@message_to_table
def read_position(model: Model, table: Table) -> None:
    model.send(toast(narration.read_position(table.match, table.match.game.position)))


def assist(model: Model, table: Table, then: Message, consequence: str = "") -> None:
    """Asks before the first undo or hint of a game that could have extended a streak."""
    if table.match.assisted or not table.match.counts_for_records:
        model.send(then)
        return
    warning = tr("With help, a win will not add to your streak. A loss still ends it.")
    model.open(Question(tr("Take some help?"), f"{consequence} {warning}", tr("Yes"), then))


def remark(model: Model, table: Table, text: str) -> None:
    table.remark = text
    model.say(text)


def pause_or_resume(model: Model) -> None:
    """The game runs exactly while it can be seen and the host lets it."""
    table = model.table
    if not table or table.flow.step == "over":
        return
    if model.paused_by_host and not model.dialogs:
        model.open(Dialog("menu"), unasked=True)
    flow, paused = table.flow, bool(model.dialogs or model.hidden)
    if paused != table.host_knows_paused:
        table.host_knows_paused = paused
        host.tell(model, "paused" if paused else "resumed")
    if paused and not flow.paused:
        flow.pause()
        games.halt(model, table)
    elif not paused:
        flow.auto_roll = model.settings.auto_roll
        _follow(model, table, flow.resume())


# The flow's cues


def _follow(model: Model, table: Table, cues: Sequence[Cue]) -> None:
    match, pace = table.match, table.pace(model.settings.speed)
    for cue in cues:
        match cue:
            case Save():
                table.remark, table.hint, model.pointed = "", (), None
                games.save(model, match)
                if model.dialogs:
                    return  # Another tab has the game.
            case Prompt() if table.flow.step == "choose":
                _narrate(model, table, tr("Pick a token."))
            case Prompt():
                _narrate(model, table, narration.whose_turn(match, match.game.position.turn))
            case Tumble(ticket, decision):
                _narrate(
                    model, table, narration.rolled(match, decision.position.turn, decision.roll)
                )
                table.tumble_ms = _TUMBLE_MS * pace
                if pace:
                    model.do(Play("roll"))
                model.do(After(table.flow, table.tumble_ms, _shown(ticket)))
            case Think(level="master"):
                model.send(with_weights(match.game, _think(cue), _master_is_missing(cue.ticket)))
            case Think():
                model.send(_think(cue))
            case Wait(ticket, beat):
                shortest = _READING_MS if pace and beat == "no_move" else 0
                model.do(After(table.flow, max(_BEAT_MS[beat] * pace, shortest), _shown(ticket)))
            case Hop():
                _hop(model, table, cue, pace)
            case Refuse(progress, obstacle) if pending := match.game.pending:
                model.do(Shake(pending.moves[0].seat, progress), Play("refusal"))
                remark(model, table, narration.why_not(match.game.engine, progress, obstacle))
            case Finish():
                won = any(match.is_person(seat) for seat in match.game.winners)
                model.do(Play("victory" if won else "defeat"))
                host.report_end(model, match)
                model.open(Results(match, celebrate=won), unasked=True)


def _narrate(model: Model, table: Table, sentence: str) -> None:
    if not table.flow.people_are_done:
        model.say(sentence)


def _hop(model: Model, table: Table, hop: Hop, pace: float) -> None:
    game, move = table.match.game, hop.turn.move
    _narrate(model, table, narration.outcome(table.match, hop.turn))
    # Opening the results is slow enough to need a task of its own, so it never comes at once.
    milliseconds = float(game.over)
    if pace and move.path:
        motion = table.motion = Motion(hop.turn.before, move, _HOP_MS * pace)
        home = move.end == game.board.home
        rest = FLIGHT_STEPS if move.captures else _HOME_STEPS if home else 0.5
        milliseconds = motion.travel_ms + rest * motion.step_ms
        model.do(Play("home" if home else "move", move, motion.travel_ms / 1000))
    model.do(After(table.flow, milliseconds, _shown(hop.ticket)))


@message_to_table
def _shown(model: Model, table: Table, ticket: int) -> None:
    if table.flow.awaits(ticket):
        table.motion, table.tumble_ms = None, 0
        _follow(model, table, table.flow.done(ticket))


@message_to_table
def _think(model: Model, table: Table, cue: Think) -> None:
    if not table.flow.awaits(cue.ticket):
        return
    game, decision = table.match.game, cue.decision
    # Easy's whims repeat after a reload, and owe nothing to the dice.
    whims = Random(f"{game.seed}/{len(game.turns)}")
    thinking = think(cue.level, game.engine, decision.position, decision.roll, whims)
    model.do(Work(table.flow, thinking, lambda start: _thought(cue.ticket, start)))


@message_to_table
def _thought(model: Model, table: Table, ticket: int, start: int | None) -> None:
    _follow(model, table, table.flow.done(ticket, start))


@message_to_table
def _master_is_missing(model: Model, table: Table, ticket: int) -> None:
    if table.flow.awaits(ticket):
        cause = tr("Master could not be loaded. Check your connection, then resume to try again.")
        model.open(Dialog("menu"))
        model.open(Notice(tr("Something is missing"), cause), unasked=True)
