"""A dare, and its answer, as a link. docs/storage.md describes the form."""

from typing import Any, NamedTuple

from ludo.app.matches.match import LONGEST_DARE, Match, SharedMatch
from ludo.app.matches.player import Player, against_computers, players_from_json
from ludo.engine.presets import preset_for, preset_name
from ludo.formats.errors import TooLongError
from ludo.formats.fields import field, short_list, short_text, without_defaults
from ludo.formats.link import read_link, write_link
from ludo.formats.record import Record, write_record
from ludo.formats.steps import steps_to_text
from ludo.game import Game


class DareTry(NamedTuple):
    """One person's finished game."""

    game: Game
    name: str = ""
    avatar: str = ""
    assisted: bool = False

    @staticmethod
    def of(match: Match) -> "DareTry":
        person = match.players[match.people[0]]
        return DareTry(match.game, person.name, person.avatar, match.assisted)

    def to_json(self) -> dict[str, Any]:
        who = {"name": self.name, "avatar": self.avatar, "assisted": self.assisted}
        steps = steps_to_text(self.game.record.steps)
        return without_defaults(who, DareTry._field_defaults) | {"steps": steps}


class Dare(NamedTuple):
    title: str
    players: dict[int, Player]
    """The rivals, and one person without a name."""
    tries: tuple[DareTry, ...]
    """The darer's and, in an answer, the friend's."""

    @staticmethod
    def of(match: Match) -> "Dare":
        return Dare(match.title, unnamed(match.players), (DareTry.of(match),))

    @property
    def person(self) -> int:
        return next(seat for seat, player in self.players.items() if player.is_person)

    @property
    def opening(self) -> Record:
        """All that decides the dice and, with the person's choices, the rivals' moves."""
        return self.tries[0].game.record._replace(steps=())

    @property
    def preset(self) -> str:
        return preset_name(self.opening.rules) or ""

    def answered(self, match: Match) -> "Dare":
        if not is_answer(self, match.game.record, match.players):
            raise ValueError("the game does not have the dare's dice and rivals")
        return self._replace(tries=(self.tries[0], DareTry.of(match)))

    def without_names(self) -> "Dare":
        return self._replace(title="", tries=tuple(each._replace(name="") for each in self.tries))

    def shown(self, index: int) -> Match:
        """One of its games, for looking at."""
        game, name, avatar, assisted = self.tries[index]
        players = self._seated(name, avatar)
        return SharedMatch("shared", game, players, self.preset, self.title, "seeded", 0, assisted)

    def _seated(self, name: str, avatar: str) -> dict[int, Player]:
        person = self.players[self.person]._replace(name=name, avatar=avatar)
        return self.players | {self.person: person}

    def new_match(self, me: Player) -> Match:
        """Its dice are a fixed seed's, so it counts for no record, rating or trophy."""
        opening, players = self.opening, self._seated(me.name, me.avatar)
        match = Match.begin(
            preset_for(opening.rules),
            players,
            name=self.preset,
            title=self.title,
            seed=opening.seed,
            holdings=opening.holdings,
        )
        if match.game.first != opening.first:
            match.usual_first = match.game.first
        match.game = Game.replayed(opening)
        match.dare = self._replace(tries=self.tries[:1]).to_link()
        return match

    def to_link(self) -> str:
        """The fragment, without its `#`. A dare leaves room for an answer as long as itself."""
        data = {
            "title": self.title,
            "players": [self.players[own[0]].to_json() for own in self.opening.holdings],
            "record": write_record(self.opening),
            "tries": [each.to_json() for each in self.tries],
        }
        fragment = write_link("dare", without_defaults(data, {"title": ""}))
        if len(fragment) > (longest := LONGEST_DARE * len(self.tries) // 2):
            raise TooLongError(f"the dare holds more than {longest} characters")
        return fragment


def read_dare(fragment: str) -> Dare:
    """Replays its games. Raises ValueError, or one of the kinds in ludo/formats/errors.py."""
    link = read_link(fragment)
    if not link or link.kind != "dare":
        raise ValueError("the link holds no dare")
    record = field(link.data, "record", dict)
    if not (tries := tuple(_read_try(each, record) for each in short_list(link.data, "tries", 2))):
        raise ValueError("the dare holds no game")
    opening = tries[0].game.record
    if opening.streams is None or opening.draws is not None:
        raise ValueError("the dice of a dare must come from a seed")
    players = players_from_json(link.data, opening.holdings)
    if not against_computers(players):
        raise ValueError("a dare is for one person against computers")
    dare = Dare(short_text(link.data, "title", ""), unnamed(players), tries)
    dare._replace(tries=tries[:1]).to_link()  # A save must have room for it.
    return dare


def _read_try(data: object, record: dict[str, Any]) -> DareTry:
    game = Game.from_record(record | {"steps": field(data, "steps", str)})
    if not game.over:
        raise ValueError("a game in the dare is not finished")
    name, avatar = short_text(data, "name", ""), short_text(data, "avatar", "")
    return DareTry(game, name, avatar, field(data, "assisted", bool, False))


def is_answer(dare: Dare, record: Record, players: dict[int, Player]) -> bool:
    """Whether a game has the dare's dice and rivals."""
    return record._replace(steps=()) == dare.opening and unnamed(players) == dare.players


def unnamed(players: dict[int, Player]) -> dict[int, Player]:
    return {seat: each._replace(name="", avatar="") for seat, each in players.items()}
