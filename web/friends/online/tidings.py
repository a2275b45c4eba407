"""Why play was set aside, or who has our seat now."""

from typing import Final

from ludo.app.core.talking import close
from ludo.app.friends.online import playing
from ludo.app.friends.online.dialogs import Tidings
from ludo.app.friends.online.people import name_of, winners_line
from ludo.app.games.names import colour_name
from ludo.app.storage.settings import Settings
from ludo.app.words.text import later, listed, tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import button, icon

_CAUSES: Final = {
    "other_branch": later("You lost touch, and both sides played on. The other game counts."),
    "refused": later("{name} said no to rolls that were made alone, so the game went back."),
    "expired": later("Nobody gave an OK to this game, so it has left the list."),
}


def panel(tidings: Tidings, _: Settings) -> Sheet:
    circle, news = tidings.sitting.circle, tidings.news
    if news.kind == "seat_given":
        title = tr("You are watching")
        lines = [
            tr("While you were away, {name} got your seat.", name=name_of(circle, news.member))
        ]
    else:
        title = tr("Some turns do not count")
        cause = tr(_CAUSES[news.kind], name=name_of(circle, news.member) if news.member else "")
        if news.member == circle.key:
            cause = tr("You said no, so the game went back.")
        lines = [cause, tr("Turns: {count}", count=news.turns)]
    if news.winners:
        kept = circle.kept.archive.games.get(news.game)
        colours = tr("Winner: {names}", names=listed(map(colour_name, news.winners)))
        winners = winners_line(circle, kept.summary.plan, news.winners) if kept else colours
        lines += [tr("This result does not count any more."), winners]
    review = button([icon("graph"), tr("Review")], playing.review_set_aside())
    footer = [review if news.record else None, button(tr("OK"), close(), "primary")]
    body = tag("div.stack.description", (tag("p", line) for line in lines))
    return Sheet(framed(tidings, title, body, footer), role="alertdialog")
