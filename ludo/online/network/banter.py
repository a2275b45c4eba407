"""Stickers, throws, nudges, messages and voice clips. They are passed on, and never stored."""

from typing import Any, Final, NamedTuple

from ludo.formats.fields import field, one_of
from ludo.online.crypto import checked_key, decode, encode
from ludo.online.texts import checked_text

LONGEST_TEXT: Final = 120
CLIP_SECONDS: Final = 5
LARGEST_CLIP: Final = 48_000
"""Bytes: six seconds at 64 kbit/s. Its packet is under 66 kB."""
GAPS: Final = {"sticker": 1.0, "throw": 1.0, "text": 1.0, "voice": 4.0, "nudge": 5.0}
"""The seconds between two of a kind from one member."""
CLIP_TYPES: Final = ("audio/webm", "audio/mp4", "audio/ogg")


class Remark(NamedTuple):
    kind: str
    """One of GAPS."""
    text: str = ""
    """The message, the name of the sticker or the thing thrown, or one of CLIP_TYPES."""
    to: str = ""
    """The member who is nudged."""
    seat: int = -1
    """The portrait that is thrown at, which may be a computer's."""
    clip: bytes = b""
    sender: str = ""

    def to_json(self) -> dict[str, Any]:
        clip = encode(self.clip)
        return {
            "kind": self.kind,
            "text": self.text,
            "to": self.to,
            "seat": self.seat,
            "clip": clip,
        }

    @staticmethod
    def from_json(data: object, sender: str) -> "Remark":
        kind, to = one_of(data, "kind", GAPS), field(data, "to", str)
        text = checked_text(field(data, "text", str), LONGEST_TEXT if kind == "text" else 24)
        clip = decode(field(data, "clip", str))
        if len(clip) > (LARGEST_CLIP if kind == "voice" else 0):
            raise ValueError(f"a voice clip has at most {LARGEST_CLIP} bytes")
        if kind == "voice" and text not in CLIP_TYPES:
            raise ValueError("a voice clip is of no known type")
        return Remark(kind, text, to and checked_key(to), field(data, "seat", int), clip, sender)


class BanterLimits:
    def __init__(self) -> None:
        self._last: dict[tuple[str, str], float] = {}

    def allow(self, remark: Remark, now: float, share: float = 1.0) -> bool:
        """A hearer asks for a `share` of the gap, because the network bunches packets."""
        self._last = {name: at for name, at in self._last.items() if now - at < GAPS[name[1]]}
        last = self._last.get((remark.sender, remark.kind))
        if last is not None and now - last < GAPS[remark.kind] * share:
            return False
        self._last[remark.sender, remark.kind] = now
        return True
