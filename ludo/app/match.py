"""A game together with who plays it: what a save holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from time import time
from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.engine.board import HOME, SEATS
from ludo.engine.checks import whole_number
from ludo.engine.moves import Move
from ludo.engine.rules import PRESETS, Preset, first_to_roll
from ludo.formats.fields import field, one_of, short_text, versioned
from ludo.formats.record import RECORD_VERSION
from ludo.game import Decision, Game

SAVE_VERSION: Final = 1
PERSON: Final = "person"
DICE_SOURCES: Final = ("random", "seeded", "swapped", "own")
LATEST_START: Final = 2**37
"""In seconds since 1970: a date that any browser can still show."""


class Player(NamedTuple):
    kind: str
    """PERSON, or a computer's level."""
    name: str = ""

    @staticmethod
    def from_json(data: object, kinds: tuple[str, ...] = (PERSON, *LEVELS)) -> "Player":
        return Player(one_of(data, "kind", kinds), short_text(data, "name", ""))


class Tally(NamedTuple):
    home: int
    captures: int
    sixes: int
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
    """One of DICE_SOURCES. Only games with "random" dice reach the records."""
    started: int
    assisted: bool = False

    @staticmethod
    def begin(
        preset: Preset,
        players: dict[int, Player],
        *,
        name: str = "",
        title: str = "",
        seed: int | None = None,
        own_die: bool = False,
    ) -> "Match":
        seats = tuple(sorted(players))
        rules = replace(preset.rules, helping_hands=False) if own_die else preset.rules
        streams = None if own_die else SEATS
        game = Game(rules, seats, seed, first=first_to_roll(preset, seats), _streams=streams)
        dice = "own" if own_die else "random" if seed is None else "seeded"
        return Match(_new_id(), game, players, name, title, dice, int(time()))

    def rematch(self, seed: int | None = None) -> "Match":
        if self.dice == "own":
            return self._again(None, None, "own")
        return self._again(seed, SEATS, "random" if seed is None else "seeded")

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
        return self._again(self.game.seed, tuple(streams), "swapped")

    def _again(self, seed: int | None, streams: tuple[int, ...] | None, dice: str) -> "Match":
        old = self.game
        game = Game(old.rules, old.seats, seed, first=old.first, _streams=streams)
        return Match(_new_id(), game, self.players, self.preset, self.title, dice, int(time()))

    def is_person(self, seat: int) -> bool:
        return self.players[seat].kind == PERSON

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.players if self.is_person(seat)]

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
            home=self.game.position.tokens[seat].count(HOME),
            captures=sum(len(turn.move.captures) for turn in turns),
            sixes=sum(turn.roll == 6 for turn in turns),
            moves=sum(turn.move.start is not None for turn in turns),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "version": SAVE_VERSION,
            "id": self.id,
            "over": self.game.over,
            "preset": self.preset,
            "title": self.title,
            "dice": self.dice,
            "started": self.started,
            "assisted": self.assisted,
            "players": [self.players[seat]._asdict() for seat in self.game.seats],
            "record": self.game.to_record(),
        }

    @staticmethod
    def from_json(data: object) -> "Match":
        save = versioned(data, "the game", SAVE_VERSION)
        game = Game.from_record(versioned(save.get("record"), "its record", RECORD_VERSION))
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


def move_from(decision: Decision, start: int | None) -> Move | None:
    return next((move for move in decision.moves if move.start == start), None)


def capture_of(moves: Sequence[Move], seat: int, progress: int) -> Move | None:
    """The move that captures this token, if exactly one does."""
    captures = [move for move in moves if (seat, progress) in move.captures]
    return captures[0] if len(captures) == 1 else None


def _new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"
