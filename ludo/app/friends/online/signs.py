"""What a game shows of the table: who is there, who is awaited and why, and the turn's clock."""

from math import ceil
from typing import Final, NamedTuple

from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.friends.online import playing, telling
from ludo.app.friends.online.people import name_of, names_of
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.friends.online.sitting import CurrentSitting, Sitting
from ludo.app.games.names import player_name
from ludo.app.table import games
from ludo.app.table.view import TABLE_VIEW, Card, TableView
from ludo.app.words.text import tr
from ludo.online.circle import Circle
from ludo.online.game.state import GameState

LAST_SECONDS: Final = 5
_WORTH_SAYING: Final = 1.0
"""Seconds. The dice usually arrive long before."""


class TurnClock(NamedTuple):
    seat: int
    left: int
    seconds: int


class TableSigns(NamedTuple):
    clock: TurnClock | None
    offer: tuple[str, Message] | None
    is_watching: bool


@TABLE_VIEW.add
def _show_signs(model: Model, table: Table, view: TableView) -> TableView | None:
    sitting = model.part(CurrentSitting).sitting
    if not sitting or not isinstance(table, SharedTable):
        return None
    status, circle = view.status, sitting.circle
    if not table.skipping or table.match.game.over:
        status = status._replace(detail=table.remark or _detail(sitting, table) or status.detail)
    cards = [_marked(card, circle, table) for card in view.cards]
    signs = TableSigns(clock_of(table), _offer(sitting, table), table.flow.game.index is None)
    in_doubt = bool(_judges(table.flow.state) or table.flow.state.counts.accepted)
    return view._replace(status=status, cards=cards, dice_in_doubt=in_doubt).adding(signs)


def _judges(state: GameState) -> list[str]:
    """Who has yet to accept rolls that were made alone."""
    return [state.players[each] for each in sorted({n for lone in state.lone for n in lone.judges})]


def clock_of(table: SharedTable) -> TurnClock | None:
    waiting, state = table.flow.game.waiting, table.flow.state
    if waiting.why != "turn" or waiting.seconds_left is None:
        return None
    return TurnClock(state.position.turn, ceil(waiting.seconds_left), state.plan.clock)


def _marked(card: Card, circle: Circle, table: SharedTable) -> Card:
    """Nobody is called away while our own connection is down, or has only just come back."""
    state, presence = table.flow.state, circle.session.presence
    key = state.plan.seat(card.seat).member
    if key in ("", circle.key) or not circle.is_connected or presence.has_just_woken:
        return card
    is_over = state.phase == "over"  # Then the devices speak seldom.
    is_here = key in presence.awake_at(table.flow.game.log.id)
    if is_here or (is_over and circle.whereabouts(key) != "away"):
        return card._replace(style="connected")
    return card._replace(style="absent", role=tr("Away"))


def rematch_note(circle: Circle) -> str:
    keys = {peer.key for peer in circle.session.presence.peers() if peer.doing == "lobby"}
    ready = [member.key for member in circle.members if member.key in keys]
    return tr("Ready to play again: {names}", names=names_of(circle, ready)) if ready else ""


def _detail(sitting: Sitting, table: SharedTable) -> str:
    circle, flow = sitting.circle, table.flow
    if trouble := telling.trouble(sitting):
        return trouble
    if flow.step == "over":
        return rematch_note(circle)
    why, members, left = flow.game.waiting
    if flow.step in ("roll", "choose") and left is not None and left <= LAST_SECONDS:
        return tr("Hurry! Time is nearly up.")
    if flow.step == "roll" and (judges := _judges(flow.state)):
        return tr("This game counts after an OK from {names}.", names=names_of(circle, judges))
    if flow.step not in ("ready", "think") or not flow.is_caught_up or circle.key in members:
        return ""
    if why == "dice" and members and flow.game.stalled >= _WORTH_SAYING:
        return tr("The dice need an answer from {names}.", names=names_of(circle, members))
    if why not in ("turn", "asleep"):
        return ""
    name = player_name(table.match, flow.state.position.turn)
    if why == "asleep" and not circle.session.presence.has_just_woken:
        return tr("{name} is away.", name=name)
    if circle.whereabouts(members[0]) == "hidden":
        return tr("{name} is in another app.", name=name)
    return tr("Waiting for {names}.", names=name)


def _offer(sitting: Sitting, table: SharedTable) -> tuple[str, Message] | None:
    circle, game = sitting.circle, table.flow.game
    if table.flow.step == "over":
        return tr("Lobby") if game.index is None else tr("Rematch"), games.rematch()
    if game.index is None:
        return None
    why, members, _ = game.waiting
    is_sure = not circle.session.presence.has_just_woken and game.stalled >= 2 * _WORTH_SAYING
    if why == "asleep" and not game.state.plan.clock and is_sure:
        return tr("Let a computer play"), playing.let_computer_play(members[0])
    if (waiting := playing.latecomers(circle)) and playing.seats_to_give(circle):
        return tr("Seat {name}", name=name_of(circle, waiting[0].key)), playing.open_table_menu()
    return None
