"""The ways into play with friends. Nothing behind them is loaded until somebody goes through."""

import re

from ludo.app.core.messages import message
from ludo.app.core.model import DIALOG_REFRESHED, Dialog, Model
from ludo.app.friends.state import KnownTables, OpenLink
from ludo.app.setup.dialogs import Setup
from ludo.app.setup.hooks import ARRIVED, OPENS_LINK
from ludo.app.storage.vault import Vault
from ludo.app.table.hooks import IS_ENGAGED


@message
def open_friends(model: Model, link: str, people: int) -> None:
    from ludo.app.friends.loading import play_with_friends

    model.send(play_with_friends(link, people))


@ARRIVED.add
def _invite_at_once(model: Model) -> None:
    if (people := model.surroundings.launch.invite) and isinstance(model.top, Setup):
        model.send(open_friends("", people))


@OPENS_LINK.add
def _open_link(model: Model, fragment: str) -> bool:
    if not re.match("room(=|%)", fragment, re.IGNORECASE):
        return False
    model.send(open_friends(fragment, 0))
    return True


@DIALOG_REFRESHED.add
def _list_tables(dialog: Dialog, vault: Vault) -> None:
    if isinstance(dialog, Setup):
        dialog.part(KnownTables).cards = vault.table_cards()


@IS_ENGAGED.add
def _is_at_a_table(model: Model) -> bool:
    return bool(model.part(OpenLink).link)
