"""What a room adds to the table and the results."""

from ludo.app.core.effects import FeatureEffect
from ludo.app.friends.online.presence import RematchOffer
from ludo.app.friends.online.services import CallService
from ludo.app.friends.online.shared_flow import RoomSigns
from ludo.app.matches.match import AGREED
from ludo.app.table import games, menus
from ludo.app.table.dialogs import Results
from ludo.app.table.view import TableView, View
from ludo.app.words.text import tr
from web.core.hooks import PERFORM, Send
from web.markup import Content, Html, tag
from web.table.doors import IN_RESULTS, IN_STATUS, TOOLS, ResultsExtra
from web.widgets import button, icon_button


@TOOLS.add
def _react(_: View, table: TableView) -> Content:
    if (signs := table.added(RoomSigns)) is None:
        return None
    if signs.react is None:
        return tag("b", tr("You are watching"), id="watching")
    return icon_button("speech", tr("Say something"), signs.react, id="react")


@IN_STATUS.add
def _offer(table: TableView) -> Content:
    signs = table.added(RoomSigns)
    return button(*signs.offer, "primary", id="room-offer") if signs and signs.offer else None


@IN_RESULTS.add
def _results(results: Results) -> ResultsExtra | None:
    if results.match.dice != AGREED:
        return None
    label = results.part(RematchOffer).label or tr("Rematch")
    rematch = button(label, games.rematch(), "primary", id="rematch")
    # A watcher's table follows the players' by itself.
    onward = rematch if results.match.people_here else Html()
    return ResultsExtra(more=button(tr("Room"), menus.open_menu()), onward=onward)


@PERFORM.add
def _call(effect: FeatureEffect, _: Send) -> None:
    if isinstance(effect, CallService):
        effect.call()
