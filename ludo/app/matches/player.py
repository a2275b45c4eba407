"""Who plays: a person here or elsewhere, one of the cast, or a bot."""

from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.matches.cast import CAST, LEVEL_RIVALS
from ludo.engine.checks import whole_number
from ludo.engine.head_start import LARGEST
from ludo.formats.fields import field, one_of, short_text, without_defaults
from ludo.formats.record import Holdings

PERSON: Final = "person"
REMOTE: Final = "remote"
"""A person who plays on another device."""
BOT: Final = "bot"
"""A user's own program, which `ludo --bot` runs."""
ROBOT: Final = "robot"
STAND_IN: Final = "normal"
"""The level that plays for a person who has handed over, or for a bot that is not running."""


class Player(NamedTuple):
    """Whoever makes the choices, for one colour or for several."""

    kind: str
    """PERSON, REMOTE, BOT, or a computer's level."""
    name: str = ""
    rival: str = ""
    """The character, where it is one that plays in a style of its own and not as its level."""
    avatar: str = ""
    """A person's face, where one was chosen."""
    head_start: int = 0
    """Its size, as in `ludo.engine.head_start`."""

    @staticmethod
    def computer(who: str) -> "Player":
        """For a level or a rival's id."""
        if who in LEVELS:
            return Player(who)
        level = CAST[who].level
        return Player(level, rival="" if LEVEL_RIVALS[level] == who else who)

    @property
    def is_person(self) -> bool:
        return self.kind in (PERSON, REMOTE)

    @property
    def is_computer(self) -> bool:
        """One of the game's own cast."""
        return self.kind in LEVELS

    @property
    def character(self) -> str:
        """A rival's id, ROBOT or PERSON."""
        return ROBOT if self.kind == BOT else self.rival or LEVEL_RIVALS.get(self.kind, PERSON)

    def to_json(self) -> dict[str, Any]:
        return without_defaults(self._asdict(), self._field_defaults)

    @staticmethod
    def from_json(
        data: object, kinds: tuple[str, ...] = (PERSON, REMOTE, BOT, *LEVELS)
    ) -> "Player":
        rival = one_of(data, "rival", CAST) if field(data, "rival", str, "") else ""
        name, avatar = short_text(data, "name", ""), short_text(data, "avatar", "")
        ahead = whole_number(field(data, "head_start", int, 0), "head_start", 0, LARGEST)
        return Player(one_of(data, "kind", kinds), name, rival, avatar, ahead)


def players_from_json(data: object, holdings: Holdings) -> dict[int, Player]:
    players = field(data, "players", list)
    if len(players) != len(holdings):
        raise ValueError("the players do not match the seats")
    numbers = (own[0] for own in holdings)
    return dict(sorted(zip(numbers, map(Player.from_json, players), strict=True)))


def against_computers(players: dict[int, Player]) -> bool:
    """Whether one person plays against nobody but the cast, whose strength is known."""
    others = [player.kind for player in players.values() if not player.is_computer]
    return others == [PERSON] and len(players) > 1
