"""A game together with who plays it: what a save holds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from random import SystemRandom
from time import time
from typing import Any, Final, Literal, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.matches.player import (
    BOT,
    PERSON,
    REMOTE,
    STAND_IN,
    Player,
    against_computers,
    players_from_json,
)
from ludo.engine.checks import whole_number
from ludo.engine.games import PRESETS, Preset
from ludo.engine.presets import default_seats, first_to_roll, preset_for
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import field, one_of, short_text
from ludo.formats.record import Holdings, write_record
from ludo.formats.start import head_start
from ludo.game import Game

LADDER: Final = "ladder"
DICE_SOURCES: Final = ("random", "seeded", "swapped", "own")
AGREED: Final = "agreed"
"""The dice of a game between devices, which the vault sees only once it is over."""
FIRST_ROLLERS: Final = ("usual", "random", "loser")
SAVE_DEFAULTS: Final = {
    "preset": "",
    "title": "",
    "dice": "random",
    "assisted": False,
    "usual_first": None,
    "handed_over": [],
    "event": "",
    "dare": "",
}
LATEST_START: Final = 2**37
"""In seconds since 1970: a date that any browser can still show."""
LONGEST_DARE: Final = 4000


class Tally(NamedTuple):
    home: int
    captures: int
    sixes: int
    """How often a die showed its highest face."""
    moves: int


@dataclass(slots=True)
class Match:
    """A seat is a colour. A player holds one or more, and goes by the number of the first."""

    id: str
    game: Game
    players: dict[int, Player]
    """One for each of the game's holdings, by number. For a colour, ask `player_at`."""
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
    dare: str = ""
    """The fragment of the dare that this game answers."""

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
        holdings: Holdings | None = None,
    ) -> "Match":
        seats = tuple(sorted(chain(*holdings) if holdings else players))
        if preset.rules.two_colours:
            seats = default_seats(preset)
        rules = replace(preset.rules, helping_hands=False) if own_die else preset.rules
        usual = first_to_roll(preset, seats)
        first = _first_seat(first_roller, seats, usual, seed, last_loser)
        streams: Literal["own"] | None = None if own_die else "own"
        game = Game(rules, seats, seed, first=first, holdings=holdings, _streams=streams)
        held = ((seat, players[own[0]]) for own in game.holdings for seat in own)
        if start := head_start(game.engine, game.position, {s: p.head_start for s, p in held}):
            game = Game.replayed(game.record._replace(start=start))
        dice = "own" if own_die else "random" if seed is None else "seeded"
        usual_first = None if game.first == usual else usual
        return Match(_new_id(), game, players, name, title, dice, int(time()), False, usual_first)

    def rematch(self, seed: int | None = None, first_roller: str = "usual") -> "Match":
        """A daily game is played again as it was, so that it never turns into a rated one."""
        game, own_die = self.game, self.dice == "own"
        if self.event not in ("", LADDER):
            seed, first_roller = game.seed, "usual"
        usual = game.first if self.usual_first is None else self.usual_first
        if self.began_midway:  # The position says whose turn it is.
            usual, first_roller = game.first, "usual"
        again = Match.begin(
            preset_for(game.rules)._replace(home_seat=usual),
            self.players,
            name=self.preset,
            title=self.title,
            seed=seed,
            own_die=own_die,
            first_roller=first_roller,
            last_loser=self.loser,
            holdings=game.holdings,
        )
        if self.began_midway:
            again.game = Game.replayed(again.game.record._replace(start=game.start))
        return replace(again, event=self.event)

    def colours(self, seat: int) -> tuple[int, ...]:
        """All the seats of the player who holds this one."""
        return next(own for own in self.game.holdings if seat in own)

    def holder(self, seat: int) -> int:
        return self.colours(seat)[0]

    def player_at(self, seat: int) -> Player:
        return self.players[self.holder(seat)]

    def seats_of(self, players: Iterable[int]) -> list[int]:
        return [seat for player in players for seat in self.colours(player)]

    @property
    def winners(self) -> list[int]:
        return holders(self.game.holdings, self.game.winners)

    @property
    def own_winners(self) -> list[int]:
        """The winners, but for the people in whose place a computer played."""
        return [player for player in self.winners if player not in self.handed_over]

    @property
    def standings(self) -> list[int]:
        """The players from first to last, each in the place of their best colour."""
        game = self.game
        return holders(game.holdings, game.engine.standings(game.position))

    @property
    def loser(self) -> int | None:
        """The player in last place, once the game is over."""
        return self.standings[-1] if self.game.over else None

    def swap_partner(self) -> int | None:
        """The computer whose dice a lone person may try: the best placed of the rivals."""
        person, game = self.lone_person, self.game
        if person is None or game.streams is None or self.dice == AGREED:
            return None
        rivals, count = game.engine.rivals[person], len(self.colours(person))
        equals = (each for each in self.standings if len(self.colours(each)) == count)
        return next((each for each in equals if each in rivals), None)

    def with_swapped_dice(self) -> "Match":
        """A daily game keeps its date, so that its rematch is the daily game again."""
        person, rival = self.lone_person, self.swap_partner()
        if person is None or rival is None or self.game.streams is None:
            raise ValueError("only one person against computers can swap dice")
        streams = list(self.game.streams)
        for mine, theirs in zip(self.colours(person), self.colours(rival), strict=True):
            streams[mine], streams[theirs] = streams[theirs], streams[mine]
        game = Game.replayed(self.game.record._replace(streams=tuple(streams), steps=()))
        fresh = replace(self, id=_new_id(), started=int(time()), assisted=False, handed_over=())
        event = "" if self.event == LADDER else self.event
        return replace(fresh, game=game, dice="swapped", event=event, dare="")

    def is_person(self, seat: int) -> bool:
        return self.player_at(seat).is_person

    def computer_for(self, seat: int) -> str | None:
        """The level, rival or BOT that picks this seat's moves now, or None if a person does."""
        player = self.player_at(seat)
        if not player.is_person:
            return player.rival or player.kind
        return STAND_IN if seat in self.handed_over else None

    def of_kind(self, *kinds: str) -> list[int]:
        return [number for number, player in self.players.items() if player.kind in kinds]

    @property
    def people(self) -> list[int]:
        return self.of_kind(PERSON, REMOTE)

    @property
    def people_here(self) -> list[int]:
        """Those who play on this device."""
        return self.of_kind(PERSON)

    @property
    def lone_person(self) -> int | None:
        people = self.people_here
        return people[0] if len(people) == 1 else None

    @property
    def reviewed_seats(self) -> list[int]:
        """Those whose choices a review is about."""
        return self.seats_of(self.people or self.of_kind(BOT))

    @property
    def strongest_level(self) -> str | None:
        levels = [player.kind for player in self.players.values() if player.is_computer]
        return max(levels, key=LEVELS.index, default=None)

    @property
    def head_starts(self) -> dict[int, int]:
        """Their sizes, by the players who have one."""
        return {number: each.head_start for number, each in self.players.items() if each.head_start}

    @property
    def began_midway(self) -> bool:
        """At a position that was handed in. A head start is a position too."""
        return self.game.start is not None and not self.head_starts

    @property
    def is_ordinary(self) -> bool:
        """A whole game with the usual random dice."""
        return self.dice == "random" and self.game.start is None

    @property
    def counts_for_records(self) -> bool:
        alone = self.lone_person is not None and against_computers(self.players)
        return alone and self.is_ordinary

    def tally(self, player: int) -> Tally:
        game, own = self.game, self.colours(player)
        turns = [turn for turn in game.turns if turn.before.turn in own]
        return Tally(
            home=sum(game.engine.tokens_home(game.position.tokens[seat]) for seat in own),
            captures=sum(len(turn.move.captures) for turn in turns),
            sixes=sum(turn.faces.count(self.game.engine.dice.highest) for turn in turns),
            moves=sum(turn.move.start is not None for turn in turns),
        )

    def players_to_json(self, *, named: bool = True) -> list[dict[str, Any]]:
        players = (self.players[own[0]] for own in self.game.holdings)
        return [(each if named else each._replace(name="")).to_json() for each in players]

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
            "dare": self.dare,
            "players": self.players_to_json(),
            "record": write_record(self.game.record),
        }
        return write_document("game", save, SAVE_DEFAULTS)

    @staticmethod
    def from_json(data: object) -> "Match":
        save = read_document("game", data, SAVE_DEFAULTS)
        game = Game.from_record(save.get("record"))
        if save["usual_first"] is not None and field(save, "usual_first", int) not in game.seats:
            raise ValueError("usual_first is not a seat that plays")
        dice = one_of(save, "dice", (*DICE_SOURCES, AGREED))
        if (dice == "own") != (game.streams is None):
            raise ValueError("the kind of dice does not match the record")
        if field(save, "over", bool) != game.over:
            raise ValueError("the moves do not lead to the stated result")
        if len(field(save, "dare", str)) > LONGEST_DARE:
            raise ValueError(f"dare is longer than {LONGEST_DARE} characters")
        handed_over = field(save, "handed_over", list)
        return Match(
            short_text(save, "id"),
            game,
            players_from_json(save, game.holdings),
            one_of(save, "preset", ("", *PRESETS)),
            short_text(save, "title"),
            dice,
            whole_number(save.get("started"), "started", 0, LATEST_START),
            field(save, "assisted", bool),
            save["usual_first"],
            tuple(seat for own in game.holdings if own[0] in handed_over for seat in own),
            short_text(save, "event"),
            save["dare"],
        )


class SharedMatch(Match):
    """Somebody else's game, in which nobody is "you" and nothing counts for the records."""

    @property
    def lone_person(self) -> None:
        return None


def holders(holdings: Holdings, seats: Iterable[int]) -> list[int]:
    """The players who hold these seats, each once."""
    return list(dict.fromkeys(own[0] for seat in seats for own in holdings if seat in own))


def _first_seat(
    first_roller: str, seats: tuple[int, ...], usual: int, seed: int | None, loser: int | None
) -> int:
    if first_roller == "random":
        # A fixed seed decides this too, so that it still gives one game.
        return SystemRandom().choice(seats) if seed is None else seats[seed % len(seats)]
    return loser if first_roller == "loser" and loser in seats else usual


def _new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"
