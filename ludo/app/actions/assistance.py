"""The question before a hint, an undo or a computer in one's seat."""

from ludo.app.dialogs import Question
from ludo.app.match import LADDER
from ludo.app.messages import Message
from ludo.app.model import Model
from ludo.app.table import Table
from ludo.app.text import tr


def assist(model: Model, table: Table, then: Message, consequence: str = "") -> None:
    """Asks before the first undo or hint of a game that could have extended a streak."""
    if table.match.assisted or not table.match.counts_for_records:
        model.send(then)
        return
    warning = tr("With help, a win will not add to your streak. A loss still ends it.")
    if table.match.event == LADDER:
        warning = tr("With help, a win counts for neither the ladder nor your rating. A loss does.")
    model.open(Question(tr("Take some help?"), f"{consequence} {warning}", tr("Yes"), then))
