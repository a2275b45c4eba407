"""Founding a table, and following a link to one."""

import re
from contextlib import suppress
from functools import partial

from ludo.app.core.dialogs import Notice, Question
from ludo.app.core.edition import edition
from ludo.app.core.effects import ForgetLink, WarnInConsole, WriteStorage
from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to
from ludo.app.friends.online import (
    keeping_up,  # noqa: F401  # It adds itself to the hooks.
    leaving,
    preparing,
)
from ludo.app.friends.online.connection import sit_down
from ludo.app.friends.online.dialogs import MyTables
from ludo.app.friends.online.services import Services
from ludo.app.friends.online.sitting import CurrentSitting, Sitting, message_to_sitting
from ludo.app.storage.links import cause_of
from ludo.app.storage.rooms import stored_rooms
from ludo.app.storage.store import Store
from ludo.app.storage.tables import HEAD, VISIT, parts_of, set_head_aside
from ludo.app.words.text import tr
from ludo.formats.errors import TooNewError
from ludo.formats.fields import field, from_text
from ludo.online.circle import Circle
from ludo.online.crypto import KEY_BYTES, decode
from ludo.online.network.invitation import Invitation, read_invitation, read_personal_seed
from ludo.online.table.moving import Relocation


@message
def enter_friends(model: Model, services: Services, link: str, people: int) -> None:
    if link:
        _follow(model, services, link)
    elif people or not model.vault.table_cards():
        _found(model, services, people)
    else:
        model.open(MyTables(services))


@message_to(MyTables)
def found_table(model: Model, tables: MyTables) -> None:
    _found(model, tables.services, 0)


def _found(model: Model, services: Services, people: int) -> None:
    circle = Circle.visit(Invitation.new(services), services, services.now())
    sitting, settings = sit_down(model, services, circle), model.settings
    sitting.is_new, sitting.asks_name = True, not sitting.name
    circle.join(sitting.name, sitting.avatar)
    if people:
        settings = settings.with_two_colours(False)
    if people not in settings.preset.seat_counts and (key := edition().game_for(people)):
        settings = settings._replace(**edition().choosing(key, settings))
    preparing.choose_game(circle, settings)
    circle.choose(level=settings.level)
    if people:
        circle.choose(seat_count=people)
        circle.start_when(people)
    sitting.step()


@message_to_sitting
def open_my_tables(model: Model, sitting: Sitting) -> None:
    model.open(MyTables(sitting.services, sitting.link))


@message_to(MyTables)
def paste_link(model: Model, tables: MyTables, text: str) -> None:
    """The link may lie within a whole chat message. It opens as soon as it is complete."""
    tables.pasted, tables.problem = text, ""
    found = re.search("room(=|%).*", text, re.IGNORECASE | re.DOTALL)
    try:
        invitation = read_invitation(link := found[0] if found else "")
        read_personal_seed(link)
    except ValueError as error:
        if text.strip():
            tables.problem = cause_of(error) if found else tr("That is not a link to a table.")
        return
    sitting = model.part(CurrentSitting).sitting
    is_elsewhere = sitting and sitting.circle.invitation != invitation
    if sitting and is_elsewhere and sitting.is_new and len(sitting.circle.members) == 1:
        model.send(leaving.leave_table())  # It was only the way to this field.
    model.close(tables)
    _follow(model, tables.services, link)


def _follow(model: Model, services: Services, link: str) -> None:
    try:
        invitation, seed = read_invitation(link), read_personal_seed(link)
    except ValueError as error:
        model.do(ForgetLink(), WarnInConsole(str(error)))
        model.open(Notice(tr("This link cannot be opened"), cause_of(error)))
        return
    sitting = model.part(CurrentSitting).sitting
    if not sitting or sitting.circle.invitation != invitation or seed:
        leaving.ask_in_mid_game(model, _open_table(services, invitation, seed))


@message
def _open_table(
    model: Model, services: Services, invitation: Invitation, seed: bytes | None
) -> None:
    parts = parts_of(Store(model.surroundings.storage), invitation.table)
    parts.pop(VISIT, None)
    if HEAD not in parts:
        _visit(model, services, invitation, seed)
        return
    try:
        circle = Circle.reopen(parts, services, services.now())
    except TooNewError:
        newer = tr("The data comes from a newer version of the game.")
        model.do(ForgetLink())
        model.open(Notice(tr("This link cannot be opened"), newer))
        return
    except ValueError as error:
        _start_afresh(model, services, invitation, parts[HEAD], error)
        return
    sitting = sit_down(model, services, circle)
    sitting.step()
    if invitation != circle.invitation and not circle.has_moved_from(invitation):
        text = tr("Say yes only if a friend at this table sent it.")
        model.open(Question(tr("Move to the new link?"), text, tr("Yes"), _take_link(invitation)))
    elif seed and seed != circle.kept.me.seed:
        text = tr("You already have a place here. The link is for another one.")
        model.open(Question(tr("Change places?"), text, tr("Yes"), _become(seed)))


def _visit(model: Model, services: Services, invitation: Invitation, seed: bytes | None) -> None:
    for key, room in stored_rooms(Store(model.surroundings.storage)).items():
        if room.get("invitation") != invitation.fragment or seed:
            continue
        from ludo.online.old_rooms.stored import table_from_room  # Few pages ever need it.

        try:
            circle = table_from_room(room, services, services.now())
        except ValueError as error:
            model.do(WarnInConsole(f"The stored room is damaged: {error}"))
            continue
        sitting = sit_down(model, services, circle)
        sitting.replaces.append(key)
        sitting.step()
        return
    sit_down(model, services, Circle.visit(invitation, services, services.now(), seed)).step()


def _start_afresh(
    model: Model, services: Services, invitation: Invitation, head: str, error: ValueError
) -> None:
    """The other members have the league, so only our own key is worth rescuing."""
    seed, store = None, Store(model.surroundings.storage)
    with suppress(ValueError):
        seed = decode(field(from_text(head), "seed", str), KEY_BYTES)

    set_aside = partial(set_head_aside, store, invitation.table, head)
    model.do(WriteStorage(set_aside), WarnInConsole(f"The stored table is damaged: {error}"))
    _visit(model, services, invitation, seed)
    comfort = tr("The league comes back when you meet your friends here.")
    model.open(Notice(tr("The data is damaged."), comfort), unasked=True)


@message_to_sitting
def _take_link(model: Model, sitting: Sitting, invitation: Invitation) -> None:
    """For a member who never heard the announcement, and learns there who came along."""
    circle = sitting.circle.follow(Relocation("", (sitting.circle.key,), invitation))
    sit_down(model, sitting.services, circle).step()


@message_to_sitting
def _become(model: Model, sitting: Sitting, seed: bytes) -> None:
    sitting.circle.leave()
    sit_down(model, sitting.services, sitting.circle.as_member(seed)).step()
