"""Opening a room, following an invitation, and finding one's seat again."""

from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import ForgetLink, WarnInConsole
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.friends.online import (
    actions,
    keeping_up,  # noqa: F401  # It adds itself to the hooks.
    seating,
)
from ludo.app.friends.online.places import Place, Places
from ludo.app.friends.online.services import CallService, Listeners, Services
from ludo.app.friends.online.session import (
    CurrentRoom,
    Lobby,
    RoomSession,
    message_to_session,
)
from ludo.app.friends.state import Whereabouts
from ludo.app.storage.links import cause_of
from ludo.app.table import games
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
        session = _settle_in(model, services, Place(invitation, seed, name, bool(people)))
        settings = model.settings
        if people and people not in settings.preset.seat_counts:
            settings = settings._replace(rules="classic")
        session.room.lobby = seating.new_plan(settings, host_key, name, people or None)
        session.elsewhere = next((place for place in known if place.unfinished), None)
        return
    try:
        invitation = read_invitation(link)
    except ValueError as error:
        model.do(ForgetLink(), WarnInConsole(str(error)))
        model.open(Notice(tr("This link cannot be opened"), cause_of(error)))
        return
    if model.part(Whereabouts).link == invitation.fragment:
        return
    held = [place for place in known if place.invitation == invitation]
    free = next((place for place in held if place.is_free(services.now())), None)
    session = _settle_in(model, services, free or Place(invitation, seed, "" if held else name))
    session.elsewhere = held[0] if held and not free else None


@message_to_session
def play_here_instead(model: Model, session: RoomSession) -> None:
    if place := session.elsewhere:
        _settle_in(model, session.services, place)


def _settle_in(model: Model, services: Services, place: Place) -> RoomSession:
    current = model.part(CurrentRoom)
    if current.session:
        actions.end_session(model, current.session)
    games.clear_table(model)  # A game of this device's own is saved after every move.
    model.send(games.open_setup(""))
    session = current.session = RoomSession(model, services, place)
    model.part(Whereabouts).link = session.link
    try:
        if place.room:
            session.room.restore(place.room)
    except ValueError as error:
        model.do(
            WarnInConsole(
                f"The stored room is damaged, so the other devices must supply it: {error}"
            )
        )
    model.open(Lobby(session, actions.leave_room()))
    listeners = Listeners(
        actions.hear_packet, actions.hear_connection, actions.hear_clock(), actions.release_place()
    )
    model.do(CallService(services.join, place.invitation.topic, listeners))
    model.do(CallService(services.keep_in_address, session.link))
    if model.surroundings.on_portal:
        model.make_link(session.link, lambda link: _invite_by(session, link))
    return session


@message
def _invite_by(_: Model, session: RoomSession, link: str) -> None:
    session.address = link
