"""Handing a person's seat to a computer in mid-game, and taking it back."""

from ludo.app.core.model import Model, message_to_table
from ludo.app.core.table import Table
from ludo.app.table import games
from ludo.app.table.assistance import assist


@message_to_table
def hand_over(model: Model, table: Table, seat: int, to_computer: bool) -> None:
    if to_computer:
        assist(model, table, _change_hands(seat, True))
    else:
        model.send(_change_hands(seat, False))


@message_to_table
def _change_hands(model: Model, table: Table, seat: int, to_computer: bool) -> None:
    match = table.match
    own = match.colours(seat)
    others = tuple(each for each in match.handed_over if each not in own)
    match.handed_over = others + own if to_computer else others
    match.assisted |= to_computer
    games.save(model, match)
