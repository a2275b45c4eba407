"""Calls a player whose tab is hidden: by its title, a sound, a buzz and perhaps a notification."""

from ludo.app.core.effects import Play, Vibrate
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.friends.online.banter.state import Alert, AskToNotify, Chatter, Equipment
from ludo.app.friends.online.sitting import CurrentSitting, Sitting
from ludo.app.words.text import tr


class _Called:
    """A part of the model."""

    was_due = is_on = False


@AFTER_UPDATE.add
def _call_to_the_table(model: Model) -> None:
    sitting, called = model.part(CurrentSitting).sitting, model.part(_Called)
    game = sitting.circle.game if sitting else None
    is_due = bool(game and game.is_asked)
    if sitting and is_due and model.hidden:
        if not called.was_due:
            ring(model, sitting, sitting.title)
        elif not called.is_on:  # Whoever leaves on their turn needs no bell.
            called.is_on = True
            model.do(Alert(tr("Your turn")))
    elif called.is_on:
        called.is_on = False
        model.do(Alert(""))
    called.was_due = is_due
    if sitting:
        can_notify = model.part(Equipment).can_notify and not model.surroundings.on_portal
        sitting.part(Chatter).can_notify = can_notify


def ring(model: Model, sitting: Sitting, why: str) -> None:
    if model.settings.sound:
        model.do(Play("call"), Vibrate())
    if model.hidden:
        model.part(_Called).is_on = True
        notifies = model.settings.notify and sitting.part(Chatter).can_notify
        model.do(Alert(tr("Your turn"), why if notifies else ""))


@message
def wish_notifications(model: Model, wanted: bool) -> None:
    model.change_settings(notify=wanted)
    if wanted:
        model.do(AskToNotify(_hear_permission))


@message
def _hear_permission(model: Model, granted: bool) -> None:
    if not granted:
        model.change_settings(notify=False)
        model.send(toast(tr("This browser does not allow notifications here.")))
