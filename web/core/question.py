"""A question with one way to agree."""

from ludo.app.core.dialogs import Question
from ludo.app.core.talking import agree, close
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.core.notice import notice_sheet
from web.sheet import Sheet
from web.widgets import button


def panel(question: Question, _: Settings) -> Sheet:
    buttons = [button(tr("Cancel"), close()), button(question.yes, agree(), "primary")]
    return notice_sheet(question, buttons)
