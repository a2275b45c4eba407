"""What a table adds to a game and to its results."""

from ludo.app.friends.online import leaving, playing, signs
from ludo.app.friends.online.keeping_up import AtResults
from ludo.app.friends.online.people import names_of
from ludo.app.friends.online.signs import TableSigns
from ludo.app.table import games
from ludo.app.table.dialogs import Results
from ludo.app.table.view import Card, TableView, View
from ludo.app.words.text import tr
from ludo.online.table.league import summary_of
from web.friends.online import parts
from web.friends.online.banter import doors  # noqa: F401  # It adds itself to the hooks.
from web.markup import Content, tag
from web.table.doors import IN_RESULTS, IN_STATUS, ON_PORTRAIT, TOOLS, ResultsExtra
from web.widgets import button, icon


@TOOLS.add
def _watching(_: View, table: TableView) -> Content:
    shown = table.added(TableSigns)
    return tag("b", tr("You are watching"), id="watching") if shown and shown.is_watching else None


@ON_PORTRAIT.add
def _ring(table: TableView, card: Card) -> Content:
    clock = (shown := table.added(TableSigns)) and shown.clock
    if not clock or clock.seat != card.seat:
        return None
    circle = {"cx": 50, "cy": 50, "r": 50, "pathLength": clock.seconds}
    left = f"stroke-dasharray:{clock.left} {clock.seconds}"
    is_late = clock.left <= signs.LAST_SECONDS
    rings = tag("circle", **circle), tag("circle", style=left, **circle)
    ring = tag("svg", rings, viewBox="0 0 100 100")
    count = tag("b", clock.left) if is_late else None
    return tag(f"span.turn-clock.{'late' * is_late}", ring, count, data_seconds=clock.left)


@IN_STATUS.add
def _offer(table: TableView) -> Content:
    shown = table.added(TableSigns)
    return button(*shown.offer, "primary", id="room-offer") if shown and shown.offer else None


@IN_RESULTS.add
def _results(results: Results) -> ResultsExtra | None:
    sitting = results.part(AtResults).sitting
    if not sitting or not (game := sitting.circle.game):
        return None
    circle, summary = sitting.circle, summary_of(game.log)
    notes = [signs.rematch_note(circle)]
    if summary.verdict == "unaccepted" and summary.judges:
        names = names_of(circle, summary.judges)
        notes.append(tr("This game counts after an OK from {names}.", names=names))
    league = parts.standings(circle, this_month=False, marked=False)
    gains = [
        [tag("p.banner", note, role="status") for note in notes if note],
        parts.banners(sitting),
        [tag("h3", tr("League")), league] if circle.members[1:] else None,
        button([icon("people"), sitting.title], playing.open_table_menu()),
    ]
    if game.index is None:
        onward = button(tr("Lobby"), leaving.ask_for_lobby(), "primary", id="to-lobby")
    else:
        onward = button(tr("Rematch"), games.rematch(), "primary", id="rematch")
    return ResultsExtra(gains=gains, onward=onward)
