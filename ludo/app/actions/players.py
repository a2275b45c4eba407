"""Who plays each colour."""

from typing import Literal

from ludo.app.drafts import TableDraft
from ludo.app.messages import message
from ludo.app.model import Dialog, Model, message_to


class Players(Dialog):
    name = "table"

    def __init__(self) -> None:
        self.draft = TableDraft()


@message_to(Players)
def change_seat(
    model: Model, players: Players, seat: int, part: Literal["kind", "name"], value: str
) -> None:
    players.draft = players.draft.changed(model.settings, seat, part, value)
    if not players.draft.problem(model.settings):
        model.edit_settings(players.draft.applied_to)
        players.draft = TableDraft()


@message
def set_first_roller(model: Model, first_roller: str) -> None:
    model.change_settings(first_roller=first_roller)


@message_to(Players)
def set_seat_count(model: Model, players: Players, count: int) -> None:
    draft, players.draft = players.draft, TableDraft()
    model.edit_settings(lambda settings: draft.applied_to(settings).seating(count))
