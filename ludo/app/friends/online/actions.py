"""What people do in a room, and what its connection reports."""

from ludo.app.core.dialogs import Question
from ludo.app.core.effects import CopyText, Download, ForgetLink, Stop, WriteStorage
from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.friends.online import seating
from ludo.app.friends.online.places import Place
from ludo.app.friends.online.services import CallService
from ludo.app.friends.online.session import (
    CurrentRoom,
    Invite,
    Reactions,
    RoomDialog,
    RoomMenu,
    RoomSession,
    message_to_session,
)
from ludo.app.friends.state import Whereabouts
from ludo.app.setup.house_rules import edit_chosen_rules
from ludo.app.table import games, menus
from ludo.app.table.dialogs import Help
from ludo.app.words.text import tr
from ludo.engine.presets import first_to_roll
from ludo.formats.fields import to_text
from ludo.online.plan import Plan, tidy_name
from ludo.online.proof import write_proof


@message_to_session
def hear_packet(_: Model, session: RoomSession, packet: bytes, retained: bool) -> None:
    session.room.receive(packet, retained)


@message_to_session
def hear_connection(_: Model, session: RoomSession, connected: bool) -> None:
    if connected != session.room.connected:
        session.waiting_since = session.services.now()
    session.room.set_connected(connected)


@message_to_session
def hear_clock(model: Model, session: RoomSession) -> None:
    session.closing = False
    session.room.tick()
    model.do(CallService(session.services.keep_in_address, session.link))


@message_to_session
def release_place(model: Model, session: RoomSession) -> None:
    session.closing = True
    release(model, session)


def release(model: Model, session: RoomSession) -> None:
    """Lets the next tab that opens this room have the seat."""
    if (stored := session.places.stored(session.place.seed)) and stored.tab == session.place.tab:
        store(model, session, stored._replace(tab="", room=session.room.remembered()))


def store(model: Model, session: RoomSession, place: Place, failed: Message | None = None) -> None:
    model.do(WriteStorage(lambda: None if session.places.save(place) else failed))


# The lobby


def _propose(session: RoomSession, plan: Plan) -> None:
    if session.room.is_host and not session.room.log:
        session.room.lobby = plan
        session.room.settle()


@message_to_session
def pick_room_rules(model: Model, session: RoomSession, rules: str) -> None:
    model.change_settings(rules=rules)
    if session.room.lobby:
        _propose(session, seating.with_rules(session.room.lobby, model.settings))


@message_to_session
def count_room_seats(_: Model, session: RoomSession, count: int) -> None:
    if (plan := session.room.lobby) and count in plan.usual.seat_counts:
        _propose(session, seating.with_count(plan, count))


@message_to_session
def explain_room_rules(model: Model, session: RoomSession) -> None:
    if session.table:
        model.send(menus.open_help())
    elif plan := session.room.plan:
        first = first_to_roll(plan.usual, tuple(seat.number for seat in plan.seats))
        model.open(Help(plan.rules, plan.preset, plan.title, first, playing=False, own_die=False))


@message_to_session
def edit_room_rules(model: Model, session: RoomSession) -> None:
    session.rules_before_editing = (model.settings.rules, model.settings.custom)
    edit_chosen_rules(model)


@message_to_session
def allow_help(_: Model, session: RoomSession, allowed: bool) -> None:
    if session.room.lobby:
        _propose(session, session.room.lobby._replace(helps=allowed))


@message_to_session
def fill_seat(model: Model, session: RoomSession, number: int, who: str) -> None:
    if plan := session.room.lobby and seating.with_occupant(session.room.lobby, number, who):
        _propose(session, plan)


@message_to_session
def name_seat(_: Model, session: RoomSession, number: int, name: str) -> None:
    plan = session.room.lobby
    for seat in plan.seats_on(session.room.key) if plan else ():
        if plan and seat.number == number:
            _propose(session, plan.with_seat(seat._replace(name=tidy_name(name))))
            if seat == plan.seats_on(session.room.key)[0]:
                session.place = session.place._replace(name=tidy_name(name))


@message_to_session
def name_guest(model: Model, session: RoomSession, name: str) -> None:
    session.place = session.place._replace(name=tidy_name(name))
    if session.room.wish is not None:
        model.send(ask_for_seat(True))


@message_to_session
def ask_for_seat(_: Model, session: RoomSession, wanted: bool) -> None:
    session.room.wish = session.place.name.strip() if wanted else None
    session.room.settle()


@message_to_session
def start_room_game(model: Model, session: RoomSession) -> None:
    session.room.start(model.settings.level)


@message_to_session
def copy_invitation(model: Model, _: RoomSession) -> None:
    copied, selected = tr("Link copied."), tr("The link is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))


@message_to_session
def share_invitation(model: Model, session: RoomSession) -> None:
    model.do(CallService(session.services.share, session.address, copy_invitation()))


# The table


@message_to_session
def open_room_menu(model: Model, session: RoomSession) -> None:
    model.open(RoomMenu(session))


@message_to_session
def open_invitation(model: Model, session: RoomSession) -> None:
    model.open(Invite(session))


@message_to_session
def open_reactions(model: Model, session: RoomSession) -> None:
    model.open(Reactions(session))


@message_to_session
def send_reaction(model: Model, session: RoomSession, reaction: int) -> None:
    session.room.react(reaction)
    model.close_all()


@message_to_session
def let_computer_play(_: Model, session: RoomSession) -> None:
    session.room.stand_in()


@message_to_session
def take_seat_back(_: Model, session: RoomSession) -> None:
    session.room.player.come_back()
    session.room.settle()


@message_to_session
def give_seat(_: Model, session: RoomSession, number: int, key: str) -> None:
    if (name := session.room.guests().get(key)) is not None:
        session.room.player.give(number, key, name)
        session.room.settle()


@message_to_session
def play_again(model: Model, session: RoomSession) -> None:
    player, state = session.room.player, session.room.log.state
    if player.index is None:
        model.send(toast(tr("Only the players can start a rematch.")))
    elif state.phase == "over" and not player.can_rematch:
        model.send(toast(tr("This room has had its share of games. Open a new one.")))
    else:
        player.game = state.game + (state.phase == "over")
        player.come_back()
        session.room.settle()


@message_to_session
def save_proof(model: Model, session: RoomSession) -> None:
    if session.table:
        proof = write_proof(session.room.log, session.table.flow.number)
        model.do(Download(f"ludo-{session.table.match.id}.json", to_text(proof)))


@message_to_session
def ask_to_leave(model: Model, session: RoomSession) -> None:
    room = session.room
    if room.player.is_present and room.log.state.phase != "over":
        text = tr("A computer can play for you. The link brings you back to your seat.")
        model.open(Question(tr("Leave the room?"), text, tr("Leave"), leave_room()))
    else:
        model.send(leave_room())


@message_to_session
def leave_room(model: Model, session: RoomSession) -> None:
    if session.room.player.is_present:
        session.room.player.leave()
    session.room.wish = None
    session.room.settle()
    end_session(model, session)
    model.send(games.open_setup(""))


def end_session(model: Model, session: RoomSession) -> None:
    release(model, session)
    model.part(CurrentRoom).session, model.part(Whereabouts).link = None, ""
    model.do(CallService(session.services.leave), Stop(session), ForgetLink())
    if model.table is session.table:
        games.clear_table(model)
    while dialog := model.find(RoomDialog):
        model.close(dialog)
