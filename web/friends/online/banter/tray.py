"""The tray: a line to type or talk, over a page of stickers or of things to throw."""

from functools import partial

from ludo.app.core.messages import Message
from ludo.app.friends.online.banter import saying
from ludo.app.friends.online.banter.state import LONGEST_MESSAGE, STICKERS, THINGS
from ludo.app.friends.online.banter.view import BanterView, Tray
from ludo.app.table.view import TableView
from ludo.app.words.text import tr
from web.friends.online.banter.art import line_icon, picture
from web.markup import Content, Html, tag
from web.widgets import button, icon_button, portrait, sends, switch, text_field


def tray(table: TableView, banter: BanterView, shown: Tray) -> Html:
    if shown.page == "throws":
        page = _throws(table, banter, shown)
        label, face, other = tr("Stickers"), "laugh", "stickers"
    else:
        stickers = (
            _choice(picture(name), tr(words), saying.send_sticker(name))
            for name, words in STICKERS.items()
        )
        page = tag("div.choices", stickers)
        label, face, other = tr("Throw or mute"), "tomato", "throws"
    flip = _choice(picture(face), label, saying.turn_tray_to(other), "round", id="flip-tray")
    closer = icon_button("close", tr("Close"), saying.turn_tray_to(""), "plain", id="shut-tray")
    return tag(
        "div",
        tag("form", _words(shown), flip, closer),
        tag("div.page", page),
        id="tray",
        role="group",
        aria_label=tr("Say something"),
        data_keeps_focus=True,
    )


def _choice(face: Html, label: str, message: Message, classes: str = "", **more: object) -> Html:
    return button(face, message, classes, aria_label=label, title=label, **more)


def _words(shown: Tray) -> Content:
    if shown.draft is None:
        return None
    hints = {"placeholder": tr("Message"), "aria_label": tr("Message"), "enterkeyhint": "send"}
    field = text_field(shown.draft, LONGEST_MESSAGE, saying.type_message, id="message", **hints)
    if shown.draft or not shown.can_record:
        send = sends(saying.send_typed())
        named = {"aria_label": tr("Send"), "id": "send-message"}
        return field, tag("button.round.primary", line_icon("send"), type="submit", **send, **named)
    hold = tag(
        "button.round.recording" if shown.is_recording else "button.round",
        line_icon("voice" if shown.is_recording else "microphone"),
        type="button",
        id="hold-to-talk",
        aria_label=tr("Hold to talk"),
        title=tr("Hold to talk"),
    )
    return field, hold


def _throws(table: TableView, banter: BanterView, shown: Tray) -> Content:
    cards = {card.seat: card for card in table.cards if card.seat in banter.targets}
    faces = (
        _choice(
            portrait(card.character, seat),
            card.name,
            saying.aim_at(seat),
            aria_pressed=str(seat == shown.target).lower(),
        )
        for seat, card in cards.items()
    )
    things = (
        _choice(picture(name), tr(words), saying.throw_at(shown.target, name))
        for name, words in THINGS.items()
    )
    name, mute = cards[shown.target].name, partial(saying.mute_member, shown.member)
    return [
        tag("div.choices.targets", faces) if len(cards) > 1 else None,
        tag(
            "div.choices.things", things, role="group", aria_label=tr("Throw at {name}", name=name)
        ),
        switch(tr("Mute {name}", name=name), shown.is_muted, mute) if shown.member else None,
    ]
