"""Who sits where, and how they make room when the table grows or shrinks."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from ludo.app.matches.player import PERSON, Player
from ludo.formats.fields import NAME_LENGTH

COMPUTER: Final = "computer"
"""A computer at the level chosen on the title screen."""
NOBODY: Final = "nobody"
MOST_BENCHED: Final = 12

Table = tuple[Player, ...]
_UNCHOSEN: Final = Player(COMPUTER)


class Sitter(NamedTuple):
    seat: int
    player: Player

    def to_json(self) -> dict[str, Any]:
        return {"seat": self.seat} | self.player.to_json()


def sitters(table: Table) -> list[Sitter]:
    return [Sitter(seat, each) for seat, each in enumerate(table) if each.kind != NOBODY]


def absent(table: Table) -> list[Sitter]:
    """People whose colour was switched off after they were named."""
    named = (Sitter(seat, each) for seat, each in enumerate(table) if each.name)
    return [Sitter(seat, each._replace(kind=PERSON)) for seat, each in named if each.kind == NOBODY]


def tidy_name(typed: str) -> str:
    return " ".join(typed.split())[:NAME_LENGTH].rstrip()


def reseat(table: Table, seat: int, player: Player) -> Table:
    return (*table[:seat], player, *table[seat + 1 :])


def joined(duel: Table, full: Table) -> tuple[list[Sitter], list[Sitter]]:
    """Duel's players, and those of the larger table who are not among them."""
    first, rest = [], [each for each in sitters(full) if each.player != _UNCHOSEN]
    for new in sorted(sitters(duel), key=lambda each: not each.player.name):
        same = [each for each in rest if each.player == new.player]
        if new.player.kind == PERSON:  # A person without a name may be anybody.
            people = [each for each in rest if each.player.kind == PERSON]
            same += [each for each in people if not (each.player.name and new.player.name)]
        if same:
            rest.remove(same[0])
            knows_more = new.player.name not in ("", same[0].player.name) or (
                new.player.avatar and not same[0].player.name
            )
            first.append(new if knows_more else same[0])
        elif new.player != _UNCHOSEN:
            first.append(new)
    return first, sorted(rest, key=lambda each: each.player.kind != PERSON)


def seated(
    seats: Sequence[int], playing: Sequence[Sitter], bench: Sequence[Sitter]
) -> tuple[dict[int, Player], tuple[Sitter, ...]]:
    """Who gets the seats, and the new bench of those who wait for a larger table.

    People who play come first, then computers that play, then the bench. Each keeps their colour
    if they can. Computers fill what is left.
    """

    def rank(each: Sitter) -> tuple[bool, ...]:
        return each.player.kind != PERSON, each.player == _UNCHOSEN, each.seat not in seats

    names = {each.player.name for each in playing if each.player.name}
    staying = [each for each in playing if each.player != _UNCHOSEN or each.seat in seats]
    queue = sorted(staying, key=rank) + [each for each in bench if each.player.name not in names]
    table: dict[int, Player] = {}
    movers = []
    for seat, player in queue[: len(seats)]:
        if seat in seats and seat not in table:
            table[seat] = player
        else:
            movers.append(player)
    table.update(zip([seat for seat in seats if seat not in table], movers, strict=False))
    left = [each for each in queue[len(seats) :] if each.player != _UNCHOSEN]
    if len(left) > MOST_BENCHED:
        left = sorted(left, key=lambda each: not each.player.name)[:MOST_BENCHED]
    return dict.fromkeys(seats, _UNCHOSEN) | table, tuple(left)
