"""The control that gives a head start, and the line that owns up to it in the results."""

from collections.abc import Callable
from functools import partial

from ludo.app.core.messages import Message
from ludo.app.games.names import player_name
from ludo.app.matches.player import PERSON
from ludo.app.setup.head_start import set_head_start
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Results
from ludo.app.words.text import tr
from ludo.engine.head_start import LARGEST
from web.markup import Content, Html, tag
from web.setup.doors import BY_SEAT
from web.table.doors import IN_RESULTS, ResultsExtra
from web.widgets import button


def head_start_name(size: int) -> str:
    names = tr("No head start"), tr("Small head start"), tr("Head start"), tr("Big head start")
    return names[size]


def head_start_button(size: int, choose: Callable[[int], Message]) -> Html:
    """Each tap gives the next size."""
    label = [_arrows(size), head_start_name(size)]
    return button(label, choose((size + 1) % (LARGEST + 1)), "head-start", aria_live="polite")


def _arrows(size: int) -> Html:
    arrows = (tag("path.on" if n < size else "path", d=f"m{3 + 7 * n} 3 5 5-5 5") for n in range(3))
    return tag("svg.arrows", arrows, viewBox="0 0 25 16", aria_hidden="true")


@BY_SEAT.add
def _by_person(settings: Settings, seat: int) -> Content:
    player = settings.players.get(seat)
    if player is None or player.kind != PERSON:
        return None
    return head_start_button(player.head_start, partial(set_head_start, seat))


@IN_RESULTS.add
def _own_up(results: Results) -> ResultsExtra | None:
    match = results.match
    lines = [
        tag("span", _arrows(size), tag("bdi", player_name(match, who)), ": ", head_start_name(size))
        for who, size in match.head_starts.items()
    ]
    uncounted = tag("small", tr("With a head start, a win brings no trophy and no rating."))
    note = tag("p.head-starts", lines, None if match.lone_person is None else uncounted)
    return ResultsExtra(note=note) if lines else None
