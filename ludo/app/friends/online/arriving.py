"""Opening a room, following an invitation, and finding one's seat again."""

from functools import partial

from ludo.app.core.effects import ForgetLink, Log
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.friends.online import actions, seating
from ludo.app.friends.online.following import follow
from ludo.app.friends.online.places import Place, Places
from ludo.app.friends.online.services import Listeners, Services
from ludo.app.friends.online.stay import RoomDialog, Stay, message_to_stay
from ludo.app.storage.links import cause_of
from ludo.app.table import games
from ludo.app.table.dialogs import Notice
from ludo.app.words.text import tr
from ludo.online.crypto import KEY_BYTES, encode
from ludo.online.invitation import SECRET_BYTES, Invitation, read_invitation


@message
def enter_room(model: Model, services: Services, link: str, people: int) -> None:
    known = Places(model.surroundings.storage).latest_first()
    name, seed = next((place.name for place in known), ""), services.random(KEY_BYTES)
    if not link:
        host_key = encode(services.public_key(seed))
        invitation = Invitation.of(services.random(SECRET_BYTES), host_key)
        stay = _settle_in(model, services, Place(invitation, seed, name, bool(people)))
        settings = model.settings
        if people and people not in settings.preset.seat_counts:
            settings = settings._replace(rules="classic")
        stay.room.lobby = seating.new_plan(settings, host_key, name, people or None)
        stay.elsewhere = next((place for place in known if place.unfinished), None)
        return
    try:
        invitation = read_invitation(link)
    except ValueError as error:
        model.do(ForgetLink(), Log(str(error)))
        model.open(Notice(tr("This link cannot be opened"), cause_of(error)))
        return
    if model.company and model.company.link == invitation.fragment:
        return
    held = [place for place in known if place.invitation == invitation]
    free = next((place for place in held if place.is_free(services.now())), None)
    stay = _settle_in(model, services, free or Place(invitation, seed, "" if held else name))
    stay.elsewhere = held[0] if held and not free else None


@message_to_stay
def play_here_instead(model: Model, stay: Stay) -> None:
    if place := stay.elsewhere:
        _settle_in(model, stay.services, place)


def _settle_in(model: Model, services: Services, place: Place) -> Stay:
    if isinstance(model.company, Stay):
        actions.end_stay(model, model.company)
    games.clear_table(model)  # A game of this device's own is saved after every move.
    model.send(games.open_setup(""))
    stay = model.company = Stay(model, services, place, partial(follow, model))
    try:
        if place.room:
            stay.room.restore(place.room)
    except ValueError as error:
        model.do(Log(f"The stored room is damaged, so the other devices must supply it: {error}"))
    model.open(RoomDialog("lobby", stay, actions.leave_room()))
    listeners = Listeners(
        actions.hear_packet, actions.hear_connection, actions.hear_clock(), actions.release_place()
    )
    services.join(place.invitation.topic, listeners)
    services.keep_in_address(stay.link)
    if model.surroundings.on_portal:
        model.make_link(stay.link, lambda link: _invite_by(stay, link))
    return stay


@message
def _invite_by(_: Model, stay: Stay, link: str) -> None:
    stay.address = link
