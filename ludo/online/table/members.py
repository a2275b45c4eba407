"""The table's members. Each writes one signed profile, and its latest version stands."""

from typing import Any, Final, NamedTuple

from ludo.formats.fields import field, from_text, short_list, to_text
from ludo.online.crypto import Identity, checked_key, decode, is_signed
from ludo.online.network.invitation import SECRET_BYTES
from ludo.online.table.lobby import check_choices
from ludo.online.texts import checked_text

MOST_MEMBERS: Final = 50
"""Beyond that, whoever was away longest is unlisted until they return. Their figures stay."""
LONGEST_POST: Final = 4000
_LONGEST_PROFILE: Final = 20_000


class Profile(NamedTuple):
    key: str
    version: int
    """The time of writing, or one more than the last if that is later."""
    joined: int
    name: str
    avatar: str
    left: bool = False
    watches: bool = False
    """Whether they would rather not be seated."""
    was: str = ""
    """The key that this member had in another browser. It holds once somebody vouches for it."""
    vouches: tuple[str, ...] = ()
    """Each is a key and the key that it was, joined by a space."""
    choices: dict[str, Any] = {}  # noqa: RUF012
    """What they last chose in the lobby."""
    move: dict[str, Any] = {}  # noqa: RUF012
    """The new link that they moved to: its "topic", and its secret masked for each of "members"."""
    post: str = ""
    """The fragment of the last dare, or answer to one, that they posted."""
    posted: int = 0

    @staticmethod
    def from_json(data: object) -> "Profile":
        if move := field(data, "move", dict):
            field(move, "topic", str)
            for key, box in field(move, "members", dict).items():
                checked_key(key)
                decode(box, SECRET_BYTES)
        was = field(data, "was", str)
        return Profile(
            checked_key(field(data, "key", str)),
            field(data, "version", int),
            field(data, "joined", int),
            checked_text(field(data, "name", str)),
            checked_text(field(data, "avatar", str)),
            field(data, "left", bool),
            field(data, "watches", bool),
            was and checked_key(was),
            tuple(checked_text(each, 89) for each in short_list(data, "vouches", MOST_MEMBERS)),
            check_choices(field(data, "choices", dict)),
            move,
            checked_text(field(data, "post", str, ""), LONGEST_POST),
            field(data, "posted", int, 0),
        )


class Roster:
    def __init__(self, table: str, me: Identity) -> None:
        self._table, self._me = table, me
        self.profiles: dict[str, Profile] = {}
        self.signed: dict[str, dict[str, str]] = {}
        """Each profile as it travels: its text, and the signature of that."""
        self.changes = 0

    @property
    def own(self) -> Profile | None:
        return self.profiles.get(self._me.key)

    def members(self) -> list[Profile]:
        """In the order of joining, each under their latest key."""
        renamed = self.successors()
        staying = (p for p in self.profiles.values() if not p.left and p.key not in renamed)
        return sorted(staying, key=lambda profile: (profile.joined, profile.key))

    def successors(self) -> dict[str, str]:
        """For each key that a member has given up, the key that they have now."""
        profiles = sorted(self.profiles.values(), key=lambda p: (p.joined, p.key))
        vouched = {pair for p in profiles for pair in p.vouches if not pair.startswith(p.key)}
        latest: dict[str, str] = {}
        for profile in profiles:
            if f"{profile.key} {profile.was}" in vouched:
                old = latest.get(profile.was, profile.was)
                latest = {k: profile.key if v == old else v for k, v in latest.items()}
                latest[old] = profile.key
        return {old: new for old, new in latest.items() if old != new}

    def write(self, profile: Profile, now: float) -> None:
        version = max(int(now), self.own.version + 1 if self.own else 0)
        text = to_text(profile._replace(version=version)._asdict())
        self.take({"text": text, "signature": self._me.sign(self._statement(text))}, checked=True)

    def take(self, signed: object, *, checked: bool = False) -> None:
        text, signature = field(signed, "text", str), field(signed, "signature", str)
        if len(text) > _LONGEST_PROFILE:
            raise ValueError("a profile is too long")
        profile = Profile.from_json(from_text(text))
        key, old = profile.key, self.profiles.get(profile.key)
        if old and (old.version, self.signed[key]["text"]) >= (profile.version, text):
            return
        if not checked and not is_signed(self._me.crypto, key, signature, self._statement(text)):
            raise ValueError("a profile is forged")
        self.profiles[key], self.signed[key] = profile, {"text": text, "signature": signature}
        if len(self.profiles) > MOST_MEMBERS:
            others = (p for p in self.profiles.values() if p.key != self._me.key)
            self.forget(min(others, key=lambda p: (p.version, p.key)).key)
        self.changes += 1

    def forget(self, key: str) -> None:
        del self.profiles[key], self.signed[key]
        self.changes += 1

    def _statement(self, text: str) -> str:
        return f"ludo profile {self._table} {text}"
