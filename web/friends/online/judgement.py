"""The question whether rolls count that somebody made alone."""

from ludo.app.friends.online import playing
from ludo.app.friends.online.dialogs import Judgement
from ludo.app.friends.online.people import names_of
from ludo.app.friends.online.shared_flow import to_judge
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button


def panel(dialog: Judgement, _: Settings) -> Sheet:
    circle = dialog.sitting.circle
    assert circle.game
    lone, players = to_judge(circle), circle.game.state.players
    names = names_of(circle, dict.fromkeys(players[n] for each in lone for n in each.makers))
    lines = [
        tr("The game went on without you. Nobody could check the dice of {names}.", names=names),
        tr("Rolls: {count}", count=sum(each.rolls for each in lone)),
    ]
    refuse = button(tr("No, play them again"), playing.judge_rolls(False), id="refuse-rolls")
    footer = [
        refuse if circle.game.index is not None else None,
        button(tr("Yes, they count"), playing.judge_rolls(True), "primary", id="accept-rolls"),
    ]
    body = tag("div.stack.description", (tag("p", line) for line in lines))
    return Sheet(framed(dialog, tr("Do these rolls count?"), body, footer), role="alertdialog")
