"""What the game remembers of a person's wishes, and the table that they lead to."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.matches.avatars import FIRST_AVATAR
from ludo.app.matches.cast import CAST, LEVEL_RIVALS
from ludo.app.matches.match import FIRST_ROLLERS, Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import CUSTOM, RuleSet
from ludo.app.matches.seating import (
    COMPUTER,
    MOST_BENCHED,
    NOBODY,
    Sitter,
    Table,
    absent,
    joined,
    reseat,
    seated,
    sitters,
)
from ludo.app.words.text import LANGUAGES, later, tr
from ludo.engine.board import MOST_SEATS
from ludo.engine.checks import whole_number
from ludo.engine.games import PRESETS, Preset, board_for
from ludo.engine.presets import default_seats, preset_named
from ludo.engine.rules import Rules
from ludo.formats.documents import read_document, write_document
from ludo.formats.errors import TooNewError
from ludo.formats.fields import NAME_LENGTH, field, one_of, short_list, short_text

SPEEDS: Final = ("slow", "normal", "fast", "instant")
THEMES: Final = ("auto", "light", "dark")
SKINS: Final = {"wood": later("Wood"), "paper": later("Paper"), "night": later("Night")}
"""Each is a file in web/skins/."""
DICE: Final = ("plain", "ivory", "marble", "starry", "gold")
LOUDEST: Final = 10
MOST_MUTED: Final = 50
MOST_RULE_SETS: Final = 20
_MOST_MERGED_RULE_SETS: Final = 2 * MOST_RULE_SETS
"""Tabs that each had room for one more set may pass the limit together."""

STYLED_RIVALS: Final = tuple(rival for rival in CAST if rival not in LEVEL_RIVALS.values())
SEAT_KINDS: Final = (PERSON, COMPUTER, *LEVELS, *STYLED_RIVALS, NOBODY)

DUEL_TABLE: Final = (Player(PERSON), Player(NOBODY), Player(COMPUTER), Player(NOBODY))
FULL_TABLE: Final = (Player(COMPUTER), Player(PERSON), Player(COMPUTER), Player(COMPUTER))
_TWO_PLACES: Final = (3, 1, 0, 2)
"""With two colours each, where each seat is kept: the players are an ordinary table for two."""


class SeatChange(NamedTuple):
    table_field: str
    seat: int
    part: str
    value: str | int


class Settings(NamedTuple):
    """Stored settings leave defaults out, so changing one here needs a migration."""

    speed: str = "normal"
    sound: bool = True
    volume: int = 8
    theme: str = "auto"
    skin: str = "wood"
    die: str = "plain"
    chatter: bool = True
    tabletop: bool = False
    """The screen lies flat between the players."""
    language: str = "auto"
    auto_roll: bool = False
    danger: bool = False
    tour_offered: bool = False
    install_offered: bool = False
    own_die: bool = False
    first_roller: str = "usual"
    rules: str = "duel"
    level: str = "normal"
    duel_table: Table = DUEL_TABLE
    full_table: Table = FULL_TABLE
    """It has a place for each arm, so its length chooses the board."""
    bench: tuple[Sitter, ...] = ()
    """Those for whom a smaller table had no room. They come back when it grows."""
    custom: RuleSet = RuleSet("", Rules())
    """The house rules that `rules == CUSTOM` selects."""
    rule_sets: tuple[RuleSet, ...] = ()
    notify: bool = False
    muted: tuple[str, ...] = ()
    """The keys of the members, at any table, whose banter is not wanted."""
    easy_to_see: bool | None = None
    """None follows the device's contrast setting."""
    name: str = ""
    avatar: str = ""
    """With the name, who I am at every table. My seat at the two above holds neither."""
    two_colours: bool = False
    """For the presets that offer it. House rules have it as an option of their own."""

    @property
    def preset(self) -> Preset:
        if self.rules == CUSTOM:
            return self.custom.preset
        return preset_named(self.rules, self.two_colours)

    def with_two_colours(self, on: bool) -> "Settings":
        if self.rules != CUSTOM:
            return self._replace(two_colours=on)
        rules = replace(self.custom.rules, two_colours=on)
        return self._replace(custom=self.custom._replace(rules=rules))

    @property
    def at_duel_table(self) -> bool:
        return self.preset.seat_counts == (2,)

    @property
    def table(self) -> Table:
        """Who sits where under the chosen rules; in teams a computer fills each empty seat."""
        if self.at_duel_table:
            return self.duel_table
        if self.preset.rules.two_colours:
            return tuple(map(self._fitted().full_table.__getitem__, _TWO_PLACES))
        if self.preset.rules.teams:
            return tuple(Player(COMPUTER) if p.kind == NOBODY else p for p in self.full_table)
        return self._fitted().full_table

    def _fitted(self) -> "Settings":
        """A game may lack the larger board. The larger table is kept until a seat is changed."""
        if self.preset.rules.two_colours:
            return self._replace(rules="classic", two_colours=False).seating(2)
        too_large = len(self.full_table) > self.preset.seat_counts[-1]
        return self.seating(self.preset.seat_counts[-1]) if too_large else self

    @property
    def table_field(self) -> str:
        return "duel_table" if self.at_duel_table else "full_table"

    def reseated(self, changes: Iterable[SeatChange]) -> "Settings":
        tables: dict[str, Any] = {}
        for name, seat, part, value in changes:
            if name == "full_table" and name not in tables:
                fitted = self._fitted()
                tables |= {name: fitted.full_table, "bench": fitted.bench}
            table = list(tables.get(name, getattr(self, name)))
            if seat < len(table):  # Another tab may have chosen a smaller table.
                is_moved = name == "full_table" and self.preset.rules.two_colours
                place = _TWO_PLACES[seat] if is_moved else seat
                table[place] = table[place]._replace(**{part: value})
            tables[name] = tuple(table)
        return self._replace(**tables)

    def seating(self, count: int) -> "Settings":
        """With so many colours in play, if the chosen rules allow that."""
        if self.at_duel_table or count not in self.preset.seat_counts:
            return self
        return self._seated(count, sitters(self.full_table), [])

    def making_room_for(self, count: int) -> "Settings":
        """As `seating`, but a table for two gives way, and its players come along. House rules
        stay, and Classic takes the place of Duel."""
        if self.preset.rules.two_colours and count != 2:
            return self.with_two_colours(False).making_room_for(count)
        if not self.at_duel_table or count == 2:
            return self.seating(count)
        if self.rules == CUSTOM:
            larger = self._replace(custom=self.custom._replace(two_seats=False))
        else:
            larger = self._replace(rules="classic", two_colours=False)
        return larger._seated(count, *joined(self.duel_table, self.full_table))

    def _seated(self, count: int, playing: list[Sitter], next_up: list[Sitter]) -> "Settings":
        waiting = [*next_up, *absent(self.full_table), *self.bench]
        table, bench = seated(default_seats(self.preset, count), playing, waiting)
        arms = board_for(self.preset.rules.board, count).seats
        full_table = tuple(table.get(seat, Player(NOBODY)) for seat in arms)
        return self._replace(full_table=full_table, bench=bench)

    def kept(self, name: str) -> RuleSet | None:
        return next((each for each in self.rule_sets if name and each.name == name), None)

    def without(self, rule_set: RuleSet | None) -> "Settings":
        return self._replace(rule_sets=tuple(each for each in self.rule_sets if each != rule_set))

    def using(self, rule_set: RuleSet, replacing: RuleSet | None = None) -> "Settings":
        """Chooses these rules, and keeps them if they have a name.

        Only `replacing` is overwritten. If other rules have the name, these get a number after it.
        """
        if not rule_set.name:
            both = rule_set.rules.two_colours
            if same := [name for name in PRESETS if preset_named(name, both) == rule_set.preset]:
                return self._replace(rules=same[0], two_colours=both)
            return self._replace(rules=CUSTOM, custom=rule_set)
        rest, name, numbers = self.without(replacing), rule_set.name, count(2)
        while rest.kept(rule_set.name) not in (None, rule_set):
            rule_set = rule_set._replace(name=f"{name[: NAME_LENGTH - 3]} {next(numbers)}")
        kept = (*rest.without(rule_set).rule_sets, rule_set)[:_MOST_MERGED_RULE_SETS]
        return self._replace(rules=CUSTOM, custom=rule_set, rule_sets=kept)

    def at_default_table(self) -> "Settings":
        """For a game that the address asks for, which must be the same for everybody."""
        reset = ("duel_table", "full_table", "bench", "two_colours", "own_die", "first_roller")
        return self._replace(**{name: self._field_defaults[name] for name in reset})

    def my_seat(self, table: Table) -> int | None:
        """The first person who is nobody else. Until I say who I am, a lone person is me."""
        order = sorted(range(len(table)), key=lambda seat: seat != 1)  # Red is mine by default.
        people = [seat for seat in order if table[seat].kind == PERSON]
        if len(people) == 1 and not (self.name or self.avatar):
            return people[0]
        people = [seat for seat in people if not (table[seat].avatar and people[1:])]
        mine = (seat for name in ("", self.name) for seat in people if table[seat].name == name)
        return next(mine, None)

    @property
    def me(self) -> Player:
        seats = ((table, self.my_seat(table)) for table in (self.table, self.duel_table))
        name = next((table[seat].name for table, seat in seats if seat is not None), "")
        return Player(PERSON, self.name or name, avatar=self.avatar)

    def being(self, name: str, avatar: str) -> "Settings":
        tables: dict[str, Any] = {}
        for key in ("duel_table", "full_table"):
            table = getattr(self, key)
            if (seat := self.my_seat(table)) is not None and table[seat].name == self.me.name:
                tables[key] = reseat(table, seat, table[seat]._replace(name=""))
        return self._replace(name=name, avatar=avatar, **tables)

    @property
    def players(self) -> dict[int, Player]:
        return self.players_at(self.table)

    def players_at(self, table: Table) -> dict[int, Player]:
        players = {
            seat: each
            if each.kind == PERSON
            else Player.computer(self.level if each.kind == COMPUTER else each.kind)
            for seat, each in sitters(table)
        }
        if (mine := self.my_seat(table)) is not None:
            in_company = sum(each.kind == PERSON for each in table) > 1
            avatar = self.avatar or FIRST_AVATAR * in_company
            players[mine] = table[mine]._replace(name=self.name or table[mine].name, avatar=avatar)
        return players

    def new_match(self, seed: int | None = None, last_loser: int | None = None) -> Match:
        name, title = ("", self.custom.name) if self.rules == CUSTOM else (self.rules, "")
        return Match.begin(
            self.preset,
            self.players,
            name=name,
            title=title,
            seed=seed,
            own_die=self.own_die,
            first_roller=self.first_roller,
            last_loser=last_loser,
        )

    def to_json(self) -> dict[str, Any]:
        return write_document("settings", self._spelt_out(), Settings()._spelt_out())

    def _spelt_out(self) -> dict[str, Any]:
        return self._asdict() | {
            "duel_table": [player.to_json() for player in self.duel_table],
            "full_table": [player.to_json() for player in self.full_table],
            "bench": [sitter.to_json() for sitter in self.bench],
            "custom": self.custom.to_json(),
            "rule_sets": [rule_set.to_json() for rule_set in self.rule_sets],
            "muted": list(self.muted),
        }

    @staticmethod
    def from_json(data: object) -> "Settings":
        given = read_document("settings", data, Settings()._spelt_out())
        duel_table = _table(given, "duel_table")
        if [p.kind == NOBODY for p in duel_table] != [p.kind == NOBODY for p in DUEL_TABLE]:
            raise ValueError("duel_table seats only cyan and green")
        easy_to_see = None if given["easy_to_see"] is None else field(given, "easy_to_see", bool)
        return Settings(
            speed=one_of(given, "speed", SPEEDS),
            sound=field(given, "sound", bool),
            volume=whole_number(given["volume"], "volume", 0, LOUDEST),
            theme=one_of(given, "theme", THEMES),
            skin=one_of(given, "skin", SKINS),
            die=one_of(given, "die", DICE),
            chatter=field(given, "chatter", bool),
            tabletop=field(given, "tabletop", bool),
            easy_to_see=easy_to_see,
            name=short_text(given, "name"),
            avatar=short_text(given, "avatar"),
            language=one_of(given, "language", ("auto", *LANGUAGES)),
            auto_roll=field(given, "auto_roll", bool),
            danger=field(given, "danger", bool),
            tour_offered=field(given, "tour_offered", bool),
            install_offered=field(given, "install_offered", bool),
            own_die=field(given, "own_die", bool),
            first_roller=one_of(given, "first_roller", FIRST_ROLLERS),
            rules=one_of(given, "rules", (CUSTOM, *PRESETS)),
            two_colours=field(given, "two_colours", bool),
            level=one_of(given, "level", LEVELS),
            duel_table=duel_table,
            full_table=_table(given, "full_table"),
            bench=tuple(map(_sitter, short_list(given, "bench", MOST_BENCHED))),
            custom=RuleSet.from_json(given["custom"]),
            rule_sets=tuple(
                map(RuleSet.from_json, short_list(given, "rule_sets", _MOST_MERGED_RULE_SETS))
            ),
            notify=field(given, "notify", bool),
            muted=tuple(str(key) for key in short_list(given, "muted", MOST_MUTED)),
        )


def table_problem(table: Table) -> str | None:
    kinds = [player.kind for player in table if player.kind != NOBODY]
    if len(kinds) < 2:
        return tr("At least two colours must play.")
    if len(table) > len(FULL_TABLE) >= len(kinds):
        return tr("The board with six arms needs at least five colours.")
    if PERSON not in kinds:
        return tr("At least one colour must be a person.")
    return None


def _sitter(data: object) -> Sitter:
    seat = whole_number(field(data, "seat", int), "seat", 0, MOST_SEATS - 1)
    return Sitter(seat, Player.from_json(data, tuple(k for k in SEAT_KINDS if k != NOBODY)))


def _table(data: object, key: str) -> Table:
    table = tuple(Player.from_json(player, SEAT_KINDS) for player in field(data, key, list))
    if len(table) > MOST_SEATS:
        raise TooNewError(f"{key} has more than {MOST_SEATS} seats")
    if len(table) not in (len(FULL_TABLE), MOST_SEATS) or table_problem(table):
        raise ValueError(f"{key} is not a table that can play")
    return table
