"""House rules and finished games as links. Opening one stores nothing."""

from ludo.app.matches.match import Match, SharedMatch
from ludo.app.matches.player import PERSON, REMOTE, players_from_json
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.words.text import tr
from ludo.engine.presets import preset_name
from ludo.formats.errors import CutShortError, TooLongError, TooNewError
from ludo.formats.fields import field, short_text, without_defaults
from ludo.formats.link import Link, read_link, write_link
from ludo.formats.record import write_record
from ludo.game import Game


class LinkError(ValueError):
    """Its message is for the player, in their language; its `__cause__` is for the console."""


def rules_link(rule_set: RuleSet) -> str:
    """The fragment, without its `#`."""
    return write_link("house", rule_set.to_json())


def game_link(match: Match, *, named: bool = True) -> str:
    """The fragment, without its `#`. Raises LinkError if the game is too long."""
    data = {
        "title": match.title if named else "",
        "players": [
            # Whose device it was means nothing to the reader, and faces would lengthen the link.
            {key: value for key, value in each.items() if key != "avatar"}
            | ({"kind": PERSON} if each["kind"] == REMOTE else {})
            for each in match.players_to_json(named=named)
        ],
        "record": write_record(match.game.record),
    }
    try:
        return write_link("game", without_defaults(data, {"title": ""}))
    except TooLongError as error:
        raise LinkError(cause_of(error)) from error


def open_link(fragment: str) -> RuleSet | SharedMatch | Link | None:
    """None if the fragment holds no link of ours. Raises LinkError if it holds a broken one.
    A dare is only unpacked, and left to its feature."""
    try:
        if not (link := read_link(fragment)) or link.kind == "dare":
            return link
        return _game(link.data) if link.kind == "game" else RuleSet.from_json(link.data)
    except ValueError as error:
        raise LinkError(cause_of(error)) from error


def _game(data: object) -> SharedMatch:
    game = Game.from_record(field(data, "record", dict))
    if not game.over:
        raise ValueError("the game in the link is not finished")
    players, title = players_from_json(data, game.holdings), short_text(data, "title", "")
    dice = "own" if game.streams is None else "seeded"
    return SharedMatch("shared", game, players, preset_name(game.rules) or "", title, dice, 0)


def cause_of(error: ValueError) -> str:
    match error:
        case CutShortError():
            return tr("The end of the link is missing. Ask for the whole link.")
        case TooNewError():
            return tr("The link comes from a newer version of the game.")
        case TooLongError():
            return tr("This game is too long for a link.")
    return tr("The link is damaged.")
