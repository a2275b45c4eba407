"""Games as links. A shared game lives in its dialog only, and never reaches the store."""

from typing import TYPE_CHECKING

from ludo.app.coach import link
from ludo.app.match import Match
from ludo.app.text import tr
from web.browser import link_with
from web.dialogs import Notice
from web.panels.share import SharePanel
from web.widgets import technical

if TYPE_CHECKING:
    from web.app import App


def share(app: "App", match: Match) -> None:
    try:
        fields = link.to_link_fields(match)
    except link.TooLongError:
        app.dialogs.open(Notice(app, tr("Share"), tr("This game is too long for a link.")))
    else:
        app.dialogs.open(SharePanel(app, link_with(fields)))


def open_shared_game(app: "App", fields: dict[str, str]) -> None:
    from web.coach.review import ReviewPanel

    try:
        match = link.from_link_fields(fields)
    except ValueError as error:
        cause = (
            tr("This game is too long for a link.")
            if isinstance(error, link.TooLongError)
            else tr("The link is damaged, or comes from a newer version of the game.")
        )
        detail = technical(error)
        app.dialogs.open(Notice(app, tr("This link cannot be opened"), cause, detail))
        return
    if already_open := app.dialogs.find(ReviewPanel.name):
        app.dialogs.close(already_open)
    app.dialogs.open(ReviewPanel(app, match))
