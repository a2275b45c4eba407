"""Keeps the lobby, the table and the storage in line with the room, after every message."""

from typing import Final

from ludo.app.core.dialogs import Notice
from ludo.app.core.model import Model
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.friends.online import actions, computers, presence
from ludo.app.friends.online.session import CurrentRoom, Lobby, RoomSession, message_to_session
from ludo.app.friends.online.shared_flow import RoomSigns, SharedTable
from ludo.app.games.names import colour_name, player_name
from ludo.app.setup.house_rules import RulesEditor
from ludo.app.table import games, menus, turns
from ludo.app.table.dialogs import Results
from ludo.app.table.view import TABLE_VIEW, Card, TableView
from ludo.app.words.text import isolated, tr

_SAVE_EVERY: Final = 2
"""Seconds. It shows other tabs that the seat is in use."""


@AFTER_UPDATE.add
def _keep_up(model: Model) -> None:
    if not (session := model.part(CurrentRoom).session):
        return
    if model.table is not session.table or not (session.table or model.find(Lobby)):
        actions.end_session(model, session)  # Something else has taken the screen.
        return
    if not session.room.log:
        _keep_lobby(model, session)
    if session.room.log:
        computers.think_along(model, session)
        _keep_game(model, session)
    _save(model, session)


def _keep_lobby(model: Model, session: RoomSession) -> None:
    plan, settings = session.room.lobby, model.settings
    if session.rules_before_editing and not model.find(RulesEditor):
        if session.rules_before_editing != (settings.rules, settings.custom):
            model.send(actions.pick_room_rules(settings.rules))
        session.rules_before_editing = None
    for seat in plan.seats if plan else ():
        if seat.device not in ("", session.room.key) and session.is_news("seated", seat.device):
            model.say(tr("{name} is here.", name=isolated(seat.name) or colour_name(seat.number)))
    if plan and session.place.starts_when_full and not any(seat.is_open for seat in plan.seats):
        model.send(actions.start_room_game())


def _keep_game(model: Model, session: RoomSession) -> None:
    room, table = session.room, session.table
    state = room.log.state
    # A watcher who studies a board in a dialog is not taken to the next game.
    watching = room.player.index is None and not any(each.board(None) for each in model.dialogs)
    agreed = watching or room.player.game >= state.game
    # A cheating host can start two games, of which only one stands.
    replaced = table is not None and table.start != room.log.entries[0]
    if table is None or replaced or (table.flow.number != state.game and agreed):
        table = SharedTable(room, room.log.last_state_of(state.game))
        games.put_on_table(model, table)
        _take_table(model, session, table)
    elif table.flow.is_lost and not (table.flow.paused and table.flow.step != "over"):
        if results := model.find(Results):
            model.close(results)
        games.halt(model, table)
        table = model.table = SharedTable(room, room.log.last_state_of(table.flow.number))
        _take_table(model, session, table)
    table.follow_seats()
    turns.act_on(model, table, table.flow.nudge())
    before, table.signs = table.signs, presence.signs(session, table)
    for seat, words in table.signs.speech.items():
        if before and before.speech.get(seat) != words:
            model.say(f"{player_name(table.match, seat)}: {words}")
    if table.signs.offer and before and before.offer != table.signs.offer and not model.dialogs:
        model.say(table.signs.detail, table.signs.offer[0])
    if room.player.index is None:
        if session.is_news("watching"):
            model.say(tr("You are watching"))
        return
    if results := model.find(Results):
        results.part(presence.RematchOffer).label = presence.rematch_label(session, table)
    if table.flow.number != state.game and session.is_news("rematch", state.game):
        news = tr("A rematch is waiting for you.")
        if model.top is results:  # Then the main button says so.
            model.say(news)
        else:
            model.send(toast(news))


def _take_table(model: Model, session: RoomSession, table: SharedTable) -> None:
    session.table = table
    session.room.player.game = max(session.room.player.game, table.flow.number)
    session.room.settle()
    room_dialog = actions.open_room_menu()
    table.overrides = {
        menus.open_menu().name: room_dialog,
        menus.open_seats().name: room_dialog,
        games.new_game().name: actions.ask_to_leave(),
        games.rematch().name: actions.play_again(),
    }
    if not table.flow.state.plan.helps:
        table.without_help = tr("This room plays without hints, danger and undo.")
    turns.pause_or_resume(model)


@TABLE_VIEW.add
def _show_signs(_: Model, table: Table, view: TableView) -> TableView | None:
    if not isinstance(table, SharedTable) or not (signs := table.signs):
        return None
    status = view.status
    if not table.skipping or table.match.game.over:
        detail = table.remark or signs.detail or status.detail
        status = status._replace(headline=signs.headline or status.headline, detail=detail)
    cards = [_signed(card, signs) for card in view.cards]
    return view._replace(status=status, cards=cards).adding(signs)


def _signed(card: Card, signs: RoomSigns) -> Card:
    connected = signs.connected.get(card.seat)
    return card._replace(
        speech=signs.speech.get(card.seat, card.speech),
        role=tr("Not connected") if connected is False else card.role,
        style={None: "", True: "connected", False: "absent"}[connected],
    )


def _save(model: Model, session: RoomSession) -> None:
    room, now = session.room, int(session.services.now())
    seated = room.player.index is not None
    if not (room.is_host or room.wish is not None or seated or session.saved):
        return
    latest = (room.log.head, room.lobby, room.wish, room.player.game, now // _SAVE_EVERY)
    if latest == session.saved or session.closing:
        return
    stored = session.places.stored(session.place.seed)
    if session.saved and stored and stored.tab not in ("", session.place.tab):
        actions.end_session(model, session)
        model.send(games.open_setup(""))
        model.open(Notice(tr("Play with friends"), tr("Another tab has taken over your seat.")))
        return
    unfinished = seated and room.log.state.phase != "over"
    session.saved = latest
    place = session.place._replace(unfinished=unfinished, seen=now, room=room.remembered())
    actions.store(model, session, place, _not_saved())


@message_to_session
def _not_saved(model: Model, session: RoomSession) -> None:
    if session.is_news("unsaved"):
        model.send(toast(tr("The game cannot save here, so a reload would lose your seat.")))
