"""A member's name and face at this table."""

from ludo.app.core.talking import close
from ludo.app.friends.online import preparing
from ludo.app.friends.online.dialogs import Myself
from ludo.app.matches.avatars import AVATARS, character_of
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.friends.online import parts
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button, portrait, radio, switch


def panel(dialog: Myself, _: Settings) -> Sheet:
    sitting, me = dialog.sitting, dialog.sitting.circle.me
    faces = (
        radio(
            "avatar",
            avatar,
            [portrait(character_of(avatar)), tag("span.unseen", tr(name))],
            preparing.pick_avatar(avatar),
            on=avatar == sitting.avatar,
        )
        for avatar, name in AVATARS.items()
    )
    body = [
        parts.name_field(sitting, "my-name"),
        tag("fieldset", tag("legend", tr("Choose a face")), tag("div.options.avatars", faces)),
        switch(tr("Only watch"), me.watches, preparing.only_watch) if me else None,
    ]
    done = button(tr("Done"), close(), "primary")
    return Sheet(framed(dialog, tr("My name and face"), body, done))
