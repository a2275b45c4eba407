"""Who plays each colour."""

from typing import Literal

from ludo.app.core.messages import message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.matches.match import PERSON
from ludo.app.setup.drafts import TableDraft
from ludo.app.storage.settings import Settings, table_problem


class Players(Dialog):
    name = "table"

    def __init__(self) -> None:
        self.draft = TableDraft()


@message_to(Players)
def change_seat(
    model: Model, players: Players, seat: int, part: Literal["kind", "name"], value: str
) -> None:
    players.draft = players.draft.changed(model.settings, seat, part, value)
    if players.draft.problem(model.settings):
        model.edit_settings(players.draft.names().applied_to)
    else:
        model.edit_settings(players.draft.applied_to)
        players.draft = TableDraft()


@message
def set_first_roller(model: Model, first_roller: str) -> None:
    model.change_settings(first_roller=first_roller)


@message_to(Players)
def set_seat_count(model: Model, players: Players, count: int) -> None:
    draft, players.draft = players.draft, TableDraft()

    def seat(settings: Settings) -> Settings:
        """The new count may be just what the waiting changes lacked."""
        new = settings.reseated(draft.changes).making_room_for(count)
        if table_problem(new.duel_table):
            new = new._replace(duel_table=settings.duel_table)
        return settings.making_room_for(count) if table_problem(new.full_table) else new

    model.edit_settings(seat)


@message_to(Players)
def seat_only_people(model: Model, _: Players) -> None:
    for seat in model.settings.players:
        model.send(change_seat(seat, "kind", PERSON))
