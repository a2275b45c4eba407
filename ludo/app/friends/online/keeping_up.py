"""Keeps the screen and the player's own history in line with the table, after every message."""

from ludo.app.core.dialogs import Notice
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.friends.online import computers, leaving, playing, preparing, signs, telling
from ludo.app.friends.online.connection import show_lobby
from ludo.app.friends.online.dialogs import Chair, Lobby
from ludo.app.friends.online.shared_flow import SharedTable, to_judge
from ludo.app.friends.online.sitting import CurrentSitting, Sitting
from ludo.app.setup.hooks import WaitingPost
from ludo.app.setup.house_rules import RulesEditor
from ludo.app.table import games, menus, turns
from ludo.app.table.dialogs import Crash, Results
from ludo.app.table.hooks import KEEPS_AWAKE
from ludo.app.words.text import tr
from ludo.online.game.participant import Participant
from ludo.online.table.league import short


class AtResults:
    """A part of the results."""

    sitting: Sitting | None = None


class _Noted:
    """A part of the sitting."""

    changes = -1
    """Of the archive, when the history was last brought in line with it."""
    settled: set[str] | None = None
    stand_ins: int | None = None
    """The game's count, if it was our turn after the last message."""


@KEEPS_AWAKE.add
def _is_waiting_for_friends(model: Model) -> bool:
    sitting = model.part(CurrentSitting).sitting
    return sitting is not None and sitting.circle.session.doing != "results"


@AFTER_UPDATE.add
def _keep_up(model: Model) -> None:
    if not (sitting := model.part(CurrentSitting).sitting):
        return
    if model.table is not sitting.table or not (sitting.table or model.find(Lobby)):
        # Something else has taken the screen.
        leaving.get_up(model, sitting, quietly=bool(model.find(Crash)))
        return
    if sitting.is_taken_over:
        leaving.get_up(model, sitting, quietly=True)
        model.send(games.open_setup(""))
        model.open(Notice(sitting.title, tr("This table is open in another tab now.")))
        return
    circle = sitting.circle
    if model.hidden != circle.session.hidden:
        sitting.step()
    preparing.show_me(model, sitting)
    _keep_history(model, sitting)
    _post(model, sitting)
    if circle.game:
        computers.think_along(model, sitting)
        _keep_game(model, sitting, circle.game)
    else:
        _keep_lobby(model, sitting)
    telling.tell(model, sitting)


def _post(model: Model, sitting: Sitting) -> None:
    """It is stored at once, but only called posted when it can go out."""
    waiting, circle = model.part(WaitingPost), sitting.circle
    if waiting.table != sitting.link or not circle.me:
        return
    if waiting.dare:
        circle.post(waiting.dare)
        sitting.step()
        waiting.dare = ""
    if circle.is_connected:
        waiting.table = ""
        model.send(toast(tr("Posted to the table.")))


def _keep_lobby(model: Model, sitting: Sitting) -> None:
    if sitting.table:
        show_lobby(model, sitting)
    if (chair := model.find(Chair)) and chair.number not in sitting.circle.seating:
        model.close(chair)
    editing, settings = sitting.part(preparing.RulesInEditing), model.settings
    if editing.before and not model.find(RulesEditor):
        before, editing.before = editing.before, None
        if before != (settings.rules, settings.custom):
            model.send(preparing.pick_table_game(settings.rules))


def _keep_game(model: Model, sitting: Sitting, game: Participant) -> None:
    table, circle = sitting.table, sitting.circle
    if table is None or table.flow.game is not game:
        table = SharedTable(circle, game, sitting.step)
        games.put_on_table(model, table)
        _take_table(model, sitting, table)
        sitting.asks_name = sitting.is_new = False
        if game.state.phase != "over":
            model.send(telling.seen_results())
    elif _must_jump(model, sitting, table):
        if results := model.find(Results):
            model.close(results)
        games.halt(model, table)
        assisted = table.match.assisted
        table = model.table = SharedTable(circle, game, sitting.step)
        table.match.assisted = assisted
        _take_table(model, sitting, table)
    table.follow_seats(circle)
    _mind_the_clock(model, sitting, table)
    turns.act_on(model, table, table.flow.nudge())
    if results := model.find(Results):
        results.part(AtResults).sitting = sitting
    if game.index is None and sitting.is_news("watching", game.log.id):
        model.say(tr("You are watching"))


def _must_jump(model: Model, sitting: Sitting, table: SharedTable) -> bool:
    """Whoever judges rolls sees what came of them."""
    is_behind = not table.flow.is_caught_up and bool(to_judge(sitting.circle))
    return (table.flow.is_lost or is_behind) and not model.hidden


def _take_table(model: Model, sitting: Sitting, table: SharedTable) -> None:
    sitting.table = table
    table.overrides = {
        menus.open_menu().name: playing.open_table_menu(),
        menus.open_seats().name: playing.open_table_menu(),
        games.new_game().name: leaving.ask_for_lobby(),
        games.rematch().name: playing.play_again(),
    }
    if not table.flow.state.plan.helps:
        table.without_help = tr("This table plays without hints, danger and undo.")
    turns.pause_or_resume(model)


def _mind_the_clock(model: Model, sitting: Sitting, table: SharedTable) -> None:
    game, noted, clock = table.flow.game, sitting.part(_Noted), signs.clock_of(table)
    stand_ins = game.state.counts.stand_ins
    text = tr("Time was up, so a computer played your turn.")
    # A page that wakes hears of many such turns at once.
    if noted.stand_ins == stand_ins - 1 and not model.hidden and model.toast != text:
        model.send(toast(text))
    noted.stand_ins = stand_ins if game.is_asked else None
    if not clock or not game.is_asked:
        return
    # The clock runs while the computers' moves are still being shown.
    table.hurried |= not table.flow.is_caught_up and clock.left < 0.8 * clock.seconds
    if clock.left <= signs.LAST_SECONDS and sitting.is_news("hurry", game.log.head):
        model.say(tr("Hurry! Time is nearly up."))


def _keep_history(model: Model, sitting: Sitting) -> None:
    """A game goes in when its result is settled, also if we had dozed off by then."""
    circle, noted = sitting.circle, sitting.part(_Noted)
    if noted.changes == circle.kept.archive.changes:
        return
    noted.changes, before = circle.kept.archive.changes, noted.settled
    own = [game for game in circle.games if circle.key in game.plan.members]
    noted.settled = {game.id for game in own if game.verdict in ("counted", "friendly")}
    if before is None:
        return
    for id in (game.id for game in reversed(own)):
        if id in before - noted.settled:
            model.vault.forget_game(short(id))
        elif id in noted.settled - before and (match := playing.kept_match(circle, id)):
            shown = sitting.table and sitting.table.match
            match.assisted = bool(shown and shown.id == match.id and shown.assisted)
            model.vault.count_result(match)
