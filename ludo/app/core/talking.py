"""Closing dialogs, answering questions, and messages that pass by."""

from typing import Final

from ludo.app.core.dialogs import Question, Share
from ludo.app.core.effects import After, CopyText, Stop
from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to
from ludo.app.words.text import tr

_TOAST_MS: Final = 3000
_TOAST_MS_PER_LETTER: Final = 45


@message
def close(model: Model) -> None:
    top = model.top
    if top is None or not top.dismissable:
        return
    if instead := top.instead_of_closing(model.settings):
        model.send(instead)
    else:
        model.close(top)


@message_to(Question)
def agree(model: Model, question: Question) -> None:
    model.close(question)
    model.send(question.then)


@message
def point_at(model: Model, choice: int | None) -> None:
    model.pointed = choice


@message
def toast(model: Model, text: str) -> None:
    model.toast = text
    if text:
        model.say(text)
        reading_ms = _TOAST_MS + _TOAST_MS_PER_LETTER * len(text)
        model.do(Stop("toast"), After("toast", reading_ms, toast("")))


@message_to(Share)
def copy_link(model: Model, _: Share) -> None:
    copied, selected = tr("Link copied."), tr("The link is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))
