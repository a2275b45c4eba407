"""What colours, levels, rule sets and players are called."""

from typing import Final

from ludo.app.match import PERSON, Match
from ludo.app.text import isolated, later, listed, tr

_COLOURS: Final = (later("Cyan"), later("Red"), later("Green"), later("Yellow"))
LEVEL_NAMES: Final = {
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
    "master": later("Master"),
}
PRESET_NAMES: Final = {
    "duel": later("Duel"),
    "classic": later("Classic"),
    "popular": later("Popular"),
    "quick": later("Quick"),
    "teams": later("Teams"),
}
_PLACES: Final = (later("1st"), later("2nd"), later("3rd"), later("4th"))


def colour_name(seat: int) -> str:
    return tr(_COLOURS[seat])


def level_name(level: str) -> str:
    return tr(LEVEL_NAMES[level])


def place_name(index: int) -> str:
    return tr(_PLACES[index])


def rules_name(preset: str | None, title: str = "") -> str:
    if preset in PRESET_NAMES:
        return tr(PRESET_NAMES[preset])
    return isolated(title) if title else tr("House rules")


def is_you(match: Match, seat: int) -> bool:
    return seat == match.lone_person


def player_name(match: Match, seat: int) -> str:
    """For labels. Sentences need their own wording for the lone person: see `is_you`."""
    if name := match.players[seat].name:
        return isolated(name)
    return tr("You") if is_you(match, seat) else colour_name(seat)


def player_role(match: Match, seat: int) -> str:
    """What the name leaves out: a computer's level or a person's colour."""
    player = match.players[seat]
    if player.kind != PERSON:
        game = match.game
        helps_you = game.rules.teams and is_you(match, game.board.partner_of(seat))
        level = level_name(player.kind)
        return listed([tr("Partner"), level]) if helps_you else level
    return colour_name(seat) if player.name or is_you(match, seat) else tr("Person")
