"""A poor choice, to be played better."""

from ludo.app.coach.puzzle import Retry, next_puzzle
from ludo.app.core.talking import close
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.coach.puzzle import puzzle_sheet
from web.sheet import Sheet
from web.widgets import button


def panel(retry: Retry, _: Settings) -> Sheet:
    label, onward = (tr("Next"), next_puzzle()) if retry.rest else (tr("Done"), close())
    return puzzle_sheet(retry, tr("Try again"), button(label, onward, "primary"))
