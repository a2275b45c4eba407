"""Keeps the lobby, the table and the storage in line with the room, after every message."""

from typing import Final

from ludo.app.coach import doors as coach
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.friends.online import actions, computers, presence
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.friends.online.stay import Stay
from ludo.app.games.names import colour_name, player_name
from ludo.app.host import reports as host
from ludo.app.table import games, menus, turns
from ludo.app.table.dialogs import Notice, Results
from ludo.app.words.text import isolated, tr

_SAVE_EVERY: Final = 2
"""Seconds. It shows other tabs that the seat is in use."""


def follow(model: Model) -> None:
    stay = model.company
    assert isinstance(stay, Stay)
    if model.table is not stay.table or not (stay.table or model.shows("lobby")):
        actions.end_stay(model, stay)  # Something else has taken the screen.
        return
    if not stay.room.log:
        _follow_lobby(model, stay)
    if stay.room.log:
        computers.think_along(model, stay)
        _follow_game(model, stay)
    _save(model, stay)


def _follow_lobby(model: Model, stay: Stay) -> None:
    plan, settings = stay.room.lobby, model.settings
    if stay.rules_before_editing and not model.shows("house-rules"):
        if stay.rules_before_editing != (settings.rules, settings.custom):
            model.send(actions.pick_room_rules(settings.rules))
        stay.rules_before_editing = None
    for seat in plan.seats if plan else ():
        if seat.device not in ("", stay.room.key) and stay.is_news("seated", seat.device):
            model.say(tr("{name} is here.", name=isolated(seat.name) or colour_name(seat.number)))
    if plan and stay.place.starts_when_full and not any(seat.is_open for seat in plan.seats):
        model.send(actions.start_room_game())


def _follow_game(model: Model, stay: Stay) -> None:
    room, table = stay.room, stay.table
    state = room.log.state
    watching = room.player.index is None and not model.shows("review")
    agreed = watching or room.player.game >= state.game
    # A cheating host can start two games, of which only one stands.
    replaced = table is not None and table.start != room.log.entries[0]
    if table is None or replaced or (table.flow.number != state.game and agreed):
        games.clear_table(model)
        table = _lay_table(model, stay, state.game)
        host.report_start(model, table.match)
    elif table.flow.is_lost and not (table.flow.paused and table.flow.step != "over"):
        if results := model.find(Results):
            model.close(results)
        games.halt(model, table)
        table = _lay_table(model, stay, table.flow.number)
    table.follow_seats()
    turns.follow(model, table, table.flow.nudge())
    before, table.room = table.room, presence.signs(stay, table)
    for seat, words in table.room.speech.items():
        if before and before.speech.get(seat) != words:
            model.say(f"{player_name(table.match, seat)}: {words}")
    if table.room.offer and before and before.offer != table.room.offer and not model.dialogs:
        model.say(table.room.detail, table.room.offer[0])
    if room.player.index is None:
        if stay.is_news("watching"):
            model.say(tr("You are watching"))
        return
    if results := model.find(Results):
        results.rematch_label = presence.rematch_label(stay, table)
    if table.flow.number != state.game and stay.is_news("rematch", state.game):
        news = tr("A rematch is waiting for you.")
        if model.top is results:  # Then the main button says so.
            model.say(news)
        else:
            model.send(toast(news))


def _lay_table(model: Model, stay: Stay, number: int) -> SharedTable:
    """At the game's present position."""
    table = SharedTable(stay.room, stay.room.log.last_state_of(number))
    model.table = stay.table = table
    stay.room.player.game = max(stay.room.player.game, table.flow.number)
    stay.room.settle()
    room_dialog = actions.open_room_dialog("room")
    stay.diversions = {
        menus.open_menu().name: room_dialog,
        menus.open_seats().name: room_dialog,
        games.new_game().name: actions.ask_to_leave(),
        games.rematch().name: actions.play_again(),
    }
    if not table.flow.state.plan.helps:
        refusal = toast(tr("This room plays without hints, danger and undo."))
        for helper in (coach.hint(), coach.toggle_danger(), turns.undo()):
            stay.diversions[helper.name] = refusal
    turns.pause_or_resume(model)
    return table


def _save(model: Model, stay: Stay) -> None:
    room, now = stay.room, int(stay.services.now())
    seated = room.player.index is not None
    if not (room.is_host or room.wish is not None or seated or stay.saved):
        return
    latest = (room.log.head, room.lobby, room.wish, room.player.game, now // _SAVE_EVERY)
    if latest == stay.saved or stay.closing:
        return
    stored = stay.places.stored(stay.place.seed)
    if stay.saved and stored and stored.tab not in ("", stay.place.tab):
        actions.end_stay(model, stay)
        model.send(games.open_setup(""))
        model.open(Notice(tr("Play with friends"), tr("Another tab has taken over your seat.")))
        return
    unfinished = seated and room.log.state.phase != "over"
    stay.saved = latest
    place = stay.place._replace(unfinished=unfinished, seen=now, room=room.remembered())
    if not stay.places.save(place) and stay.is_news("unsaved"):
        model.send(toast(tr("The game cannot save here, so a reload would lose your seat.")))
