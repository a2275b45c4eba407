"""A game between devices, after some entries of its log. `entries` says what each one changes."""

from typing import Final, Literal, NamedTuple

from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position
from ludo.online.game import chains
from ludo.online.game.plan import Plan

MOST_UNDOS: Final = 100

Phase = Literal["deal", "tap", "roll", "choose", "think", "over"]


class Deal(NamedTuple):
    """The dice. Each holder makes a chain and gives its secret to all holders but the next. So any
    two of them know every chain, and none alone does."""

    holders: tuple[int, ...] = ()
    place: str = ""
    """The log's hash where the deal was opened."""
    commitments: tuple[str, ...] = ()
    boxes: tuple[tuple[str, ...], ...] = ()
    """For each chain, its secret masked for each of `told`."""
    used: int = 0
    again: int = 0
    """The link of a roll that was left unmade, and is now due after all."""

    @property
    def is_usable(self) -> bool:
        return bool(self.holders) and self.next_link <= chains.LENGTH

    @property
    def next_link(self) -> int:
        return self.again or self.used + 1

    def told(self, chain: int) -> list[int]:
        left_out = (self.holders[chain], self.holders[(chain + 1) % len(self.holders)])
        return [holder for holder in self.holders if holder not in left_out]


class LoneRolls(NamedTuple):
    """Rolls that one side could have chosen. They count once another accepts them."""

    makers: tuple[int, ...]
    judges: frozenset[int]
    """Who may accept or refuse them. Empty while nobody else has had a seat."""
    before: "GameState"
    rolls: int = 1


class LastChoice(NamedTuple):
    """A person's last move, for as long as it can be undone."""

    player: int
    before: "GameState"
    drawn_since: tuple[tuple[int, int], ...] = ()


class Counts(NamedTuple):
    """What a proof reports."""

    rolls: int = 0
    accepted: int = 0
    """Lone rolls that another player has accepted."""
    refused: int = 0
    carried: int = 0
    """Rolls that were made in an old room."""
    stand_ins: int = 0
    """Turns that a computer played for a person."""


class GameState(NamedTuple):
    plan: Plan
    engine: Engine
    position: Position
    players: tuple[str, ...]
    """The keys of all who have had a seat. Entries name a player by the place in this."""
    must_sign: tuple[int, ...]
    """For each player, the length of the log that their seal must reach."""
    trusted: frozenset[int]
    """The first players, and latecomers who have shared the dice with two of these. Otherwise one
    device could seat an accomplice of its own making."""
    captures: tuple[int, ...]
    """For each arm."""
    length: int = 1
    last_roll: int = 0
    """The length that two seals must reach for the log to be valid."""
    last_claim: int = 0
    """The length that two seals must reach for the result to count."""
    played: str = ""
    """A draw, then a move's place among those on offer, and so on, each as the character with that
    number. An owed count draws 0."""
    moves: tuple[Move, ...] = ()
    """Those on offer, while a real choice is open."""
    tapped: bool = False
    stand_in: bool = False
    """Whether a computer plays this turn for its person."""
    deal: Deal = Deal()
    dealing: Deal | None = None
    lone: tuple[LoneRolls, ...] = ()
    choice: LastChoice | None = None
    kept: tuple[tuple[int, int], ...] = ()
    """Seats and draws that an undo took back. They come again, so that it buys no new dice."""
    undos: int = 0
    counts: Counts = Counts()

    @property
    def mover(self) -> int | None:
        """The player whose turn it is, or None if a computer plays it."""
        member = self.plan.seat(self.position.turn).member
        return self.players.index(member) if member and not self.stand_in else None

    @property
    def ahead(self) -> tuple[int, ...]:
        """The plan's seats that have won or, before the end, the one that leads."""
        engine, position = self.engine, self.position
        seats = engine.winners(position) if position.over else engine.standings(position)[:1]
        return tuple(dict.fromkeys(seat % engine.players for seat in seats))

    @property
    def seated(self) -> list[int]:
        return sorted(map(self.players.index, self.plan.members))

    @property
    def phase(self) -> Phase:
        if self.position.over:
            return "over"
        if self.dealing:
            return "deal"
        if self.moves:
            return "think" if self.mover is None else "choose"
        return "roll" if self.tapped or self.mover is None else "tap"

    def index_of(self, key: str) -> int | None:
        return self.players.index(key) if key in self.players else None

    def to_judge(self, player: int | None) -> list[LoneRolls]:
        return [rolls for rolls in self.lone if player in rolls.judges]

    def can_undo(self, player: int | None) -> bool:
        if self.choice is None or self.choice.player != player or not self.plan.helps:
            return False
        still_owes = self.phase == "choose" and not self.choice.drawn_since
        return (still_owes or self.phase in ("tap", "think")) and self.undos < MOST_UNDOS
