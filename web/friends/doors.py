"""What play with friends adds to the title screen, and its download."""

from ludo.app.core.effects import FeatureEffect
from ludo.app.friends.doors import open_friends
from ludo.app.friends.state import LoadOnline, OpenTables
from ludo.app.setup.dialogs import Setup
from ludo.app.words.text import later, tr
from web.core.hooks import PERFORM, Send
from web.markup import Content
from web.setup.doors import IN_TRAY, WAYS_TOGETHER
from web.table.doors import Door
from web.widgets import button, icon


@WAYS_TOGETHER.add
def _way() -> list[Door]:
    return [Door("friends", later("Play with friends"), open_friends("", 0))]


@IN_TRAY.add
def _ways_back(setup: Setup) -> Content:
    label = [icon("people"), tr("Continue the game with friends")]
    return [
        button(label, open_friends(link, 0), "primary", id="back-to-room")
        for link in setup.part(OpenTables).links
    ]


@PERFORM.add
def _download(effect: FeatureEffect, send: Send) -> None:
    if isinstance(effect, LoadOnline):
        from web.friends.loader import load

        load(effect, send)
