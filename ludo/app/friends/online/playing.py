"""What people do in a game at a table, and with its past games."""

from ludo.app.core.effects import Download
from ludo.app.core.model import Model, message_to
from ludo.app.friends.online import leaving
from ludo.app.friends.online.dialogs import Judgement, League, TableMenu, Tidings
from ludo.app.friends.online.people import match_of
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.matches.match import AGREED, Match, SharedMatch
from ludo.app.matches.player import REMOTE, Player
from ludo.app.setup.hooks import GAME_SHARED
from ludo.formats.fields import to_text
from ludo.game import Game
from ludo.online.circle import Circle
from ludo.online.game.plan import Seat
from ludo.online.proof import write_proof
from ludo.online.table.league import short
from ludo.online.table.members import Profile


@message_to_sitting
def open_table_menu(model: Model, sitting: Sitting) -> None:
    site = model.surroundings
    model.open(TableMenu(sitting, site.relays, on_portal=site.on_portal))


@message_to(TableMenu)
def show_details(_: Model, menu: TableMenu, shown: bool) -> None:
    menu.shows_details = shown


# Seats


def latecomers(circle: Circle) -> list[Profile]:
    """The members who watch the game, and would rather play."""
    if not (game := circle.game) or game.state.phase == "over":
        return []
    here = circle.session.presence.awake_at(game.log.id) - {*game.state.plan.members}
    return [member for member in circle.members if member.key in here and not member.watches]


def seats_to_give(circle: Circle) -> list[Seat]:
    """The computers' seats, and those of people who are away."""
    if not (game := circle.game) or game.index is None:
        return []
    here = {circle.key, *circle.session.presence.awake_at(game.log.id)}
    return [seat for seat in game.state.plan.seats if seat.member not in here]


@message_to_sitting
def give_seat(model: Model, sitting: Sitting, number: int, key: str) -> None:
    circle = sitting.circle
    is_free = any(seat.number == number for seat in seats_to_give(circle))
    if is_free and any(member.key == key for member in latecomers(circle)):
        circle.give_seat(number, key)
    if menu := model.find(TableMenu):
        model.close(menu)


@message_to_sitting
def vouch_for(model: Model, sitting: Sitting, key: str) -> None:
    circle = sitting.circle
    for claimant in (each for each in circle.claims if each.key == key):
        circle.vouch(claimant)
        for seat in seats_to_give(circle):
            if seat.member == claimant.was and not seat.guest:
                model.send(give_seat(seat.number, key))


@message_to_sitting
def let_computer_play(_: Model, sitting: Sitting, key: str) -> None:
    if sitting.circle.game:
        sitting.circle.game.play_for(key)


@message_to_sitting
def play_again(_: Model, sitting: Sitting) -> None:
    """A watcher only goes to the lobby."""
    circle = sitting.circle
    if circle.game and circle.session.doing == "results":
        (circle.to_lobby if circle.game.index is None else circle.rematch)()


@message_to_sitting
def judge_rolls(model: Model, sitting: Sitting, accept: bool) -> None:
    circle = sitting.circle
    (circle.accept if accept else circle.refuse)(circle.kept.current)
    if judgement := model.find(Judgement):
        model.close(judgement)


@message_to_sitting
def save_proof(model: Model, sitting: Sitting) -> None:
    if game := sitting.circle.game:
        model.do(Download(f"ludo-{short(game.log.id)}.json", to_text(write_proof(game.log))))


# Past games


@message_to_sitting
def open_league(model: Model, sitting: Sitting) -> None:
    model.open(League(sitting, model.surroundings.date_text))


@message_to_sitting
def ask_to_visit_game(model: Model, _: Sitting, game: str) -> None:
    leaving.ask_in_mid_game(model, _visit_game(game))


@message_to_sitting
def _visit_game(_: Model, sitting: Sitting, game: str) -> None:
    sitting.circle.resume(game)


def kept_match(circle: Circle, game: str) -> Match | None:
    """None if its log has gone."""
    if not (log := circle.log_of(game)):
        return None
    return match_of(circle, game, log.state.plan, log.state.plan.game(log.state.played))


@message_to_sitting
def review_table_game(model: Model, sitting: Sitting, game: str) -> None:
    if match := kept_match(sitting.circle, game):
        GAME_SHARED.run(model, match)


@message_to(Tidings)
def review_set_aside(model: Model, tidings: Tidings) -> None:
    circle, news = tidings.sitting.circle, tidings.news
    game, id = Game.from_record(news.record), f"{short(news.game)}-aside"
    if kept := circle.kept.archive.games.get(news.game):
        match = match_of(circle, news.game, kept.summary.plan, game)
        match.id = id
    else:
        players = {own[0]: Player(REMOTE) for own in game.holdings}
        match = SharedMatch(id, game, players, "", "", AGREED, 0)
    GAME_SHARED.run(model, match)
