"""The dialogs that any feature may open."""

from ludo.app.core.messages import Message
from ludo.app.core.model import Dialog


class Notice(Dialog):
    name = "notice"

    def __init__(self, title: str, *lines: str) -> None:
        self.title, self.lines = title, lines


class Question(Notice):
    name = "question"

    def __init__(self, title: str, text: str, yes: str, then: Message) -> None:
        super().__init__(title, text)
        self.yes, self.then = yes, then


class Share(Dialog):
    name = "share"

    def __init__(self, link: str) -> None:
        self.link = link
