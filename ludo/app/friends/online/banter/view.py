"""The banter on the table, as data."""

from typing import Final, NamedTuple

from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.friends.online.banter import hearing  # noqa: F401  # It adds itself to the hooks.
from ludo.app.friends.online.banter.state import Chatter, Equipment, Reply, Showing
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.friends.online.sitting import CurrentSitting, Sitting
from ludo.app.table.view import TABLE_VIEW, TableView
from ludo.online.network.banter import GAPS

_PATIENCE: Final = 5
"""The seconds before a player can be nudged."""


class Tray(NamedTuple):
    page: str
    target: int
    member: str
    """The target's, or "" for a computer."""
    is_muted: bool
    draft: str | None
    """None where there is no typing."""
    can_record: bool
    is_recording: bool


class BanterView(NamedTuple):
    showing: dict[tuple[int, bool], Showing]
    own: list[int]
    targets: list[int]
    """There are none for a watcher."""
    tray: Tray | None
    reply: Reply | None
    slow: tuple[int, str] | None
    """The seat and the member to nudge."""


@TABLE_VIEW.add
def _add_banter(model: Model, table: Table, view: TableView) -> TableView | None:
    sitting = model.part(CurrentSitting).sitting
    if not sitting or not isinstance(table, SharedTable):
        return None
    chatter, plan, own = sitting.part(Chatter), table.flow.state.plan, table.match.people_here
    muted = {seat.number for seat in plan.seats if seat.member in model.settings.muted}
    showing = {at: each for at, each in chatter.showing.items() if each.by not in muted}
    targets = [seat for seat in table.match.players if own and seat not in own]
    if not targets:
        return view.adding(BanterView(showing, own, [], None, None, None))
    tray = None
    if chatter.page:
        first = min(targets, key=lambda seat: not plan.seat(seat).member)
        target = chatter.target if chatter.target in targets else first
        is_free = not model.surroundings.on_portal
        tray = Tray(
            chatter.page,
            target,
            plan.seat(target).member,
            target in muted,
            chatter.draft if is_free else None,
            is_free and model.part(Equipment).can_record,
            chatter.is_recording,
        )
    slow = _slow(sitting, table)
    return view.adding(BanterView(showing, own, targets, tray, chatter.reply, slow))


def _slow(sitting: Sitting, table: SharedTable) -> tuple[int, str] | None:
    game = table.flow.game
    why, members, _ = game.waiting
    is_rested = sitting.services.now() - sitting.part(Chatter).nudged_at > GAPS["nudge"]
    if why == "turn" and not game.is_asked and game.stalled >= _PATIENCE and is_rested:
        return game.state.position.turn, members[0]
    return None
