"""What the people at a table are called, and their games as the rest of the page knows games."""

from collections.abc import Iterable

from ludo.app.games.names import computer_name
from ludo.app.matches.avatars import AVATARS
from ludo.app.matches.match import AGREED, Match
from ludo.app.matches.player import PERSON, REMOTE, Player
from ludo.app.words.text import isolated, listed, tr
from ludo.game import Game
from ludo.online.circle import Circle
from ludo.online.game.plan import Plan, Seat
from ludo.online.table.league import GameSummary, short


def avatar_of(circle: Circle, key: str) -> str:
    profile = circle.kept.roster.profiles.get(key)
    return profile.avatar if profile else ""


def avatar_name(avatar: str) -> str:
    """Whoever types no name goes by this."""
    return tr(AVATARS[avatar]) if avatar in AVATARS else tr("Friend")


def _plain_name(circle: Circle, key: str, fallback: str = "") -> str:
    profile = circle.kept.roster.profiles.get(key)
    return (profile.name if profile else fallback).strip() or avatar_name(avatar_of(circle, key))


def name_of(circle: Circle, key: str) -> str:
    return isolated(_plain_name(circle, key))


def names_of(circle: Circle, keys: Iterable[str]) -> str:
    return listed(name_of(circle, key) for key in keys)


def players_of(circle: Circle, seats: Iterable[Seat]) -> dict[int, Player]:
    def player(seat: Seat) -> Player:
        if not seat.member:
            return Player(seat.level)
        name = seat.name.strip() if seat.guest else _plain_name(circle, seat.member, seat.name)
        kind = PERSON if seat.member == circle.key else REMOTE
        avatar = "" if seat.guest else avatar_of(circle, seat.member)
        return Player(kind, name or tr("Guest"), avatar=avatar)

    return {seat.number: player(seat)._replace(head_start=seat.head_start) for seat in seats}


def seat_name(circle: Circle, seats: Iterable[Seat], number: int) -> str:
    players = players_of(circle, seats)
    return isolated(name) if (name := players[number].name) else computer_name(players, number)


def match_of(circle: Circle, id: str, plan: Plan, game: Game) -> Match:
    players, (_, preset, title) = players_of(circle, plan.seats), plan.chosen
    return Match(short(id), game, players, preset, title, AGREED, plan.time)


def winners_line(circle: Circle, plan: Plan, seats: Iterable[int]) -> str:
    return tr("Winner: {names}", names=listed(seat_name(circle, plan.seats, n) for n in seats))


def outcome(circle: Circle, game: GameSummary) -> str:
    if game.verdict in ("counted", "friendly"):
        return winners_line(circle, game.plan, game.ahead)
    names = listed(seat_name(circle, game.plan.seats, number) for number in game.ahead)
    return tr("Unfinished. Ahead: {names}", names=names)
