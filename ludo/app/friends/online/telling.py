"""What a member is told and asked, without having to look for it."""

from typing import Final, NamedTuple

from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.friends.online import inviting, playing
from ludo.app.friends.online.dialogs import Judgement, Tidings
from ludo.app.friends.online.people import name_of, names_of, outcome
from ludo.app.friends.online.shared_flow import to_judge
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.setup.hooks import DARE_RECEIVED
from ludo.app.words.text import sentences, tr
from ludo.online.circle import Circle
from ludo.online.network.wire import VERSION

_SLOW_SECONDS: Final = 8


class Banner(NamedTuple):
    text: str
    offers: tuple[tuple[str, Message], ...] = ()


def trouble(sitting: Sitting) -> str:
    circle = sitting.circle
    if not circle.is_connected:
        is_slow = sitting.services.now() - sitting.connection_changed >= _SLOW_SECONDS
        return tr("No connection. Trying again…") if is_slow else tr("Connecting…")
    if (version := circle.session.other_version) is None:
        return ""
    if version > VERSION:
        return tr("Another device has a newer version of the game. Reload to update yours.")
    return tr("Another device has an older version of the game. It must reload to update.")


def tell(model: Model, sitting: Sitting) -> None:
    circle = sitting.circle
    for news in [each for each in circle.news if each.kind == "other_start"]:
        circle.dismiss(news)
        text = tr(
            "Two games began at once. You play the one that {name} began.",
            name=name_of(circle, news.member),
        )
        model.send(toast(text))
    for clash in circle.lobby.clashes:
        # A clash stays in the lobby until its subject is chosen again, so an old one is no news.
        is_live = "away" not in map(circle.whereabouts, (clash.kept, clash.lost))
        if sitting.is_news(clash) and is_live and circle.is_connected:
            text = tr(
                "Two of you chose at once. The choice of {name} stays.",
                name=name_of(circle, clash.kept),
            )
            model.send(toast(text))
    for peer in circle.session.presence.peers():
        is_known = peer.doing != "typing" and peer.key in circle.kept.roster.profiles
        if is_known and peer.key != circle.key and sitting.is_news("here", peer.key):
            model.say(tr("{name} is here.", name=name_of(circle, peer.key)))
    _ask(model, sitting)


def _ask(model: Model, sitting: Sitting) -> None:
    circle, judgement = sitting.circle, model.find(Judgement)
    must_judge = circle.is_connected and to_judge(circle)
    if judgement and not must_judge:
        model.close(judgement)
    if model.find(Judgement) or model.find(Tidings) or any(d.holds_work for d in model.dialogs):
        return
    if news := next((n for n in circle.news if n.record or n.kind == "seat_given"), None):
        model.open(Tidings(sitting, news, _seen_tidings()), unasked=True)
    elif must_judge:
        model.open(Judgement(sitting), unasked=True)


@message_to_sitting
def _seen_tidings(model: Model, sitting: Sitting) -> None:
    if tidings := model.find(Tidings):
        sitting.circle.dismiss(tidings.news)
        model.close(tidings)


@message_to_sitting
def seen_results(_: Model, sitting: Sitting) -> None:
    for news in [each for each in sitting.circle.news if each.kind == "result"]:
        sitting.circle.dismiss(news)


def banners(sitting: Sitting) -> list[Banner]:
    circle = sitting.circle
    found = [*_moves(circle), *_claims(circle)]
    if circle.me and circle.me not in circle.members:
        found.append(Banner(tr("You play at this table in another browser now.")))
    if circle.me and circle.session.doing != "game":
        found += _games(circle)
    if circle.posters and not circle.game:
        posts = ((name_of(circle, each.key), _open_post(each.key)) for each in circle.posters)
        found.append(Banner(tr("Dares and answers"), tuple(posts)))
    return found


@message_to_sitting
def _open_post(model: Model, sitting: Sitting, key: str) -> None:
    for poster in sitting.circle.posters:
        if poster.key == key:
            DARE_RECEIVED.run(model, poster.post)


def _moves(circle: Circle) -> list[Banner]:
    found = []
    for move in circle.relocations if circle.me else ():
        name = name_of(circle, move.mover)
        if move.invitation is None:
            found.append(Banner(tr("{name} has moved to a new table.", name=name)))
            continue
        text = tr("{name} has given the table a new link.", name=name)
        if behind := [member.key for member in circle.members if member.key not in move.members]:
            text = sentences(text, tr("Not invited: {names}", names=names_of(circle, behind)))
        found.append(Banner(text, ((tr("Go along"), inviting.follow_move(move.mover)),)))
    return found


def _claims(circle: Circle) -> list[Banner]:
    found = []
    for claimant in circle.claims if circle.me else ():
        if claimant.key == circle.key:
            found.append(Banner(tr("You get your wins back once a friend says that it is you.")))
        elif circle.whereabouts(claimant.key) in ("here", "hidden"):
            text = tr("Is {name} here on a new device?", name=name_of(circle, claimant.was))
            found.append(Banner(text, ((tr("Yes"), playing.vouch_for(claimant.key)),)))
    return found


def _games(circle: Circle) -> list[Banner]:
    others = [game for game in circle.games if game.id != circle.kept.current]
    missed = {news.game for news in circle.news if news.kind == "result"}
    at = {peer.game for peer in circle.session.presence.peers() if peer.doing == "game"}
    found = []
    for game in others:
        visit = ((tr("Open"), playing.ask_to_visit_game(game.id)),)
        if game.verdict == "unaccepted" and circle.key in game.judges:
            found.append(Banner(tr("A game ended without you. It needs your OK."), visit))
        elif game.verdict == "unfinished" and game.id in at:
            found.append(Banner(tr("A game is on."), visit))
        elif game.id in missed and game.verdict != "unfinished":
            missed.clear()  # The league has the earlier ones.
            text = sentences(tr("You missed a game."), outcome(circle, game))
            review = (tr("Review"), playing.review_table_game(game.id))
            found.append(Banner(text, (review, (tr("OK"), seen_results()))))
    return found
