"""The tables that this browser keeps, a new one, and a field for a link."""

from typing import Final

from ludo.app.friends.online import arriving
from ludo.app.friends.online.dialogs import MyTables
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.friends.cards import table_card
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button, icon, text_field

_LONGEST_MESSAGE: Final = 2000


def panel(tables: MyTables, _: Settings) -> Sheet:
    field = text_field(tables.pasted, _LONGEST_MESSAGE, arriving.paste_link, id="paste-link")
    body = [
        tag("div.stack", map(table_card, tables.cards)),
        tag("label.field", tr("Got a link? Paste it here."), field),
        tag("p.problem", tables.problem, role="status"),
    ]
    new = button([icon("new"), tr("New table")], arriving.found_table(), "primary", id="new-table")
    return Sheet(framed(tables, tr("My tables"), body, new), first_focus=".body button")
