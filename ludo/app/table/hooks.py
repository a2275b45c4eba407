"""Where other features join a game on the table."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ludo.app.core.hooks import Hook
from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.matches.match import Match
from ludo.app.storage.history import Entry


class Shortcut(NamedTuple):
    symbol: str
    meaning: str
    """In English, for the help."""
    message: Message


GAME_BEGAN: Final = Hook[[Model, Match], None]()
GAME_ENDED: Final = Hook[[Model, Match], None]()
GAME_REOPENED: Final = Hook[[Model, Entry], None]()
"""Undo has taken back the end of a game with a real die, which now leaves the history."""
GAME_PAUSED: Final = Hook[[Model, bool], None]()
"""With False, it has been resumed."""
REMARKS_OUTDATED: Final = Hook[[Table], None]()
"""The game has moved on, or the language has changed."""
TITLE_WANTED: Final = Hook[[Model, str], None]()
"""With the id of a game that the player has agreed to give up."""
RESUME_PRESSED: Final = Hook[[Model], None]()

KEEPS_PAUSED: Final = Hook[[Model], bool]()
"""Whether the pause menu must stay open."""
KEEPS_AWAKE: Final = Hook[[Model], bool]()
MUTES: Final = Hook[[Model], bool]()
IS_ENGAGED: Final = Hook[[Model], bool]()
"""Whether the player is in the midst of something that no new game may end unasked."""
COSTS_OF_HELP: Final = Hook[[Model, Match], Sequence[str]]()
"""A sentence for each thing that a hint, an undo or a stand-in would forfeit."""
SHORTCUTS: Final = Hook[[], Sequence[Shortcut]]()
