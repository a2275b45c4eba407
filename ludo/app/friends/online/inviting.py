"""Handing out the table's link, and moving to a new one."""

from ludo.app.core.effects import CopyText
from ludo.app.core.model import Model, message_to
from ludo.app.core.talking import toast
from ludo.app.friends.online.connection import sit_down
from ludo.app.friends.online.dialogs import Invite, NewLink
from ludo.app.friends.online.services import CallService
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.words.text import tr


def sentence(sitting: Sitting) -> str:
    if name := sitting.circle.lobby.name.strip():
        return tr("Come and play Ludo at {table}!", table=name)
    return tr("Come and play Ludo with me!")


@message_to_sitting
def invite_friends(model: Model, sitting: Sitting) -> None:
    sitting.is_new = False
    if sitting.services.can_share:
        share = sitting.services.share
        model.do(CallService(share, sentence(sitting), sitting.address, copy_invitation()))
    else:
        model.send(copy_invitation())


@message_to_sitting
def show_invitation(model: Model, sitting: Sitting) -> None:
    sitting.is_new = False
    model.open(Invite(sitting))


@message_to_sitting
def show_personal_link(model: Model, sitting: Sitting) -> None:
    model.open(Invite(sitting, model.surroundings.link_to(sitting.circle.personal_link)))


@message_to_sitting
def copy_invitation(model: Model, _: Sitting) -> None:
    if not isinstance(model.top, Invite):
        model.send(show_invitation())
    copied, selected = tr("Link copied."), tr("The link is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))


@message_to_sitting
def open_new_link(model: Model, sitting: Sitting) -> None:
    model.open(NewLink(sitting))


@message_to(NewLink)
def take_along(_: Model, dialog: NewLink, key: str, comes: bool) -> None:
    (dialog.without.discard if comes else dialog.without.add)(key)


@message_to(NewLink)
def move_table(model: Model, dialog: NewLink) -> None:
    sitting = dialog.sitting
    if not sitting.circle.is_connected:  # Nobody would hear of it.
        model.send(toast(tr("No connection. Trying again…")))
        return
    sitting.circle.move_without(dialog.without)
    sitting.step()
    model.send(follow_move(sitting.circle.key))
    model.send(show_invitation())


@message_to_sitting
def follow_move(model: Model, sitting: Sitting, mover: str) -> None:
    for move in sitting.circle.relocations:
        if move.mover == mover and move.invitation:
            sit_down(model, sitting.services, sitting.circle.follow(move)).step()
