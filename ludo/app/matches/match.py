"""A game together with who plays it: what a save holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import SystemRandom
from time import time
from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.matches.cast import CAST, LEVEL_RIVALS
from ludo.engine.checks import whole_number
from ludo.engine.games import PRESETS, Preset
from ludo.engine.moves import Move
from ludo.engine.presets import first_to_roll, preset_for
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import field, one_of, short_text, without_defaults
from ludo.formats.record import write_record
from ludo.game import Game

PERSON: Final = "person"
STAND_IN: Final = "normal"
"""The level that plays a seat which a person has handed over."""
LADDER: Final = "ladder"
DICE_SOURCES: Final = ("random", "seeded", "swapped", "own")
AGREED: Final = "agreed"
"""The dice of a game between devices, which its room keeps and the vault never sees."""
FIRST_ROLLERS: Final = ("usual", "random", "loser")
SAVE_DEFAULTS: Final = {
    "preset": "",
    "title": "",
    "dice": "random",
    "assisted": False,
    "usual_first": None,
    "handed_over": [],
    "event": "",
}
LATEST_START: Final = 2**37
"""In seconds since 1970: a date that any browser can still show."""


class Player(NamedTuple):
    kind: str
    """PERSON, or a computer's level."""
    name: str = ""
    rival: str = ""
    """The character, where it is one that plays in a style of its own and not as its level."""

    @staticmethod
    def computer(who: str) -> "Player":
        """For a level or a rival's id."""
        if who in LEVELS:
            return Player(who)
        level = CAST[who].level
        return Player(level, rival="" if LEVEL_RIVALS[level] == who else who)

    @property
    def character(self) -> str:
        """A rival's id, or PERSON."""
        return self.rival or LEVEL_RIVALS.get(self.kind, PERSON)

    def to_json(self) -> dict[str, Any]:
        return without_defaults(self._asdict(), {"name": "", "rival": ""})

    @staticmethod
    def from_json(data: object, kinds: tuple[str, ...] = (PERSON, *LEVELS)) -> "Player":
        rival = one_of(data, "rival", CAST) if field(data, "rival", str, "") else ""
        return Player(one_of(data, "kind", kinds), short_text(data, "name", ""), rival)


class Tally(NamedTuple):
    home: int
    captures: int
    sixes: int
    """How often a die showed its highest face."""
    moves: int


@dataclass(slots=True)
class Match:
    id: str
    game: Game
    players: dict[int, Player]
    preset: str
    """A preset's name, or "" for house rules."""
    title: str
    """The name that a family gave to its house rules."""
    dice: str
    """One of DICE_SOURCES, or AGREED. Only games with "random" dice reach the records."""
    started: int
    assisted: bool = False
    usual_first: int | None = None
    """The seat that would usually roll first, where another one did."""
    handed_over: tuple[int, ...] = ()
    """The people's seats that a computer plays for the moment."""
    event: str = ""
    """LADDER, or the date of a daily game."""

    @staticmethod
    def begin(
        preset: Preset,
        players: dict[int, Player],
        *,
        name: str = "",
        title: str = "",
        seed: int | None = None,
        own_die: bool = False,
        first_roller: str = "usual",
        last_loser: int | None = None,
    ) -> "Match":
        seats = tuple(sorted(players))
        rules = replace(preset.rules, helping_hands=False) if own_die else preset.rules
        usual = first_to_roll(preset, seats)
        first = _first_seat(first_roller, seats, usual, seed, last_loser)
        game = Game(rules, seats, seed, first=first, _streams=None if own_die else "own")
        dice = "own" if own_die else "random" if seed is None else "seeded"
        usual_first = None if first == usual else usual
        return Match(_new_id(), game, players, name, title, dice, int(time()), False, usual_first)

    def rematch(self, seed: int | None = None, first_roller: str = "usual") -> "Match":
        """A daily game is played again as it was, so that it never turns into a rated one."""
        game, own_die = self.game, self.dice == "own"
        if self.event not in ("", LADDER):
            seed, first_roller = game.seed, "usual"
        usual = game.first if self.usual_first is None else self.usual_first
        again = Match.begin(
            preset_for(game.rules)._replace(home_seat=usual),
            self.players,
            name=self.preset,
            title=self.title,
            seed=seed,
            own_die=own_die,
            first_roller=first_roller,
            last_loser=self.loser,
        )
        return replace(again, event=self.event)

    @property
    def own_winners(self) -> list[int]:
        """The winners, but for the people in whose place a computer played."""
        return [seat for seat in self.game.winners if seat not in self.handed_over]

    @property
    def loser(self) -> int | None:
        """The seat in last place, once the game is over."""
        game = self.game
        return game.engine.standings(game.position)[-1] if game.over else None

    def swap_partner(self) -> int | None:
        """The computer whose dice a lone person may try: the best placed of the rivals."""
        person, game = self.lone_person, self.game
        if person is None or game.streams is None:
            return None
        rivals = game.engine.rivals[person]
        return next(seat for seat in game.engine.standings(game.position) if seat in rivals)

    def with_swapped_dice(self) -> "Match":
        person, rival = self.lone_person, self.swap_partner()
        if person is None or rival is None or self.game.streams is None:
            raise ValueError("only one person against computers can swap dice")
        streams = list(self.game.streams)
        streams[person], streams[rival] = streams[rival], streams[person]
        game = Game.replayed(self.game.record._replace(streams=tuple(streams), steps=()))
        fresh = replace(self, id=_new_id(), started=int(time()), assisted=False, handed_over=())
        return replace(fresh, game=game, dice="swapped", event="")

    def is_person(self, seat: int) -> bool:
        return self.players[seat].kind == PERSON

    def computer_for(self, seat: int) -> str | None:
        """The level or rival that picks this seat's moves now, or None if a person does."""
        player = self.players[seat]
        if player.kind != PERSON:
            return player.rival or player.kind
        return STAND_IN if seat in self.handed_over else None

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.players if self.is_person(seat)]

    @property
    def people_here(self) -> list[int]:
        """Those who play on this device."""
        return self.people

    @property
    def lone_person(self) -> int | None:
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def strongest_level(self) -> str | None:
        levels = [player.kind for player in self.players.values() if player.kind != PERSON]
        return max(levels, key=LEVELS.index, default=None)

    @property
    def counts_for_records(self) -> bool:
        return self.lone_person is not None and self.dice == "random"

    def tally(self, seat: int) -> Tally:
        turns = [turn for turn in self.game.turns if turn.before.turn == seat]
        return Tally(
            home=self.game.engine.tokens_home(self.game.position.tokens[seat]),
            captures=sum(len(turn.move.captures) for turn in turns),
            sixes=sum(turn.faces.count(self.game.engine.dice.highest) for turn in turns),
            moves=sum(turn.move.start is not None for turn in turns),
        )

    def to_json(self) -> dict[str, Any]:
        save = {
            "id": self.id,
            "over": self.game.over,
            "preset": self.preset,
            "title": self.title,
            "dice": self.dice,
            "started": self.started,
            "assisted": self.assisted,
            "usual_first": self.usual_first,
            "handed_over": list(self.handed_over),
            "event": self.event,
            "players": [self.players[seat].to_json() for seat in self.game.seats],
            "record": write_record(self.game.record),
        }
        return write_document("game", save, SAVE_DEFAULTS)

    @staticmethod
    def from_json(data: object) -> "Match":
        save = read_document("game", data, SAVE_DEFAULTS)
        game = Game.from_record(save.get("record"))
        if save["usual_first"] is not None and field(save, "usual_first", int) not in game.seats:
            raise ValueError("usual_first is not a seat that plays")
        dice = one_of(save, "dice", DICE_SOURCES)
        if (dice == "own") != (game.streams is None):
            raise ValueError("the kind of dice does not match the record")
        if field(save, "over", bool) != game.over:
            raise ValueError("the moves do not lead to the stated result")
        return Match(
            short_text(save, "id"),
            game,
            players_from_json(save, game.seats),
            one_of(save, "preset", ("", *PRESETS)),
            short_text(save, "title"),
            dice,
            whole_number(save.get("started"), "started", 0, LATEST_START),
            field(save, "assisted", bool),
            save["usual_first"],
            tuple(seat for seat in game.seats if seat in field(save, "handed_over", list)),
            short_text(save, "event"),
        )


class SharedMatch(Match):
    """Somebody else's game, in which nobody is "you" and nothing counts for the records."""

    @property
    def lone_person(self) -> None:
        return None


def players_from_json(data: object, seats: tuple[int, ...]) -> dict[int, Player]:
    players = field(data, "players", list)
    if len(players) != len(seats):
        raise ValueError("the players do not match the seats")
    return dict(zip(seats, map(Player.from_json, players), strict=True))


def by_token(moves: Sequence[Move]) -> list[list[Move]]:
    """The moves of each token that has one. With two dice, a token may have several."""
    return [list(own) for _, own in groupby(moves, lambda move: move.start)]


def capture_of(moves: Sequence[Move], seat: int, progress: int) -> Move | None:
    """The move that captures this token, if exactly one does."""
    captures = [move for move in moves if (seat, progress) in move.captures]
    return captures[0] if len(captures) == 1 else None


def _first_seat(
    first_roller: str, seats: tuple[int, ...], usual: int, seed: int | None, loser: int | None
) -> int:
    if first_roller == "random":
        # A fixed seed decides this too, so that it still gives one game.
        return SystemRandom().choice(seats) if seed is None else seats[seed % len(seats)]
    return loser if first_roller == "loser" and loser in seats else usual


def _new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"
