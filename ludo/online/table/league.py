"""What a game means for the league, and the figures that many games add up to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from time import gmtime
from typing import Any, Final, Literal, NamedTuple

from ludo.formats.fields import field
from ludo.online.game.log import GameLog
from ludo.online.game.plan import Plan

ALL_TIME: Final = "all"

Verdict = Literal["counted", "unfinished", "unaccepted", "friendly"]
""""unaccepted" has reached its end on one device's word, and is listed as unfinished. "friendly"
is over, but had only one member or began in an old room."""

Figures = Counter[str]
"""By "PERIOD MEMBER WHAT": WHAT is "games", "wins", "captures", or the key of a member beaten."""


class GameSummary(NamedTuple):
    id: str
    plan: Plan
    """With the seats as they were last."""
    verdict: Verdict
    ahead: tuple[int, ...]
    """The seats that won, or else the one that leads."""
    captures: tuple[int, ...]
    judges: tuple[str, ...]
    """The members whose acceptance it waits for. One of them is enough."""
    rolls: int

    @property
    def order(self) -> tuple[int, str]:
        return self.plan.round, self.id

    def figures(self) -> Figures:
        figures: Figures = Counter()
        seats = [seat for seat in self.plan.seats if seat.member and not seat.guest]
        losers = [seat.member for seat in seats if seat.number not in self.ahead]
        for period in (ALL_TIME, month_of(self.plan.time)) if self.verdict == "counted" else ():
            for seat in seats:
                prefix = f"{period} {short(seat.member)}"
                figures[f"{prefix} captures"] += self.captures[seat.number]
                won = ["wins", *map(short, losers)] if seat.number in self.ahead else []
                figures.update(f"{prefix} {what}" for what in ("games", *won))
        return +figures

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"plan": self.plan.to_json()}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "GameSummary":
        """Only from this device's own storage. Other devices must show the log."""
        plan = Plan.from_json(field(data, "plan", dict))
        ahead, captures, judges = (
            tuple(field(data, name, list)) for name in ("ahead", "captures", "judges")
        )
        verdict: Any = field(data, "verdict", str)
        rolls = field(data, "rolls", int)
        return GameSummary(field(data, "id", str), plan, verdict, ahead, captures, judges, rolls)


def summary_of(log: GameLog) -> GameSummary:
    state, plan, position = log.state, log.state.plan, log.state.position
    judges = {state.players[judge] for rolls in state.lone for judge in rolls.judges}
    trusted = [state.players[each] for each in state.trusted]
    if position.over and len(trusted) > 1 and log.confirmed(trusted) < state.last_claim:
        judges |= {key for key in trusted if log.sealed_by(key) < state.last_claim}
    verdict: Verdict
    if not position.over:
        verdict = "unfinished"
    else:
        is_league = len(trusted) > 1 and plan.serial > 0
        waits = judges or (state.lone and is_league)
        verdict = "unaccepted" if waits else "counted" if is_league else "friendly"
    ahead, waited_for = state.ahead, tuple(sorted(judges))
    return GameSummary(log.id, plan, verdict, ahead, state.captures, waited_for, state.counts.rolls)


class LeagueRow(NamedTuple):
    member: str
    games: int
    wins: int
    captures: int
    beat: dict[str, int]
    """For each other member, the games that this one won and that one lost."""


def standings(
    figures: Figures, period: str, members: Iterable[str], successors: Mapping[str, str]
) -> list[LeagueRow]:
    """The best first. `period` is ALL_TIME or a `month_of`."""
    keys = {
        member: [short(member), *(short(old) for old, new in successors.items() if new == member)]
        for member in members
    }

    def total(member: str, *names: str) -> int:
        return sum(figures[f"{period} {key} {name}"] for key in keys[member] for name in names)

    def standing(member: str) -> LeagueRow:
        beat = {other: total(member, *keys[other]) for other in keys if other != member}
        games, wins, captures = (total(member, name) for name in ("games", "wins", "captures"))
        return LeagueRow(member, games, wins, captures, beat)

    return sorted(map(standing, keys), key=lambda row: (-row.wins, -row.captures, row.member))


def month_of(time: float) -> str:
    """In UTC, so that it is the same for every member."""
    date = gmtime(time)
    return f"{date.tm_year}-{date.tm_mon:02}"


def short(key: str) -> str:
    """72 bits of a key, as letters that a topic may hold."""
    return key[:12].replace("/", "_").replace("+", "-")
