"""The question before a hint, an undo or a computer in one's seat."""

from ludo.app.core.dialogs import Question
from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.table.hooks import COSTS_OF_HELP
from ludo.app.words.text import sentences, tr


def assist(model: Model, table: Table, then: Message, consequence: str = "") -> None:
    """Asks first if the help would forfeit anything, and names it."""
    if lost := [line for lines in COSTS_OF_HELP.run(model, table.match) for line in lines]:
        model.open(Question(tr("Take some help?"), sentences(consequence, *lost), tr("Yes"), then))
    else:
        model.send(then)


def is_allowed(model: Model, table: Table) -> bool:
    """Whether this table gives help at all. If not, the player is told so."""
    if table.without_help:
        model.send(toast(table.without_help))
    return not table.without_help
