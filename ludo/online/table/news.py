"""What a member must be told. It is stored until they have seen it."""

from typing import Any, Final, Literal, NamedTuple

from ludo.formats.fields import field
from ludo.online.crypto import Identity
from ludo.online.game.entries import REFUSE
from ludo.online.game.log import GameLog
from ludo.online.game.state import GameState

MOST_NEWS: Final = 12

NewsKind = Literal["other_branch", "refused", "expired", "other_start", "seat_given", "result"]


class News(NamedTuple):
    kind: NewsKind
    """
    other_branch: play that was seen here gave way to what other devices played.
    refused: `member` refused lone rolls, and the game went back to the first of them.
    expired: a result that nobody accepted has left the list of games.
    other_start: two members started at once, and the game of `member` stands.
    seat_given: our seat went to `member`.
    result: a game ended while we were not at it.
    """
    game: str
    member: str = ""
    turns: int = 0
    """How many were set aside."""
    winners: tuple[int, ...] = ()
    """Of the play that was set aside, if it had reached a result."""
    record: dict[str, Any] | None = None
    """The game as it was before, for `Game.from_record`."""

    @staticmethod
    def from_json(data: dict[str, Any]) -> "News":
        kind: Any = field(data, "kind", str)
        game, member = field(data, "game", str), field(data, "member", str)
        turns, winners = field(data, "turns", int), tuple(field(data, "winners", list))
        return News(kind, game, member, turns, winners, data.get("record"))


def set_aside(kind: NewsKind, game: str, state: GameState, common: int = 0) -> News:
    """`common` is how much of `state.played` still stands."""
    turns = (len(state.played) + 1) // 2 - common // 2
    winners = state.ahead if state.position.over else ()
    return News(kind, game, "", turns, winners, state.plan.game(state.played).to_record())


def news_between(old: GameLog, length: int, new: GameLog, me: Identity) -> list[News]:
    """What to tell a member who had the first `length` entries of `old`, and now has `new`."""
    was, now, news = old.states[length - 1], new.state, []
    forked = new.hashes[length : length + 1] != [old.hashes[length]]
    refused = now.counts.refused > was.counts.refused
    if (forked or refused) and not now.played.startswith(was.played):
        pairs = enumerate(zip(was.played, now.played, strict=False))
        common = next((n for n, (a, b) in pairs if a != b), len(now.played))
        lost = set_aside("refused" if refused else "other_branch", new.id, was, common)
        news.append(lost._replace(member=_last_to_refuse(new)) if refused else lost)
    if me.key in was.plan.members and me.key not in now.plan.members:
        seat = next(seat.number for seat in was.plan.seats if seat.member == me.key)
        news.append(News("seat_given", new.id, now.plan.seat(seat).member))
    return news


def _last_to_refuse(log: GameLog) -> str:
    text = next(each for each in reversed(log.entries) if each[0] == REFUSE)
    return log.state.players[int(text.partition(":")[2])]


def trimmed(news: list[News]) -> list[News]:
    """Within MOST_NEWS. What is least missed goes first: old notes, then the shortest play."""
    while len(news) > MOST_NEWS:
        news.remove(min(news, key=lambda each: (bool(each.winners), each.turns)))
    return news
