"""Who is at the table now. All times are this device's own, so clocks need not agree."""

from typing import Any, Final, Literal, NamedTuple

from ludo.formats.fields import field, one_of, short_list

ASLEEP_AFTER: Final = 2.5
"""Seconds of silence in a game, where every device speaks each second."""
GONE_AFTER: Final = 12.0
MOST_PEERS: Final = 40
_LONGEST_STEP: Final = 2.0
"""A longer gap between two readings of the clock means that this device slept."""

Whereabouts = Literal["here", "hidden", "away", "unknown"]
""""unknown" is for everybody while this device's own connection is down."""


class Peer(NamedTuple):
    """One open page. A member may have several."""

    key: str
    heard: float
    doing: str
    """"typing" a name, in the "lobby", at a "game", or reading its "results"."""
    game: str
    hidden: bool


class Presence:
    def __init__(self, session: str, now: float) -> None:
        self.session = session
        self.now = 0.0
        """Seconds since the table was opened. It never runs backwards."""
        self.connected = False
        self.connected_since = self.listening_since = self.game_since = 0.0
        self._clock = now
        self._peers: dict[str, Peer] = {}
        self._greeting: dict[str, float] = {}

    @property
    def has_just_woken(self) -> bool:
        return self.now - self.listening_since < ASLEEP_AFTER

    def read_clock(self, clock: float) -> None:
        step, self._clock = clock - self._clock, clock
        self.now += max(step, 0.0)
        if not 0 <= step <= _LONGEST_STEP:
            self.listening_since = self.now

    def set_connected(self, connected: bool) -> None:
        self.connected = connected
        self.connected_since = self.listening_since = self.now

    def greeting(self) -> list[str]:
        """The sessions that we have heard lately."""
        return [each for each, heard in self._greeting.items() if self.now - heard < GONE_AFTER]

    def hear(self, key: str, session: str, body: dict[str, Any]) -> bool:
        """Returns whether the packet is of today. Only one that names our session is, since a
        stranger on the relay can send old packets again."""
        doing = one_of(body, "doing", ("typing", "lobby", "game", "results", "gone"))
        peer = Peer(key, self.now, doing, field(body, "game", str), field(body, "hidden", bool))
        is_live = self.session in short_list(body, "hears", MOST_PEERS)
        _put_last(self._greeting, session, self.now)
        if is_live or session in self._peers:
            _put_last(self._peers, session, peer)
        return session in self._peers

    def knows(self, session: str) -> bool:
        return self.now - self._greeting.get(session, -GONE_AFTER) < GONE_AFTER

    def peers(self, within: float = GONE_AFTER) -> list[Peer]:
        recent = (peer for peer in self._peers.values() if self.now - peer.heard < within)
        return [peer for peer in recent if peer.doing != "gone"] if self.connected else []

    def awake_at(self, game: str) -> set[str]:
        return {peer.key for peer in self.peers(ASLEEP_AFTER) if peer.game == game}

    def whereabouts(self, key: str) -> Whereabouts:
        if not self.connected:
            return "unknown"
        pages = [peer for peer in self.peers() if peer.key == key]
        return "away" if not pages else "hidden" if all(p.hidden for p in pages) else "here"


def _put_last(latest: dict[str, Any], session: str, value: object) -> None:
    latest.pop(session, None)
    latest[session] = value
    if len(latest) > MOST_PEERS:
        del latest[next(iter(latest))]
