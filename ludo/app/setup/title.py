"""Arriving at the page, and the choices before a game."""

from ludo.app.core.effects import Log
from ludo.app.core.messages import message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.host import reports as host
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.storage.settings import Settings
from ludo.app.table import games
from ludo.app.table.dialogs import Setup


@message
def arrive(model: Model, form: dict[str, str], pressed: str, reloaded: bool, link: str) -> None:
    """`form` and `pressed` are what the player did while Python was loading."""
    launch = model.surroundings.launch
    model.do(*map(Log, launch.warnings))
    host.tell(model, "ready")
    setup = Setup()
    setup.picked = {key: pick for key, pick in form.items() if pick != getattr(model.settings, key)}
    if launch.seats:
        if launch.seats not in setup.chosen(model.settings).preset.seat_counts:
            setup.picked["rules"] = "classic"
        # Even beside Duel, so that it holds for whichever game is chosen next.
        seated = model.settings._replace(rules="classic").seating(launch.seats)
        setup.picked |= {"full_table": seated.full_table, "bench": seated.bench}
    model.open(setup)
    saved = setup.saved
    if saved:
        model.vault.count_result(saved)  # In case the page closed between saving and counting.
    if link:
        model.send(follow_link(link))
    if model.top is not setup:
        return
    if launch.invite:
        model.send(open_friends(launch.invite))
    elif setup.can_continue and (launch.play or pressed == "continue"):
        model.send(games.continue_saved())
    elif launch.play:
        usual = setup.chosen(model.settings).at_default_table().seating(launch.seats)
        model.send(games.replace_game(usual.new_match(launch.seed), ""))
    elif pressed == "play":
        model.send(play())
    elif saved and saved.game.over and reloaded:
        games.begin(model, saved)


@message
def follow_link(model: Model, fragment: str) -> None:
    from ludo.app.setup.following import follow  # Kept out of start-up.

    follow(model, fragment)


@message
def open_friends(model: Model, people: int) -> None:
    from ludo.app.friends.doors import play_with_friends  # Kept out of start-up.

    model.send(play_with_friends("", people))


@message_to(Setup)
def choose_rules(model: Model, setup: Setup, rules: str) -> None:
    _remember(model, setup, rules=rules)
    _return_to(model, setup)
    if rules == CUSTOM and model.settings.custom == Settings().custom:
        model.send(open_house_rules())


@message_to(Setup)
def open_games(model: Model, setup: Setup) -> None:
    _remember(model, setup)
    model.open(Dialog("games"))


@message_to(Setup)
def choose_level(model: Model, setup: Setup, level: str) -> None:
    _remember(model, setup, level=level)


@message_to(Setup)
def play(model: Model, setup: Setup) -> None:
    _remember(model, setup)
    match = model.settings.new_match(model.surroundings.launch.seed, model.vault.last_loser())
    model.send(games.replace_game(match, setup.confirmed))


@message_to(Setup)
def open_players(model: Model, setup: Setup) -> None:
    from ludo.app.setup.players import Players  # Kept out of start-up.

    _remember(model, setup)
    model.open(Players())


@message_to(Setup)
def open_house_rules(model: Model, setup: Setup) -> None:
    from ludo.app.setup.house_rules import edit_chosen_rules  # Kept out of start-up.

    _remember(model, setup)
    _return_to(model, setup)
    edit_chosen_rules(model)


def _return_to(model: Model, setup: Setup) -> None:
    if model.top and model.top is not setup:
        model.close(model.top)


def _remember(model: Model, setup: Setup, **changes: str) -> None:
    model.change_settings(**setup.picked | changes)
    setup.picked = {}
