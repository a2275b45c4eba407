"""Arriving at the page, and the choices before a game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from ludo.app.core.archives import Archives
from ludo.app.core.edition import edition
from ludo.app.core.effects import After, WarnInConsole
from ludo.app.core.messages import message
from ludo.app.core.model import DIALOG_REFRESHED, Dialog, Model, message_to
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.setup.dialogs import GameChooser, Setup
from ludo.app.setup.hooks import ARRIVED, OPENS_LINK
from ludo.app.setup.standing import MyStanding, read_standing
from ludo.app.storage.settings import Settings
from ludo.app.storage.vault import Vault
from ludo.app.table import games
from ludo.app.table.dialogs import Help
from ludo.app.table.hooks import TITLE_WANTED
from ludo.engine.presets import first_to_roll

_MOST_RECENT: Final = 3


class RecentGames:
    """A part of the choice of game."""

    presets: Sequence[str] = ()


@message
def arrive(model: Model, form: dict[str, str], pressed: str, reloaded: bool, link: str) -> None:
    """`form` and `pressed` are what the player did while Python was loading."""
    launch = model.surroundings.launch
    model.do(*map(WarnInConsole, launch.warnings))
    setup = Setup()
    setup.picked = {key: pick for key, pick in form.items() if pick != getattr(model.settings, key)}
    _pick(model, setup, setup.picked.pop("rules", model.settings.rules))
    if launch.seats:
        setup.picked["two_colours"] = False
        fits = launch.seats in setup.chosen(model.settings).preset.seat_counts
        if not fits and (key := edition().game_for(launch.seats)):
            _pick(model, setup, key)
        # Even beside Duel, so that it holds for whichever game is chosen next.
        seated = model.settings._replace(rules="classic", two_colours=False).seating(launch.seats)
        setup.picked |= {"full_table": seated.full_table, "bench": seated.bench}
    model.open(setup)
    saved = setup.saved
    if saved:
        model.vault.count_result(saved)  # In case the page closed between saving and counting.
    if link:
        model.send(follow_link(link))
    ARRIVED.run(model)
    if model.top is not setup or model.part(Archives).waiting:
        return
    if setup.can_continue and (launch.play or pressed == "continue"):
        model.send(games.continue_saved())
    elif launch.play:
        usual = setup.chosen(model.settings).at_default_table().seating(launch.seats)
        model.send(games.replace_game(usual.new_match(launch.seed), ""))
    elif pressed == "play":
        model.send(play())
    elif saved and saved.game.over and reloaded:
        games.begin(model, saved)


@TITLE_WANTED.add
def _show_title(model: Model, confirmed: str) -> None:
    setup = Setup(games.continue_saved() if model.table else None, confirmed)
    _pick(model, setup, model.settings.rules)
    model.open(setup)


def _pick(model: Model, setup: Setup, key: str) -> None:
    """A game that is not on offer gives way to the first that is."""
    site = edition()
    key = key if key in (CUSTOM, *site.offered) else site.offered[0]
    if key not in (model.settings.rules, site.chosen_in(model.settings)):
        setup.picked |= site.choosing(key, model.settings)


@AFTER_UPDATE.add
def _ask_for_standing(model: Model) -> None:
    """In a task of its own, so that neither the title nor a game begun at once waits for it."""
    if isinstance(setup := model.top, Setup) and not setup.part(MyStanding).is_wanted:
        setup.part(MyStanding).is_wanted = True
        model.do(After(setup, 1, _read_standing()))


@message_to(Setup)
def _read_standing(model: Model, setup: Setup) -> None:
    read_standing(setup, model.vault)


@DIALOG_REFRESHED.add
def _read_again(dialog: Dialog, vault: Vault) -> None:
    if isinstance(dialog, Setup) and dialog.part(MyStanding).is_wanted:
        read_standing(dialog, vault)
    elif isinstance(dialog, GameChooser):
        played = (entry.save["preset"] for entry in reversed(vault.history().entries))
        dialog.part(RecentGames).presets = [*dict.fromkeys(filter(None, played))][:_MOST_RECENT]


@message
def follow_link(model: Model, fragment: str) -> None:
    if not any(OPENS_LINK.run(model, fragment)):
        from ludo.app.setup.shared_links import open_shared  # Kept out of start-up.

        open_shared(model, fragment)


@message_to(Setup)
def explain_chosen_rules(model: Model, setup: Setup) -> None:
    chosen = setup.chosen(model.settings)
    rules = chosen.preset.rules
    rules = replace(rules, helping_hands=False) if chosen.own_die else rules
    first = first_to_roll(chosen.preset, tuple(chosen.players))
    names = chosen.rules, chosen.custom.name
    model.open(Help(rules, *names, first, playing=False, own_die=chosen.own_die))


@message_to(Setup)
def choose_rules(model: Model, setup: Setup, rules: str) -> None:
    _remember(model, setup, **edition().choosing(rules, model.settings))
    setup.has_new_choice = True
    _return_to(model, setup)
    if rules == CUSTOM and model.settings.custom == Settings().custom:
        model.send(open_house_rules())


@message_to(Setup)
def open_games(model: Model, setup: Setup) -> None:
    _remember(model, setup)
    model.open(GameChooser())


@message_to(Setup)
def choose_level(model: Model, setup: Setup, level: str) -> None:
    _remember(model, setup, level=level)


@message_to(Setup)
def play(model: Model, setup: Setup) -> None:
    _remember(model, setup)
    match = model.settings.new_match(model.surroundings.launch.seed, model.vault.last_loser())
    model.send(games.replace_game(match, setup.confirmed))


@message_to(Setup)
def open_players(model: Model, setup: Setup, together: bool) -> None:
    from ludo.app.setup.players import gather  # Kept out of start-up.

    _remember(model, setup)
    gather(model, together)


@message_to(Setup)
def open_house_rules(model: Model, setup: Setup) -> None:
    from ludo.app.setup.house_rules import edit_chosen_rules  # Kept out of start-up.

    _remember(model, setup)
    _return_to(model, setup)
    edit_chosen_rules(model)


def _return_to(model: Model, setup: Setup) -> None:
    if model.top and model.top is not setup:
        model.close(model.top)


def _remember(model: Model, setup: Setup, **changes: object) -> None:
    model.change_settings(**setup.picked | changes)
    setup.picked = {}
