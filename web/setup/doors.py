"""Where other features add their controls to the title screen."""

from collections.abc import Sequence
from typing import Final

from ludo.app.core.hooks import Hook
from ludo.app.setup import title  # noqa: F401  # It adds itself to the hooks.
from ludo.app.setup.dialogs import Setup
from web.markup import Content
from web.table.doors import Door

WAYS_ALONE: Final = Hook[[], Sequence[Door]]()
WAYS_TOGETHER: Final = Hook[[], Sequence[Door]]()
"""The ways to play, before and after the one that seats people at this screen."""
IN_TRAY: Final = Hook[[Setup], Content]()
"""Above the choice of game."""
