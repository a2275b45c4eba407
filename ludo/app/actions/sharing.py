"""A finished game as a link."""

from ludo.app.dialogs import Notice, Share
from ludo.app.links import LinkError, game_link
from ludo.app.match import Match
from ludo.app.model import Model
from ludo.app.text import tr


def share_game(model: Model, match: Match) -> None:
    try:
        model.open(Share(model.surroundings.link_to(game_link(match))))
    except LinkError as error:
        model.open(Notice(tr("Share"), str(error)))
