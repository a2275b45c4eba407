"""A stored table as a button, with its members' faces."""

from typing import Final

from ludo.app.friends.doors import open_friends
from ludo.app.friends.state import table_name
from ludo.app.matches.avatars import character_of
from ludo.app.storage.tables import TableCard
from ludo.app.words.text import tr
from web.markup import Html, tag
from web.widgets import button, icon, portrait

_MOST_FACES: Final = 4


def table_card(card: TableCard) -> Html:
    faces = [portrait(character_of(avatar)) for avatar in card.avatars[:_MOST_FACES]]
    note = [" ", tag("small", tr("Unfinished game"))] if card.unfinished else None
    words = tag("span", tag("b", table_name(card.name)), note)
    label = [tag("span.members", faces or icon("people")), words]
    return button(label, open_friends(card.link, 0), "table-card")
