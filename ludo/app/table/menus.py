"""The pause menu, and the dialogs that only show something."""

from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import close
from ludo.app.table.dialogs import DiceTally, Help, Menu, MoveLog, Seats
from ludo.app.table.hooks import RESUME_PRESSED


@message_to_table
def open_menu(model: Model, table: Table) -> None:
    model.open(Menu(table.match))


@message
def resume(model: Model) -> None:
    RESUME_PRESSED.run(model)
    if isinstance(model.top, Menu):
        model.close(model.top)


@message_to_table
def open_seats(model: Model, table: Table) -> None:
    model.open(Seats(table.match))


@message
def go_back(model: Model) -> None:
    """Escape, and the browser's Back."""
    if not model.cover:
        model.send(close() if model.dialogs else open_menu())


@message_to_table
def open_help(model: Model, table: Table) -> None:
    match = table.match
    first = match.game.first if match.usual_first is None else match.usual_first
    names, own_die = (match.preset, match.title), match.dice == "own"
    model.open(Help(match.game.rules, *names, first, playing=True, own_die=own_die))


@message_to_table
def open_log(model: Model, table: Table) -> None:
    model.open(MoveLog(table.match))


@message
def open_dice(model: Model, all_time: bool) -> None:
    model.open(DiceTally(model.table.match if model.table else None, all_time=all_time))


@message_to(DiceTally)
def count_all_time(_: Model, dice: DiceTally, all_time: bool) -> None:
    dice.all_time = all_time
