"""Who plays each colour."""

from collections.abc import Iterable
from typing import Literal

from ludo.app.core.messages import Message, message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.matches.avatars import avatars_at
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.seating import COMPUTER, Table, sitters
from ludo.app.setup.drafts import TableDraft
from ludo.app.setup.identity import set_my_avatar
from ludo.app.storage.settings import Settings, table_problem


class Players(Dialog):
    name = "table"

    def __init__(self, together: bool) -> None:
        self.together, self.draft = together, TableDraft()
        self.way_back: tuple[Settings, Message] | None = None
        """The settings as opening left them, and what undoes that for somebody who only looked."""

    def instead_of_closing(self, settings: Settings) -> Message | None:
        return self.way_back[1] if self.way_back and self.way_back[0] == settings else None


class SeatChooser(Dialog):
    name = "seat"

    def __init__(self, players: Players, seat: int) -> None:
        self.players, self.seat = players, seat


@message_to(Players)
def change_seat(
    model: Model, players: Players, seat: int, part: Literal["kind", "name"], value: str
) -> None:
    _change(model, players, [(seat, part, value)])


def _change(model: Model, players: Players, changes: Iterable[tuple[int, str, str]]) -> None:
    for change in changes:
        players.draft = players.draft.changed(model.settings, *change)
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
    """A table of people grows by people, and one person's by computers."""
    draft, players.draft = players.draft, TableDraft()

    def seat(settings: Settings) -> Settings:
        """The new count may be just what the waiting changes lacked."""
        new = settings.reseated(draft.changes).making_room_for(count)
        if table_problem(new.duel_table):
            new = new._replace(duel_table=settings.duel_table)
        return settings.making_room_for(count) if table_problem(new.full_table) else new

    kinds = [each.kind for _, each in sitters(draft.table(model.settings))]
    model.edit_settings(seat)
    if set(kinds) == {PERSON}:
        table = model.settings.table
        _change(model, players, [(n, "kind", PERSON) for n in _seats_of(table, COMPUTER)])
    elif kinds.count(PERSON) == 1 and not players.together:
        _change(model, players, [(n, "kind", COMPUTER) for n in _guests(model.settings)])


def _seats_of(table: Table, kind: str) -> list[int]:
    return [seat for seat, each in sitters(table) if each.kind == kind]


def _guests(settings: Settings) -> list[int]:
    """The seats of all people but me."""
    people, mine = _seats_of(settings.table, PERSON), settings.my_seat(settings.table)
    return [seat for seat in people if seat != (people[0] if mine is None else mine)]


@message_to(Players)
def set_two_colours(model: Model, players: Players, on: bool) -> None:
    players.draft = TableDraft()
    model.edit_settings(lambda settings: settings.with_two_colours(on))


def gather(model: Model, together: bool) -> None:
    """Opens the table for one person or for several, and changes it only if it is the other kind.
    A seat keeps its person's name and face while a computer has it."""
    model.open(players := Players(together))
    settings = model.settings
    table = settings.table
    if together == bool(_guests(settings)):
        return
    if together:
        others = [seat for seat, each in sitters(table) if each.kind != PERSON]
        known = [seat for seat in others if table[seat].name or table[seat].avatar]
        moving = known or _seats_of(table, COMPUTER) or others[:1]
    else:
        moving = _guests(settings)
    _change(model, players, [(seat, "kind", PERSON if together else COMPUTER) for seat in moving])
    players.way_back = model.settings, _ungather([(n, "kind", table[n].kind) for n in moving])


@message_to(Players)
def _ungather(model: Model, players: Players, changes: list[tuple[int, str, str]]) -> None:
    players.draft = TableDraft()
    _change(model, players, changes)
    model.close(players)


@message_to(Players)
def open_seat(model: Model, players: Players, seat: int) -> None:
    model.open(SeatChooser(players, seat))


@message_to(SeatChooser)
def seat_kind(model: Model, chooser: SeatChooser, kind: str) -> None:
    model.close(chooser)
    model.send(change_seat(chooser.seat, "kind", kind))


@message_to(SeatChooser)
def seat_person(model: Model, chooser: SeatChooser, avatar: str) -> None:
    model.close(chooser)
    seat = chooser.seat
    if seat == model.settings.my_seat(chooser.players.draft.table(model.settings)):
        model.send(set_my_avatar(avatar))
    else:
        _change(model, chooser.players, [(seat, "kind", PERSON), (seat, "avatar", avatar)])


@message_to(SeatChooser)
def seat_me(model: Model, chooser: SeatChooser) -> None:
    """Whoever sat there takes my old seat. The others keep their faces, so none is taken for me."""
    model.close(chooser)
    model.edit_settings(lambda now: now.being(now.me.name, now.avatar))
    settings = model.settings
    table = chooser.players.draft.table(settings)
    mine, faces = settings.my_seat(table), avatars_at(settings.players_at(table))
    new = [
        each._replace(avatar=faces[seat]) if seat in faces and seat != mine else each
        for seat, each in enumerate(table)
    ]
    if mine is None:
        new[chooser.seat] = Player(PERSON)
    else:
        new[mine], new[chooser.seat] = new[chooser.seat], new[mine]
    changes = [
        (seat, part, value)
        for seat, each in enumerate(new)
        for part, value in each._asdict().items()
        if value != getattr(table[seat], part)
    ]
    _change(model, chooser.players, changes)
