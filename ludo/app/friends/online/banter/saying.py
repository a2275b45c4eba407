"""The tray, and all that a player sends."""

from typing import Final

from ludo.app.core.effects import Focus
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.friends.online.banter.state import LONGEST_MESSAGE, Chatter, Equipment
from ludo.app.friends.online.sitting import Sitting, message_to_sitting
from ludo.app.storage.settings import MOST_MUTED, Settings
from ludo.app.table import turns
from ludo.app.words.text import later, tr
from ludo.online.network.banter import CLIP_TYPES, LARGEST_CLIP, Remark
from ludo.online.texts import tidy

_VOICE_TROUBLES: Final = {
    "short": later("Hold the button while you talk."),
    "refused": later("The microphone is not allowed here."),
    "failed": later("That could not be recorded."),
}


@message
def equip_banter(model: Model, part: str, present: bool) -> None:
    setattr(model.part(Equipment), part, present)


@message_to_sitting
def turn_tray_to(model: Model, sitting: Sitting, page: str) -> None:
    chatter = sitting.part(Chatter)
    if page and not chatter.page and not model.dialogs:
        model.do(Focus("#tray .choices button"))
    chatter.page = page


@message_to_sitting
def aim_at(model: Model, sitting: Sitting, seat: int) -> None:
    sitting.part(Chatter).target = seat
    model.send(turn_tray_to("throws"))


@message_to_sitting
def send_sticker(model: Model, sitting: Sitting, name: str) -> None:
    _say(model, sitting, Remark("sticker", name))


@message_to_sitting
def throw_at(model: Model, sitting: Sitting, seat: int, thing: str) -> None:
    _say(model, sitting, Remark("throw", thing, seat=seat))


@message_to_sitting
def nudge_member(model: Model, sitting: Sitting, key: str) -> None:
    if _say(model, sitting, Remark("nudge", to=key)):
        sitting.part(Chatter).nudged_at = sitting.services.now()


@message_to_sitting
def type_message(_: Model, sitting: Sitting, text: str) -> None:
    sitting.part(Chatter).draft = text


@message_to_sitting
def send_typed(model: Model, sitting: Sitting) -> None:
    chatter = sitting.part(Chatter)
    text = tidy(" ".join(chatter.draft.split()), LONGEST_MESSAGE)
    if text and _say(model, sitting, Remark("text", text)):
        chatter.draft = ""


@message_to_sitting
def show_recording(_: Model, sitting: Sitting, is_recording: bool) -> None:
    sitting.part(Chatter).is_recording = is_recording


@message_to_sitting
def send_voice(model: Model, sitting: Sitting, media_type: str, clip: bytes) -> None:
    kind = media_type.partition(";")[0]
    if kind in CLIP_TYPES and 0 < len(clip) <= LARGEST_CLIP:
        _say(model, sitting, Remark("voice", kind, clip=clip))
    else:
        model.send(explain_voice("failed"))


@message_to_sitting
def explain_voice(model: Model, sitting: Sitting, trouble: str) -> None:
    tell(model, sitting, tr(_VOICE_TROUBLES[trouble]))


@message_to_sitting
def mute_member(model: Model, _: Sitting, key: str, muted: bool) -> None:
    def edit(settings: Settings) -> Settings:
        keys = [each for each in settings.muted if each != key] + [key] * muted
        return settings._replace(muted=tuple(keys[-MOST_MUTED:]))

    model.edit_settings(edit)


def allows(model: Model, remark: Remark) -> bool:
    """Portals are for children too, and nobody watches over what is said here."""
    return not (model.surroundings.on_portal and remark.kind in ("text", "voice"))


def tell(model: Model, sitting: Sitting, text: str) -> None:
    """Under the status, because a toast may lie over the board."""
    if sitting.table:
        turns.remark(model, sitting.table, text)


def _say(model: Model, sitting: Sitting, remark: Remark) -> bool:
    circle, chatter = sitting.circle, sitting.part(Chatter)
    if not (allows(model, remark) and circle.say(remark)):
        wait = tr("Wait a moment, then try again.")
        tell(model, sitting, wait if circle.is_connected else tr("Not sent. You are offline."))
        return False
    chatter.page, chatter.reply = "", None
    return True
