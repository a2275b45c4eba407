"""Moving the table to a new link, and choosing who gets it."""

from functools import partial

from ludo.app.core.talking import close
from ludo.app.friends.online import inviting
from ludo.app.friends.online.dialogs import NewLink
from ludo.app.friends.online.people import name_of
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.friends.online import parts
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button, switch


def panel(dialog: NewLink, _: Settings) -> Sheet:
    circle = dialog.sitting.circle
    others = [
        switch(
            tag("span.entrant", parts.face(circle, key), name_of(circle, key)),
            key not in dialog.without,
            partial(inviting.take_along, key),
        )
        for key in (member.key for member in circle.members if member.key != circle.key)
    ]
    body = [
        tag("p.description", tr("The league moves with you. The old link stays behind.")),
        others and tag("fieldset.stack", tag("legend", tr("Who comes along?")), others),
    ]
    move = button(tr("Make a new link"), inviting.move_table(), "primary")
    return Sheet(framed(dialog, dialog.sitting.title, body, [button(tr("Cancel"), close()), move]))
