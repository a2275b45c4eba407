"""The notice while play with friends is on its way."""

from ludo.app.friends.loading import Loading
from ludo.app.storage.settings import Settings
from web.core import notice
from web.sheet import Sheet


def panel(loading: Loading, settings: Settings) -> Sheet:
    return notice.panel(loading, settings)
