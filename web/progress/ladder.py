"""The ladder of rivals, and the rating."""

from ludo.app.matches.cast import CAST, rival_name, rival_style
from ludo.app.matches.match import PERSON
from ludo.app.progress.ladder import next_rung, open_rungs
from ludo.app.progress.ladder_dialog import Ladder, challenge
from ludo.app.storage.progress import Progress
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import Html, tag
from web.progress.gains import challenge_button, counting_note
from web.sheet import Sheet, framed
from web.widgets import button, icon, portrait


def panel(ladder: Ladder, _: Settings) -> Sheet:
    progress = ladder.progress
    upcoming, reachable = next_rung(progress), open_rungs(progress)
    rungs = (_rung(progress, rival, rival in reachable, rival == upcoming) for rival in CAST)
    rules = [
        tr("Win a Duel without help to open the next rung and raise your rating."),
        " ",
        tr("A loss lowers it. The daily game is not rated."),
    ]
    body = [counting_note(ladder), tag("small", rules), tag("ol.rungs", rungs)]
    figure = tag("span", tag("small", tr("Your rating")), " ", tag("b", progress.rating))
    footer = [
        tag("p.own-rating", portrait(PERSON, 0), figure),
        challenge_button(upcoming or list(CAST)[-1]),
    ]
    return Sheet(framed(ladder, tr("Ladder"), body, footer))


def _rung(progress: Progress, rival: str, is_open: bool, is_next: bool) -> Html:
    beaten = rival in progress.beaten
    state = "beaten" if beaten else "next" if is_next else "open" if is_open else "locked"
    sign, said = ("tick", tr("Beaten")) if beaten else ("play", tr("Play"))
    if not is_open:
        sign, said = "lock", tr("Locked")
    name = tag("span.name", tag("b", rival_name(rival)), " ", tag("span.elo", CAST[rival].rating))
    contents = [
        portrait(rival, mood="sad" if beaten else "glad" if is_next else ""),
        tag("span.about", name, " ", tag("small", rival_style(rival))),
        tag("span.sign", icon(sign), tag("span.unseen", " ", said)),
    ]
    rung = button(contents, challenge(rival), "rung") if is_open else tag("div.rung", contents)
    place = f"--rung:{list(CAST).index(rival)}"
    return tag(f"li.{state}", rung, style=place, aria_current="step" if is_next else None)
