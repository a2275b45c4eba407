"""Banter on the seats' cards, and the button that opens its tray."""

from functools import partial
from typing import Final

from ludo.app.friends.online.banter import saying
from ludo.app.friends.online.banter.calling import wish_notifications
from ludo.app.friends.online.banter.state import STICKERS, THINGS, Chatter, Showing
from ludo.app.friends.online.banter.view import BanterView
from ludo.app.friends.online.people import name_of
from ludo.app.friends.online.sitting import Sitting
from ludo.app.storage.settings import Settings
from ludo.app.table.view import Card, TableView, View
from ludo.app.words.text import tr
from web.friends.online.banter.art import line_icon, picture
from web.friends.online.banter.tray import tray
from web.markup import Content, Html, tag
from web.table.doors import OVER_BOARD, TOOLS
from web.table.hud import place
from web.widgets import button, chip, icon_button, switch

_FEW_LETTERS: Final = 24


def banter_switches(sitting: Sitting, settings: Settings) -> Content:
    """For the table's menu, where a watcher finds them too."""
    circle = sitting.circle
    notify = switch(tr("Notify me on my turn"), settings.notify, wish_notifications)
    others = (member.key for member in circle.members if member.key != circle.key)
    mutes = (
        switch(
            tr("Mute {name}", name=name_of(circle, key)),
            key in settings.muted,
            partial(saying.mute_member, key),
        )
        for key in others
        if circle.whereabouts(key) != "away"
    )
    return [notify if sitting.part(Chatter).can_notify else None, mutes]


@TOOLS.add
def _opener(_: View, table: TableView) -> Content:
    if not (banter := table.added(BanterView)) or not banter.targets:
        return None
    flip = saying.turn_tray_to("" if banter.tray else "stickers")
    is_open = str(bool(banter.tray)).lower()
    return icon_button("speech", tr("Say something"), flip, id="react", aria_expanded=is_open)


@OVER_BOARD.add
def _banter(table: TableView) -> Content:
    if not (banter := table.added(BanterView)):
        return None
    return [
        (_over_card(table, banter, card) for card in table.cards),
        tray(table, banter, banter.tray) if banter.tray else None,
    ]


def _over_card(table: TableView, banter: BanterView, card: Card) -> Html:
    seat = card.seat
    landed, said = banter.showing.get((seat, False)), banter.showing.get((seat, True))
    # A short cut for fingers. The tray has the same for a keyboard.
    aim = button(None, saying.aim_at(seat), "aim", tabindex=-1, aria_hidden="true")
    is_mine = seat == table.status.seat and seat in banter.own
    return tag(
        f"div.banter.{place(table, card)}.{'my-turn' * is_mine}",
        tag(
            "div.pad", aim if seat in banter.targets else None, _landed(landed) if landed else None
        ),
        _bubble(said) if said else None,
        _offer(banter, card),
        id=f"banter-{seat}",
    )


def _landed(shown: Showing) -> Html:
    parts: Content = picture("bell" if shown.kind == "nudge" else shown.text)
    if shown.kind == "throw":
        parts = [picture(f"{shown.text}-landed"), parts]
    sender = None if shown.kind == "sticker" else chip(shown.by)
    return tag(f"span.landed.a-{shown.kind}", parts, sender, id=f"remark-{shown.number}")


def _bubble(shown: Showing) -> Html:
    return tag(
        "p.bubble.long" if len(shown.text) > _FEW_LETTERS else "p.bubble",
        line_icon("voice") if shown.kind == "voice" else shown.text,
        id=f"remark-{shown.number}",
        dir="auto",
        aria_hidden="true",
    )


def _offer(banter: BanterView, card: Card) -> Content:
    if banter.reply and banter.reply.seat == card.seat:
        if banter.reply.is_revenge:
            name, message = "tomato", saying.throw_at(card.seat, "tomato")
            label = f"{tr('Throw at {name}', name=card.name)}: {tr(THINGS[name])}"
        else:
            name, message = "cheeky", saying.send_sticker("cheeky")
            label = tr(STICKERS[name])
    elif banter.slow and banter.slow[0] == card.seat:
        name, message = "bell", saying.nudge_member(banter.slow[1])
        label = tr("Nudge {name}", name=card.name)
    else:
        return None
    return button(
        picture(name), message, "reply", id=f"reply-{name}", aria_label=label, title=label
    )
