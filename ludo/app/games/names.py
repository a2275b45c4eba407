"""What colours, levels, rule sets and players are called."""

from collections.abc import Iterable, Sequence
from typing import Final

from ludo.app.games.look import Offer
from ludo.app.games.registry import offer_of
from ludo.app.matches.avatars import avatars_at, character_of
from ludo.app.matches.cast import LOOKS, rival_name, troupe
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, ROBOT, Player
from ludo.app.matches.rule_sets import CUSTOM
from ludo.app.words.text import isolated, later, listed, tr
from ludo.engine.games import PRESETS

_COLOURS: Final = (
    later("Cyan"),
    later("Red"),
    later("Green"),
    later("Yellow"),
    later("Purple"),
    later("Orange"),
)
LEVEL_NAMES: Final = {
    "easy": later("Easy"),
    "normal": later("Normal"),
    "hard": later("Hard"),
    "master": later("Master"),
}
_HOUSE_RULES: Final = Offer(later("Custom"), later("The house rules that you chose."), 0)
_PLACES: Final = (
    later("1st"),
    later("2nd"),
    later("3rd"),
    later("4th"),
    later("5th"),
    later("6th"),
)


def colour_name(seat: int) -> str:
    return tr(_COLOURS[seat])


def level_name(level: str) -> str:
    return tr(LEVEL_NAMES[level])


def place_name(index: int) -> str:
    return tr(_PLACES[index])


def offers() -> dict[str, Offer]:
    """Every choice of rules."""
    return {preset: offer_of(preset) for preset in PRESETS} | {CUSTOM: _HOUSE_RULES}


def rules_name(preset: str | None, title: str = "") -> str:
    if preset in PRESETS:
        return tr(offer_of(preset).name)
    return isolated(title) if title else tr("House rules")


def game_name(match: Match) -> str:
    both = [tr("Two colours each")] * match.game.rules.two_colours
    return listed([rules_name(match.preset, match.title), *both])


def is_you(match: Match, seat: int) -> bool:
    return match.holder(seat) == match.lone_person


def colour_names(seats: Iterable[int]) -> str:
    """One player's. With a comma they would read as two players."""
    return "-".join(map(colour_name, seats))


def player_name(match: Match, seat: int) -> str:
    """For labels. Sentences need their own wording for the lone person: see `is_you`."""
    player, own = match.player_at(seat), match.colours(seat)
    if name := player.name:
        shared = sum(each.name == name for each in match.players.values()) > 1
        return f"{isolated(name)} ({colour_names(own)})" if shared else isolated(name)
    if player.is_computer:
        return computer_name(match.players, own[0])
    return tr("You") if is_you(match, seat) else colour_names(own)


def guise(players: dict[int, Player], seat: int) -> tuple[str, int]:
    """Whom a computer appears as, and how many of that litter sit before it.

    Those that play as one level take its characters in turn, but for any that sits there itself.
    """
    player = players[seat]
    place = [each for each in players if players[each].character == player.character].index(seat)
    if player.rival:
        return player.rival, place
    present = {each.rival for each in players.values()}
    free = [each for each in troupe(player.kind) if each not in present]
    return (free[place], 0) if place < len(free) else (free[0], place - len(free) + 1)


def computer_name(players: dict[int, Player], seat: int) -> str:
    return rival_name(*guise(players, seat))


def name_at(players: dict[int, Player], own: Sequence[int]) -> str:
    """Of whoever holds these colours, before the game has begun."""
    player = players[own[0]]
    if player.is_computer:
        return computer_name(players, own[0])
    is_alone = sum(each.is_person for each in players.values()) == 1
    return isolated(player.name) if player.name else tr("You") if is_alone else colour_names(own)


def speaker(match: Match, seat: int) -> str:
    """The rival whose remarks a computer makes."""
    return guise(match.players, match.holder(seat))[0]


def likeness(match: Match, seat: int) -> str:
    """The portrait of whoever plays this seat now."""
    return ROBOT if seat in match.handed_over else portrait_at(match.players, match.holder(seat))


def portrait_at(players: dict[int, Player], seat: int) -> str:
    if players[seat].is_person:
        return character_of(avatars_at(players)[seat])
    if not players[seat].is_computer:
        return ROBOT
    character, place = guise(players, seat)
    looks = LOOKS.get(character, (character,))
    return looks[place % len(looks)]


def seat_note(match: Match, seat: int) -> str:
    """What a name leaves out and the others at the table need to know."""
    player, game = match.player_at(seat), match.game
    if player.kind == BOT:
        # Translators: under the name of a player that is a user's own program.
        return tr("Bot")
    if player.is_computer and game.engine.partners and is_you(match, game.board.partner_of(seat)):
        return tr("Partner")
    return tr("Computer plays") if seat in match.handed_over else ""


def player_role(match: Match, seat: int) -> str:
    """The seat's note, or else a computer's level or a person's colour."""
    player = match.player_at(seat)
    if note := seat_note(match, seat):
        return note
    if player.is_computer:
        return "" if player.rival else level_name(player.kind)
    return colour_name(seat) if player.name or is_you(match, seat) else ""
