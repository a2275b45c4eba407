"""The pause menu, and the dialogs that only show something."""

from dataclasses import replace

from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import close
from ludo.app.table.dialogs import Dice, Help, Menu, MoveLog, Preferences, Seats, Setup
from ludo.engine.presets import first_to_roll


@message_to_table
def open_menu(model: Model, table: Table) -> None:
    model.open(Menu(table.match))


@message_to_table
def open_seats(model: Model, table: Table) -> None:
    model.open(Seats(table.match))


@message
def go_back(model: Model) -> None:
    """Escape, and the browser's Back."""
    if not model.held_by_host:
        model.send(close() if model.dialogs else open_menu())


@message
def open_settings(model: Model) -> None:
    model.open(Preferences())


@message
def open_help(model: Model) -> None:
    """For the rules that are chosen for the next game, or else for those in play."""
    if setup := model.find(Setup):
        chosen = setup.chosen(model.settings)
        rules = chosen.preset.rules
        rules = replace(rules, helping_hands=False) if chosen.own_die else rules
        first = first_to_roll(chosen.preset, tuple(chosen.players))
        names = chosen.rules, chosen.custom.name
        model.open(Help(rules, *names, first, playing=False, own_die=chosen.own_die))
    elif model.table:
        match = model.table.match
        first = match.game.first if match.usual_first is None else match.usual_first
        names, own_die = (match.preset, match.title), match.dice == "own"
        model.open(Help(match.game.rules, *names, first, playing=True, own_die=own_die))


@message_to_table
def open_log(model: Model, table: Table) -> None:
    model.open(MoveLog(table.match))


@message
def open_dice(model: Model, all_time: bool) -> None:
    model.open(Dice(model.table.match if model.table else None, all_time=all_time))


@message_to(Dice)
def count_all_time(_: Model, dice: Dice, all_time: bool) -> None:
    dice.all_time = all_time


@message
def open_records(model: Model) -> None:
    from ludo.app.coach.past_games import RecordsDialog  # Kept out of start-up.

    model.open(RecordsDialog(model.surroundings.date_text))
