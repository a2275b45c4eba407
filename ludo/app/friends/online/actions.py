"""What people do in a room, and what its connection reports."""

from ludo.app.core.effects import CopyText, Download, ForgetLink, Stop
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.friends.online import seating
from ludo.app.friends.online.stay import RoomDialog, Stay, message_to_stay
from ludo.app.setup.house_rules import edit_chosen_rules
from ludo.app.table import games, menus
from ludo.app.table.dialogs import Help, Question
from ludo.app.words.text import tr
from ludo.engine.presets import first_to_roll
from ludo.formats.fields import to_text
from ludo.online.plan import Plan, tidy_name
from ludo.online.proof import write_proof


@message_to_stay
def hear_packet(_: Model, stay: Stay, packet: bytes, retained: bool) -> None:
    stay.room.receive(packet, retained)


@message_to_stay
def hear_connection(_: Model, stay: Stay, connected: bool) -> None:
    if connected != stay.room.connected:
        stay.waiting_since = stay.services.now()
    stay.room.set_connected(connected)


@message_to_stay
def hear_clock(_: Model, stay: Stay) -> None:
    stay.closing = False
    stay.room.tick()
    stay.services.keep_in_address(stay.link)


@message_to_stay
def release_place(_: Model, stay: Stay) -> None:
    stay.closing = True
    release(stay)


def release(stay: Stay) -> None:
    """Lets the next tab that opens this room have the seat."""
    if (stored := stay.places.stored(stay.place.seed)) and stored.tab == stay.place.tab:
        stay.places.save(stored._replace(tab="", room=stay.room.remembered()))


# The lobby


def _propose(stay: Stay, plan: Plan) -> None:
    if stay.room.is_host and not stay.room.log:
        stay.room.lobby = plan
        stay.room.settle()


@message_to_stay
def pick_room_rules(model: Model, stay: Stay, rules: str) -> None:
    model.change_settings(rules=rules)
    if stay.room.lobby:
        _propose(stay, seating.with_rules(stay.room.lobby, model.settings))


@message_to_stay
def count_room_seats(_: Model, stay: Stay, count: int) -> None:
    if (plan := stay.room.lobby) and count in plan.usual.seat_counts:
        _propose(stay, seating.with_count(plan, count))


@message_to_stay
def explain_room_rules(model: Model, stay: Stay) -> None:
    if stay.table:
        model.send(menus.open_help())
    elif plan := stay.room.plan:
        first = first_to_roll(plan.usual, tuple(seat.number for seat in plan.seats))
        model.open(Help(plan.rules, plan.preset, plan.title, first, playing=False, own_die=False))


@message_to_stay
def edit_room_rules(model: Model, stay: Stay) -> None:
    stay.rules_before_editing = (model.settings.rules, model.settings.custom)
    edit_chosen_rules(model)


@message_to_stay
def allow_help(_: Model, stay: Stay, allowed: bool) -> None:
    if stay.room.lobby:
        _propose(stay, stay.room.lobby._replace(helps=allowed))


@message_to_stay
def fill_seat(model: Model, stay: Stay, number: int, who: str) -> None:
    if plan := stay.room.lobby and seating.with_occupant(stay.room.lobby, number, who):
        _propose(stay, plan)


@message_to_stay
def name_seat(_: Model, stay: Stay, number: int, name: str) -> None:
    plan = stay.room.lobby
    for seat in plan.seats_on(stay.room.key) if plan else ():
        if plan and seat.number == number:
            _propose(stay, plan.with_seat(seat._replace(name=tidy_name(name))))
            if seat == plan.seats_on(stay.room.key)[0]:
                stay.place = stay.place._replace(name=tidy_name(name))


@message_to_stay
def name_guest(model: Model, stay: Stay, name: str) -> None:
    stay.place = stay.place._replace(name=tidy_name(name))
    if stay.room.wish is not None:
        model.send(ask_for_seat(True))


@message_to_stay
def ask_for_seat(_: Model, stay: Stay, wanted: bool) -> None:
    stay.room.wish = stay.place.name.strip() if wanted else None
    stay.room.settle()


@message_to_stay
def start_room_game(model: Model, stay: Stay) -> None:
    stay.room.start(model.settings.level)


@message_to_stay
def copy_invitation(model: Model, _: Stay) -> None:
    copied, selected = tr("Link copied."), tr("The link is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))


@message_to_stay
def share_invitation(_: Model, stay: Stay) -> None:
    stay.services.share(stay.address, copy_invitation())


# The table


@message_to_stay
def open_room_dialog(model: Model, stay: Stay, name: str) -> None:
    model.open(RoomDialog(name, stay))


@message_to_stay
def send_reaction(model: Model, stay: Stay, reaction: int) -> None:
    stay.room.react(reaction)
    model.close_all()


@message_to_stay
def let_computer_play(_: Model, stay: Stay) -> None:
    stay.room.stand_in()


@message_to_stay
def take_seat_back(_: Model, stay: Stay) -> None:
    stay.room.player.come_back()
    stay.room.settle()


@message_to_stay
def give_seat(_: Model, stay: Stay, number: int, key: str) -> None:
    if (name := stay.room.guests().get(key)) is not None:
        stay.room.player.give(number, key, name)
        stay.room.settle()


@message_to_stay
def play_again(model: Model, stay: Stay) -> None:
    player, state = stay.room.player, stay.room.log.state
    if player.index is None:
        model.send(toast(tr("Only the players can start a rematch.")))
    elif state.phase == "over" and not player.can_rematch:
        model.send(toast(tr("This room has had its share of games. Open a new one.")))
    else:
        player.game = state.game + (state.phase == "over")
        player.come_back()
        stay.room.settle()


@message_to_stay
def save_proof(model: Model, stay: Stay) -> None:
    if stay.table:
        proof = write_proof(stay.room.log, stay.table.flow.number)
        model.do(Download(f"ludo-{stay.table.match.id}.json", to_text(proof)))


@message_to_stay
def ask_to_leave(model: Model, stay: Stay) -> None:
    room = stay.room
    if room.player.is_present and room.log.state.phase != "over":
        text = tr("A computer can play for you. The link brings you back to your seat.")
        model.open(Question(tr("Leave the room?"), text, tr("Leave"), leave_room()))
    else:
        model.send(leave_room())


@message_to_stay
def leave_room(model: Model, stay: Stay) -> None:
    if stay.room.player.is_present:
        stay.room.player.leave()
    stay.room.wish = None
    stay.room.settle()
    end_stay(model, stay)
    model.send(games.open_setup(""))


def end_stay(model: Model, stay: Stay) -> None:
    release(stay)
    stay.services.leave()
    model.company = None
    model.do(Stop(stay), ForgetLink())
    if model.table is stay.table:
        games.clear_table(model)
    while dialog := model.find(RoomDialog):
        model.close(dialog)
