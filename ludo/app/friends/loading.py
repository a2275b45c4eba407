"""Downloads play with friends, once somebody wants it."""

from collections.abc import Callable

from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import ForgetLink
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model, message_to
from ludo.app.friends.state import LoadOnline, OpenLink
from ludo.app.setup.dialogs import Setup
from ludo.app.words.text import tr


class Loading(Notice):
    def __init__(self, link: str, people: int) -> None:
        super().__init__(tr("Play with friends"), tr("Loading…"))
        self.link, self.people = link, people


@message
def play_with_friends(model: Model, link: str, people: int) -> None:
    """Follows a link, or founds a table for `people`, or with neither offers the tables."""
    if link and link == model.part(OpenLink).link:
        return
    if setup := model.find(Setup):
        model.change_settings(**setup.picked)
        setup.picked = {}
    if model.surroundings.relays:
        model.open(Loading(link, people))
        model.do(LoadOnline(_loaded, _not_loaded()))
    else:
        model.do(ForgetLink())
        cause = tr("This copy of the game has no relay, so it cannot reach other devices.")
        model.open(Notice(tr("Play with friends"), cause))


@message_to(Loading)
def _loaded(model: Model, loading: Loading, enter: Callable[[str, int], Message]) -> None:
    model.close(loading)
    model.send(enter(loading.link, loading.people))


@message_to(Loading)
def _not_loaded(model: Model, loading: Loading) -> None:
    model.close(loading)
    cause = tr("This part of the game could not be loaded. Check your connection, and reload.")
    model.open(Notice(tr("Play with friends"), cause))
