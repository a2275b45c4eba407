"""Shows each remark for a few seconds, and offers a reply after a capture."""

from typing import Final

from ludo.app.core.effects import After, Play, PlayClip, Stop
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.friends.online.banter import calling
from ludo.app.friends.online.banter.saying import allows, tell
from ludo.app.friends.online.banter.state import STICKERS, THINGS, Chatter, Reply, Showing
from ludo.app.friends.online.people import name_of
from ludo.app.friends.online.shared_flow import SharedTable
from ludo.app.friends.online.sitting import (
    REMARK_HEARD,
    CurrentSitting,
    Sitting,
    message_to_sitting,
)
from ludo.app.games.layout import layout_of
from ludo.app.games.names import player_name
from ludo.app.words.text import isolated, tr
from ludo.online.network.banter import CLIP_SECONDS, Remark

_SHOWN_MS: Final = 3000
_MS_PER_LETTER: Final = 70
_REPLY_MS: Final = 6000


class _Watched:
    """A part of the table."""

    turns: int | None = None
    was_asked = False


@REMARK_HEARD.add
def _hear(model: Model, sitting: Sitting, remark: Remark) -> None:
    is_muted = remark.sender in model.settings.muted
    if is_muted or not allows(model, remark) or not (words := _in_words(sitting, remark)):
        return
    if remark.kind == "voice" and remark.sender != sitting.circle.key:
        model.do(PlayClip(remark.clip, CLIP_SECONDS + 1, _cannot_play()))
    elif remark.kind == "nudge" and remark.to == sitting.circle.key:
        calling.ring(model, sitting, words)
    elif not model.hidden:
        model.do(Play("splat" if remark.kind == "throw" else "remark"))
    if model.dialogs:
        model.send(toast(words))
    else:
        model.say(words)
    if sitting.table:
        _show(model, sitting, sitting.table, remark)


def _in_words(sitting: Sitting, remark: Remark) -> str:
    """Nothing for what makes no sense here, such as the sticker of a newer release."""
    circle, table = sitting.circle, sitting.table
    name = name_of(circle, remark.sender)
    match remark.kind:
        case "sticker" if remark.text in STICKERS:
            return f"{name}: {tr(STICKERS[remark.text])}"
        case "text" if remark.text.strip():
            return f"{name}: {isolated(remark.text)}"
        case "voice":
            return tr("{name} is talking.", name=name)
        case "throw" if table and remark.text in THINGS and remark.seat in table.match.players:
            thing, target = tr(THINGS[remark.text]), player_name(table.match, remark.seat)
            return tr("{name} throws at {target}: {thing}", name=name, target=target, thing=thing)
        case "nudge" if circle.game and remark.to in circle.game.waiting.members:
            return tr("{name} nudges {target}.", name=name, target=name_of(circle, remark.to))
    return ""


def _show(model: Model, sitting: Sitting, table: SharedTable, remark: Remark) -> None:
    state, chatter = table.flow.state, sitting.part(Chatter)
    seats = [seat for seat in state.plan.seats if seat.member == remark.sender]
    if not seats:
        return
    by = min(seats, key=lambda seat: seat.guest).number
    seat = {"throw": remark.seat, "nudge": state.position.turn}.get(remark.kind, by)
    is_bubble = remark.kind in ("text", "voice")
    chatter.count += 1
    chatter.showing[seat, is_bubble] = Showing(chatter.count, remark.kind, remark.text, by)
    milliseconds = _SHOWN_MS + _MS_PER_LETTER * len(remark.text) * is_bubble
    model.do(After("banter", milliseconds, _fade_remark(chatter.count)))


@message_to_sitting
def _fade_remark(_: Model, sitting: Sitting, number: int) -> None:
    chatter = sitting.part(Chatter)
    chatter.showing = {at: each for at, each in chatter.showing.items() if each.number != number}


@message_to_sitting
def _cannot_play(model: Model, sitting: Sitting) -> None:
    tell(model, sitting, tr("This browser cannot play that voice."))


@AFTER_UPDATE.add
def _watch_the_game(model: Model) -> None:
    if not (sitting := model.part(CurrentSitting).sitting):
        return
    chatter = sitting.part(Chatter)
    if not (table := sitting.table):
        chatter.page, chatter.reply, chatter.showing = "", None, {}
        return
    watched, match = table.part(_Watched), table.match
    is_asked = table.flow.step in ("roll", "choose")
    corner = min(map(layout_of(match).corner_of, match.colours(table.flow.actor)))
    if is_asked and not watched.was_asked and corner:
        chatter.page = ""  # It leaves only the die at the bottom left free.
    watched.was_asked = is_asked
    if table.motion:
        return
    turns, own = match.game.turns, match.people_here
    fresh = [] if watched.turns is None else turns[watched.turns :]
    watched.turns = len(turns)
    for turn in fresh:
        mover = turn.before.turn
        for victim in (match.holder(seat) for seat, _ in turn.move.captures):
            if (mover in own) != (victim in own):
                chatter.reply = Reply(victim if mover in own else mover, victim in own)
                model.do(Stop("reply"), After("reply", _REPLY_MS, _withdraw_reply()))


@message_to_sitting
def _withdraw_reply(_: Model, sitting: Sitting) -> None:
    sitting.part(Chatter).reply = None
