"""Today's puzzle."""

from ludo.app.actions.daily import share_daily_puzzle
from ludo.app.actions.daily_puzzle import DailyPuzzle
from ludo.app.actions.talking import close
from ludo.app.settings import Settings
from ludo.app.text import tr
from web.panels.puzzle import puzzle_sheet
from web.sheet import Sheet
from web.widgets import button, icon


def panel(puzzle: DailyPuzzle, _: Settings) -> Sheet:
    share = button([icon("share"), tr("Share")], share_daily_puzzle(puzzle.day), "primary")
    return puzzle_sheet(puzzle, tr("Daily puzzle"), [share, button(tr("Done"), close())])
