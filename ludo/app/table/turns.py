"""Rolling, picking and undoing: passes them to the flow, and gives its steps time and sound."""

from collections.abc import Sequence
from random import Random

from ludo.ai.levels import choose
from ludo.app.core.board_view import Motion, comes_home
from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import After, Play, Shake, Work
from ludo.app.core.model import Model, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.core.weights import with_weights
from ludo.app.games.refusals import why_not
from ludo.app.games.registry import look_of
from ludo.app.matches.choices import by_token
from ludo.app.matches.flow import Cue, Finish, Hop, Prompt, Refuse, Save, Think, Tumble, Wait
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, STAND_IN
from ludo.app.table import games, narration, pace, reactions
from ludo.app.table.assistance import assist, is_allowed
from ludo.app.table.dialogs import Menu, Results
from ludo.app.table.hooks import (
    GAME_BEGAN,
    GAME_ENDED,
    GAME_PAUSED,
    GAME_REOPENED,
    KEEPS_PAUSED,
    REMARKS_OUTDATED,
)
from ludo.app.table.spoken import of_colour
from ludo.app.table.spoken import read_position as read_out
from ludo.app.words.text import later, sentences, tr, tr_n
from ludo.engine.moves import Move


@message_to_table
def roll(model: Model, table: Table) -> None:
    if table.flow.step == "over":
        model.open(Results(table.match))
    elif table.flow.phase == "roll":
        _answer(model, table, table.flow.roll())
    else:
        _say_what_is_due(model, table)


@message_to_table
def hurry(_: Model, table: Table) -> None:
    """Until it is a person's turn again."""
    if table.flow.phase == "busy" and table.match.computer_for(table.flow.actor):
        table.hurried = True


@message_to_table
def skip_to_end(model: Model, table: Table) -> None:
    """Friends on other devices may go on tapping, so their game keeps its pace."""
    if (flow := table.flow).nothing_to_choose:
        table.skipping = table.is_local or flow.people_are_done
        act_on(model, table, flow.roll_to_the_end())


@message_to_table
def enter_roll(model: Model, table: Table, face: int) -> None:
    _answer(model, table, table.flow.roll(face))


@message_to_table
def tap_token(model: Model, table: Table, seat: int, progress: int) -> None:
    flow, game = table.flow, table.match.game
    own = game.pending is not None and seat in game.engine.movers(game.position)
    _answer(model, table, flow.pick(progress, seat=seat) if own else flow.capture(seat, progress))


@message_to_table
def pick_choice(model: Model, table: Table, index: int) -> None:
    """`index` counts the tokens that can move."""
    tokens = [(move.seat, move.start) for move, *_ in by_token(table.flow.choices)]
    seat, start = tokens[index] if index < len(tokens) else (None, None)
    _answer(model, table, [] if start is None else table.flow.pick(start, seat=seat))


@message_to_table
def decline(model: Model, table: Table) -> None:
    _answer(model, table, table.flow.decline())


@message_to_table
def pick_count(
    model: Model, table: Table, progress: int, count: int, seat: int | None = None
) -> None:
    act_on(model, table, table.flow.pick(progress, count, seat))


@message_to_table
def pick_again(_: Model, table: Table) -> None:
    """Lets go of the token whose counts are on offer."""
    table.flow.aimed = None


@message_to_table
def undo(model: Model, table: Table) -> None:
    if not is_allowed(model, table):
        return
    if table.flow.entered:
        act_on(model, table, table.flow.undo())
    elif rolls := table.flow.undo_length:
        reach = tr_n(
            "Undo goes back {count} roll, to the last real choice.",
            "Undo goes back {count} rolls, to the last real choice.",
            rolls,
        )
        assist(model, table, _take_back(), reach)
    else:
        model.send(toast(tr("There is nothing to undo.")))


@message_to_table
def _take_back(model: Model, table: Table) -> None:
    rolls = table.flow.undo_length
    if table.match.game.over and table.match.dice == "own":
        if model.vault.is_stale():
            games.explain_stale(model)
            return
        _reopen(model, table.match)
    games.halt(model, table)
    act_on(model, table, table.flow.undo())
    remark(model, table, tr_n("Went back {count} roll.", "Went back {count} rolls.", rolls))


def _reopen(model: Model, match: Match) -> None:
    """A finished game with a real die goes on, once its last entry is taken back."""
    model.close_all()
    if entry := model.vault.history().find(match.id):
        GAME_REOPENED.run(model, entry)
        model.vault.forget_game(entry.id)
    GAME_BEGAN.run(model, match)


@message_to_table
def redo(model: Model, table: Table) -> None:
    if table.flow.can_redo:
        games.halt(model, table)
        act_on(model, table, table.flow.redo())
    else:
        model.send(toast(tr("There is nothing to redo.")))


@message_to_table
def read_position(model: Model, table: Table) -> None:
    model.send(toast(read_out(table.match, table.match.game.position)))


def _answer(model: Model, table: Table, cues: Sequence[Cue]) -> None:
    if cues:
        act_on(model, table, cues)
    else:
        _say_what_is_due(model, table)


def _say_what_is_due(model: Model, table: Table) -> None:
    """For a tap or a key that the game has no use for just now."""
    flow = table.flow
    if flow.phase == "choose":
        say = look_of(table.match.game.board.name).say
        remark(model, table, say(later("Tap one of the glowing tokens.")))
    elif flow.phase == "roll":
        remark(model, table, sentences(tr("The roll comes first."), narration.status(flow).detail))
    else:
        model.send(hurry())


def remark(model: Model, table: Table, text: str) -> None:
    table.remark = text
    model.say(text)


def forget_remarks(table: Table) -> None:
    table.remark = ""
    REMARKS_OUTDATED.run(table)


@AFTER_UPDATE.add
def pause_or_resume(model: Model) -> None:
    """The game runs exactly while it can be seen, and no feature holds it."""
    table = model.table
    if not table or table.flow.step == "over":
        return
    if not model.dialogs and any(KEEPS_PAUSED.run(model)):
        model.open(Menu(table.match), unasked=True)
    flow, paused = table.flow, bool(model.dialogs or model.hidden or model.cover)
    if paused != table.at_rest:
        table.at_rest = paused
        GAME_PAUSED.run(model, paused)
    if paused and not flow.paused:
        flow.pause()
        games.halt(model, table)
    elif not paused:
        flow.auto_roll = model.settings.auto_roll
        act_on(model, table, flow.resume())


# The flow's cues


def act_on(model: Model, table: Table, cues: Sequence[Cue]) -> None:
    match, flow = table.match, table.flow
    by_computer = match.computer_for(flow.actor) is not None
    table.hurried &= by_computer
    table.skipping &= flow.rolls_on
    timing = pace.COMPUTER if by_computer else pace.PERSON
    factor = table.pace(model.settings.speed)
    counted = look_of(match.game.board.name).guided and not by_computer
    for cue in cues:
        match cue:
            case Save():
                forget_remarks(table)
                model.pointed = None
                games.save(model, match)
                if model.dialogs:
                    return  # Another tab has the game.
            case Prompt() if table.flow.step == "choose":
                if flow.counts_on_offer:
                    table.remark = ""
                _narrate(model, table, narration.what_to_pick(flow))
            case Prompt() if flow.entered:
                table.remark = ""
                _narrate(model, table, narration.status(flow).detail)
            case Prompt():
                whose = narration.whose_turn(match, flow.actor)
                _narrate(model, table, sentences(narration.why_roll(match), whose))
                turns = match.game.turns
                if factor and turns and turns[-1].before.turn != flow.actor:
                    model.do(Play("turn"))
            case Tumble(ticket, decision):
                _narrate(model, table, narration.rolled(match, decision.position, decision.roll))
                table.tumble_ms = timing.tumble * factor
                if factor:
                    model.do(Play("roll", seconds=table.tumble_ms / 1000))
                if factor and counted:
                    model.do(Play("count"))
                model.do(After(table.flow, table.tumble_ms, _shown(ticket)))
            case Think(level="master"):
                model.send(with_weights(match.game, _think(cue), _master_is_missing(cue.ticket)))
            case Think():
                model.send(_think(cue))
            case Wait(ticket, beat):
                milliseconds = pace.wait_ms(match.game, beat, timing, factor)
                model.do(After(flow, milliseconds, _shown(ticket)))
            case Hop() if counted:
                _hop(model, table, cue, pace.counted_step_ms(factor))
                if motion := table.motion:
                    model.do(Play("count", motion.move, motion.travel_ms / 1000))
            case Hop():
                _hop(model, table, cue, timing.step * factor)
            case Refuse(seat, progress, obstacle):
                model.do(Shake(seat, progress), Play("refusal"))
                remark(model, table, why_not(match.game.engine, progress, obstacle))
            case Finish():
                won = bool({*match.people_here} & {*match.own_winners})
                model.do(Play("victory" if won else "defeat"))
                GAME_ENDED.run(model, match)
                model.open(Results(match, celebrate=won), unasked=True)


def _narrate(model: Model, table: Table, sentence: str) -> None:
    if not table.skipping:
        model.say(sentence)


def _hop(model: Model, table: Table, hop: Hop, step_ms: float) -> None:
    game, move = table.match.game, hop.turn.move
    _narrate(model, table, of_colour(game.engine, move, narration.outcome(table.match, hop.turn)))
    # Opening the results is slow enough to need a task of its own, so it never comes at once.
    milliseconds = float(game.over)
    if narration.was_declined(game.engine, hop.turn):
        milliseconds = pace.DECLINED_STEPS * step_ms
    elif step_ms and move.path:
        motion = table.motion = Motion(hop.turn.before, move, step_ms)
        home = comes_home(game.board, move)
        milliseconds = pace.motion_ms(motion, home=home)
        if home or move.captures:
            model.do(After(table.flow, motion.travel_ms, reactions.react_to(hop.turn)))
        model.do(Play("home" if home else "move", move, motion.travel_ms / 1000))
    model.do(After(table.flow, milliseconds, _shown(hop.ticket)))


@message_to_table
def _shown(model: Model, table: Table, ticket: int) -> None:
    if table.flow.awaits(ticket):
        pending = table.match.game.pending
        if table.tumble_ms and pending and pending.roll in table.match.game.engine.dice.again:
            model.do(Play("six"))
        table.motion, table.tumble_ms = None, 0
        act_on(model, table, table.flow.done(ticket))


@message_to_table
def _think(model: Model, table: Table, cue: Think) -> None:
    if not table.flow.awaits(cue.ticket):
        return
    game, decision = table.match.game, cue.decision
    # Easy's random choices repeat after a reload, and owe nothing to the dice.
    random = Random(f"{game.seed}/{len(game.turns)}")
    level = STAND_IN if cue.level == BOT else cue.level  # Only its own page can ask a bot.
    thinking = choose(level, game.engine, decision.position, decision.moves, random)
    model.do(Work(table.flow, thinking, lambda move: _thought(cue.ticket, move)))


@message_to_table
def _thought(model: Model, table: Table, ticket: int, move: Move) -> None:
    act_on(model, table, table.flow.done(ticket, move))


@message_to_table
def _master_is_missing(model: Model, table: Table, ticket: int) -> None:
    if table.flow.awaits(ticket):
        cause = tr("Master could not be loaded. Check your connection, then resume to try again.")
        model.open(Menu(table.match))
        model.open(Notice(tr("Something is missing"), cause), unasked=True)
