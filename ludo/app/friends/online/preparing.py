"""What people do in the lobby: saying who they are, taking chairs, and choosing the next game."""

from dataclasses import replace

from ludo.ai.levels import LEVELS
from ludo.app.core.edition import edition
from ludo.app.core.model import Model, message_to
from ludo.app.friends.online.dialogs import Chair, Lobby, Myself, NextGame
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.setup.house_rules import edit_chosen_rules
from ludo.app.storage.settings import Settings
from ludo.app.table import menus
from ludo.app.table.dialogs import Help
from ludo.engine.presets import first_to_roll, offers_two_colours
from ludo.online.circle import Circle
from ludo.online.game.plan import ChosenRules, Seat


class RulesInEditing:
    """A part of the sitting."""

    before: object = None
    """The rules of the settings, while the editor is open."""


# Who I am


@message_to_sitting
def open_myself(model: Model, sitting: Sitting) -> None:
    model.open(Myself(sitting))


def show_me(model: Model, sitting: Sitting) -> None:
    """Tells the others who I am, once for each change, so that two devices of one member do not
    take turns. What this device has not chosen yet, it learns from the table."""
    if not (member := sitting.circle.me):
        return
    if sitting.shown is None:
        _fill_in(model, member.name, member.avatar or sitting.avatar)
        sitting.asks_name &= sitting.is_new
    if (mine := (sitting.name, sitting.avatar)) != sitting.shown:
        sitting.shown = mine
        if mine != (member.name, member.avatar):
            sitting.circle.join(*mine)
            sitting.step()


def _fill_in(model: Model, name: str, avatar: str) -> None:
    model.edit_settings(lambda now: now.being(now.me.name or name, now.avatar or avatar))


@message_to_sitting
def claim_to_be(_: Model, sitting: Sitting, key: str) -> None:
    sitting.was = key


@message_to_sitting
def join_table(model: Model, sitting: Sitting) -> None:
    if earlier := sitting.circle.kept.roster.profiles.get(sitting.was):
        _fill_in(model, earlier.name, earlier.avatar)
    sitting.circle.join(sitting.name, sitting.avatar, was=sitting.was)


@message_to_sitting
def only_watch(_: Model, sitting: Sitting, watches: bool) -> None:
    sitting.circle.watch_only(watches)


@message_to_sitting
def name_table(_: Model, sitting: Sitting, name: str) -> None:
    sitting.circle.choose(name=name)


# Chairs


@message_to_sitting
def open_chair(model: Model, sitting: Sitting, number: int) -> None:
    model.open(Chair(sitting, number))


def _place(model: Model, sitting: Sitting, seat: Seat) -> None:
    if seat.number in sitting.circle.seating:  # Somebody may have changed the game meanwhile.
        sitting.circle.place(seat)
    if (chair := model.find(Chair)) and not seat.guest:
        model.close(chair)


@message_to_sitting
def seat_member(model: Model, sitting: Sitting, number: int, key: str) -> None:
    circle = sitting.circle
    if key == circle.key and circle.me and circle.me.watches:
        circle.watch_only(False)
    own = (each for each in circle.seating.values() if each and each.member == key)
    head_start = next((each.head_start for each in own if not each.guest), 0)
    _place(model, sitting, Seat(number, key, head_start=head_start))


@message_to_sitting
def seat_computer(model: Model, sitting: Sitting, number: int, level: str) -> None:
    if level in LEVELS:
        _place(model, sitting, Seat(number, level=level))


@message_to_sitting
def seat_guest(model: Model, sitting: Sitting, number: int, name: str) -> None:
    circle = sitting.circle
    ahead = seat.head_start if (seat := circle.seating.get(number)) and seat.guest else 0
    _place(model, sitting, Seat(number, circle.key, name=name, guest=True, head_start=ahead))


@message_to_sitting
def give_head_start(_: Model, sitting: Sitting, number: int, size: int) -> None:
    if (seat := sitting.circle.seating.get(number)) and seat.member:
        sitting.circle.place(seat._replace(head_start=size))


@message_to_sitting
def free_chair(model: Model, sitting: Sitting, number: int) -> None:
    sitting.circle.free(number)
    if chair := model.find(Chair):
        model.close(chair)


# The next game


@message_to_sitting
def open_next_game(model: Model, sitting: Sitting) -> None:
    model.open(NextGame(sitting))


def choose_game(circle: Circle, settings: Settings) -> None:
    if settings.rules == CUSTOM:
        custom = settings.custom
        circle.choose(chosen=ChosenRules(custom.rules, "", custom.name))
        if custom.two_seats:
            circle.choose(seat_count=2)
    else:
        circle.choose(chosen=ChosenRules.named(settings.rules, settings.two_colours))


@message_to_sitting
def pick_table_game(model: Model, sitting: Sitting, rules: str) -> None:
    settings = model.settings._replace(two_colours=sitting.circle.lobby.chosen.rules.two_colours)
    choose_game(sitting.circle, settings._replace(**edition().choosing(rules, settings)))


@message_to_sitting
def set_table_two_colours(_: Model, sitting: Sitting, on: bool) -> None:
    chosen = sitting.circle.lobby.chosen
    if offers_two_colours(chosen.rules, chosen.preset):  # Somebody may have changed the game.
        sitting.circle.choose(chosen=chosen._replace(rules=replace(chosen.rules, two_colours=on)))


@message_to_sitting
def edit_table_rules(model: Model, sitting: Sitting) -> None:
    sitting.part(RulesInEditing).before = (model.settings.rules, model.settings.custom)
    edit_chosen_rules(model)


@message_to_sitting
def choose_for_table(_: Model, sitting: Sitting, subject: str, value: object) -> None:
    sitting.circle.choose(**{subject: value})


@message_to_sitting
def explain_table_rules(model: Model, sitting: Sitting) -> None:
    if sitting.table:
        model.send(menus.open_help())
        return
    chosen = sitting.circle.lobby.chosen
    first = first_to_roll(chosen.usual, tuple(sitting.circle.seating))
    model.open(Help(*chosen, first, playing=False, own_die=False))


def is_seated(circle: Circle) -> bool:
    return any(seat and seat.member == circle.key for seat in circle.seating.values())


@message_to_sitting
def start_table_game(_: Model, sitting: Sitting) -> None:
    if not sitting.circle.game and is_seated(sitting.circle):
        sitting.circle.start()


@message_to(Lobby)
def count_this_month(_: Model, lobby: Lobby, this_month: bool) -> None:
    lobby.this_month = this_month
