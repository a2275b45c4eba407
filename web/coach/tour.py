"""One step of the tour."""

from ludo.app.coach.tour import Tour, next_step
from ludo.app.core.talking import close
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from web.markup import tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
)


def panel(tour: Tour, _: Settings) -> Sheet:
    steps = tour.steps()
    title = tr("Step {number} of {total}", number=tour.at + 1, total=len(steps))
    last = tour.at == len(steps) - 1
    label, onward = (tr("Play"), close()) if last else (tr("Next"), next_step())
    body = [
        tag("p.description", " ".join(steps[tour.at].sentences)),
        button(label, onward, "primary"),
    ]
    return Sheet(framed(tour, title, body))
