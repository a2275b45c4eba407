"""The question before a hint, an undo or a computer in one's seat."""

from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.table.dialogs import Question
from ludo.app.words.text import sentences, tr


def assist(model: Model, table: Table, then: Message, consequence: str = "") -> None:
    """Asks first if the help would forfeit anything, and names it."""
    from ludo.app.progress.stakes import forfeits  # Kept out of start-up.

    if lost := forfeits(table.match, model.vault.progress()):
        model.open(Question(tr("Take some help?"), sentences(consequence, *lost), tr("Yes"), then))
    else:
        model.send(then)
