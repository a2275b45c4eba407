"""One device in one room: whom it hears, what it accepts, and when it speaks.

Nothing here waits or draws a random number. The caller passes packets in, calls `tick` about once
a second, and calls `settle` after changing the player or the wish.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple, Protocol

from ludo.formats.errors import TooNewError
from ludo.formats.fields import field
from ludo.online.crypto import Crypto
from ludo.online.invitation import Invitation
from ludo.online.log import Log
from ludo.online.plan import Plan, checked_name
from ludo.online.player import Player
from ludo.online.state import start_entry
from ludo.online.wire import VERSION, Wire

HEARTBEAT: Final = 4.0
"""In seconds, as are the next five."""
RETRY: Final = 1.0
SILENCE: Final = 12.0
"""After this, a device counts as not connected."""
PATIENCE: Final = 10.0
"""For an answer that takes no thought, or for a device that is not connected."""
PATIENCE_WITH_PEOPLE: Final = 30.0
REACTION_GAP: Final = 2.0
REACTIONS: Final = 6
MOST_PEERS: Final = 40
_TAIL: Final = 8
"""The entries that an ordinary packet repeats, so that a lost packet is seldom missed."""
_RETAIN_EVERY: Final = 30.0


class Transport(Protocol):
    def publish(self, packet: bytes, retain: bool) -> None:
        """To everyone in the room. It may be lost, repeated or late."""


class Peer(NamedTuple):
    heard: float
    in_step: float
    """When its log was last seen to be ours, or a part of it."""
    wish: str | None


class Room:
    def __init__(
        self,
        invitation: Invitation,
        seed: bytes,
        crypto: Crypto,
        transport: Transport,
        clock: Callable[[], float],
    ) -> None:
        self.invitation, self.seed = invitation, seed
        self._crypto, self._transport, self._clock = crypto, transport, clock
        self.wire = Wire(invitation, seed, crypto)
        self.key = self.wire.key
        self.is_host = invitation.is_from(self.key)
        self.player = Player(self.key, seed, self.wire.sign)
        self.lobby: Plan | None = None
        self.wish: str | None = None
        """The name under which this device asks for a seat."""
        self.peers: dict[str, Peer] = {}
        self.reactions: dict[str, tuple[int, float]] = {}
        """Each device's latest, and when it came."""
        self.other_version: int | None = None
        """Set while this device cannot understand the room, or one of its players."""
        self.connected = False
        self._other_speaker = ""
        self._now = self._since = clock()
        self._spoke = self._spoke_whole = -float("inf")
        self._owes_whole = False
        self._head = ""
        self._announced: object = None

    @property
    def log(self) -> Log:
        return self.player.log

    @property
    def plan(self) -> Plan | None:
        return self.log.state.plan if self.log else self.lobby

    def hears(self, key: str, within: float = SILENCE) -> bool:
        peer = self.peers.get(key)
        recent = key == self.key or (peer is not None and self._now - peer.heard < within)
        return self.connected and recent

    def guests(self) -> dict[str, str | None]:
        """The connected devices without a seat, and the names of those that ask for one."""
        seated = self.plan.devices if self.plan else ()
        return {k: p.wish for k, p in self.peers.items() if k not in seated and self.hears(k)}

    def overdue(self, share: float = 1.0) -> list[int]:
        """The devices that have held the game up for this share of the table's patience."""
        if not self.log or not self.connected:
            return []
        state, waited = self.log.state, self._now - self._since
        thinking = state.phase in ("tap", "choose") or (state.game and not state.played)

        def patience(index: int) -> float:
            there = self.hears(state.devices[index].key, SILENCE * share)
            return PATIENCE_WITH_PEOPLE if thinking and there else PATIENCE

        return [index for index in self.player.waiting_for() if waited >= patience(index) * share]

    def replaceable(self) -> list[int]:
        """Those that this device may hand to a computer now."""
        own = self.player.index
        return [] if own is None else [index for index in self.overdue() if index != own]

    def remembered(self) -> dict[str, Any]:
        """What a reload needs, besides the invitation and the seed."""
        kept = {
            "counter": self.wire.counter,
            "game": self.player.game,
            "wish": self.wish,
            "lobby": self.lobby.to_json() if self.lobby and not self.log else None,
            "log": self.log.excerpt() if self.log else None,
        }
        return {key: value for key, value in kept.items() if value is not None}

    def restore(self, kept: dict[str, Any]) -> None:
        """Raises ValueError if it is damaged. The other devices can make up for what is lost."""
        self.wire.counter = field(kept, "counter", int) % 2**47
        self.player.game = field(kept, "game", int)
        self.wish = checked_name(kept["wish"]) if "wish" in kept else None
        if "lobby" in kept:
            self.lobby = self._checked(Plan.from_json(kept["lobby"]))
        if "log" in kept and (log := Log().read(kept["log"], self._crypto)):
            self.player.log = log

    # What people do here

    def start(self, level: str) -> None:
        """The host's. Computers at `level` take the seats that are still open."""
        if self.is_host and self.lobby and not self.log:
            seats = (s._replace(kind=level) if s.is_open else s for s in self.lobby.seats)
            plan = self.lobby._replace(seats=tuple(seats))
            self.log.append(start_entry(plan))
            self._owes_whole, self._spoke_whole = True, -float("inf")
            self.settle()

    def stand_in(self) -> None:
        self._read_clock()
        if late := self.replaceable():
            self.player.stand_in(late)
            self._owes_whole = True
            self.settle()

    def react(self, reaction: int) -> None:
        self._read_clock()
        if self._note_reaction(self.key, reaction, REACTION_GAP):
            self._speak(reaction=reaction)

    # What the transport and the clock report

    def set_connected(self, connected: bool) -> None:
        self._read_clock()
        self.connected, self._since = connected, self._now
        self._announced = None  # A broker that restarted has lost what it retained.
        self.settle()

    def tick(self) -> None:
        self.settle()

    def receive(self, packet: bytes, retained: bool = False) -> None:
        """A retained packet may be of any age, so it does not show that its sender is there."""
        self._read_clock()
        heard = self.wire.unpack(packet, self._now, self._is_known)
        if heard is None:
            return
        sender, version, body = heard
        try:
            if version == VERSION:
                self._hear(sender, body, retained)
        except TooNewError:
            version = VERSION + 1
        except ValueError:
            self.wire.refuse(sender, self._is_known(sender), len(packet), self._now)
        if version != VERSION and (self.plan is None or self._is_known(sender)):
            self.other_version, self._other_speaker = version, sender
        elif self.plan and (sender == self._other_speaker or not self._has_other_speaker()):
            self.other_version = None
        self.settle()

    def _has_other_speaker(self) -> bool:
        return self.other_version is not None and self._is_known(self._other_speaker)

    def _is_known(self, key: str) -> bool:
        plan = self.plan
        return key in plan.devices if plan else self.invitation.is_from(key)

    def _hear(self, sender: str, body: dict[str, Any], retained: bool) -> None:
        length, head = field(body, "length", int), field(body, "head", str)
        wish = checked_name(body["wish"]) if "wish" in body else None
        if "lobby" in body and not self.log and self.invitation.is_from(sender):
            self.lobby = self._checked(Plan.from_json(body["lobby"]))
        if "log" in body and (theirs := self.log.read(body["log"], self._crypto)):
            self._checked(theirs.state.plan)
            follows = not retained and self._is_known(sender) and self._watches_a_dead_branch()
            if (follows or self.log.gives_way_to(theirs)) and not self._disputes(theirs):
                self.player.log = theirs
        if retained:
            return
        in_step = self.log.passed(length, head)
        if self.log and not (in_step and length >= max(1, len(self.log) - _TAIL)):
            self._owes_whole = True
        if not self.hears(sender):
            self._spoke = min(self._spoke, self._now - HEARTBEAT + RETRY / 4)  # Greets it soon.
        old = self.peers.pop(sender, Peer(0, -float("inf"), None))
        self.peers[sender] = Peer(self._now, self._now if in_step else old.in_step, wish)
        if len(self.peers) > MOST_PEERS:
            del self.peers[next(key for key in self.peers if not self._is_known(key))]
        if self.is_host and self.lobby and not self.log:
            self.lobby = self.lobby.welcoming(sender, wish)
        if "reaction" in body:
            self._note_reaction(sender, field(body, "reaction", int), REACTION_GAP / 2)

    def _checked(self, plan: Plan) -> Plan:
        if not self.invitation.is_from(plan.host):
            raise ValueError("the plan is not the host's")
        return plan

    def _watches_a_dead_branch(self) -> bool:
        """A watcher passes no log on, so a branch that only watchers hold can never win."""
        if not self.log or self.player.index is not None or self._now - self._since < SILENCE:
            return False
        return not self._is_in_step_with(self.log.state.plan.devices)

    def _is_in_step_with(self, keys: Iterable[str]) -> bool:
        peers = map(self.peers.get, keys)
        return any(peer and self._now - peer.in_step < SILENCE for peer in peers)

    def _disputes(self, theirs: Log) -> bool:
        """Whether one device alone puts out another that we know was not holding the game up.
        We know that only while somebody else is in step with us."""
        if not self.log or not (gone := self.log.lone_stand_ins(theirs)):
            return False
        devices = self.log.state.devices
        in_touch = self._is_in_step_with(device.key for device in devices if device.present)
        return in_touch and not gone <= {devices[index].key for index in self.overdue(0.5)}

    def _note_reaction(self, key: str, reaction: int, gap: float) -> bool:
        too_soon = key in self.reactions and self._now - self.reactions[key][1] < gap
        if too_soon or not 0 <= reaction < REACTIONS or not self._is_known(key):
            return False
        self.reactions[key] = (reaction, self._now)
        return True

    # Speaking

    def settle(self) -> None:
        self._read_clock()
        if self.wish is not None and self.player.index is not None:
            self.wish = None
            self.player.come_back()
        news, log = self.player.catch_up(), self.log
        if log.head != self._head:
            self._head, self._since = log.head, self._now
        announcement = (self.wish, self.lobby if self.is_host and not log else None)
        changed, self._announced = announcement != self._announced, announcement
        if self.player.index is not None and self._whole_is_due():
            self._owes_whole, self._spoke_whole = False, self._now
            self._speak(whole=True)
        elif news or changed or self._now - self._spoke >= self._pause():
            self._speak()

    def _whole_is_due(self) -> bool:
        age = self._now - self._spoke_whole
        keeps_the_copy = self.log.state.present[0] == self.player.index
        stale = keeps_the_copy and age >= _RETAIN_EVERY and self._since > self._spoke_whole
        return stale or (self._owes_whole and age >= RETRY)

    def _pause(self) -> float:
        stuck = self.player.is_present and self.log.state.phase in ("roll", "vote")
        return RETRY if stuck or self.plan is None else HEARTBEAT

    def _speak(self, *, whole: bool = False, **extra: object) -> None:
        if not self.connected:
            return
        log = self.log
        body: dict[str, object] = {"length": len(log), "head": log.head, **extra}
        if self.player.index is not None:
            body["log"] = log.excerpt() if whole else log.excerpt(_TAIL)
        elif self.lobby and self.is_host and not log:
            body["lobby"] = self.lobby.to_json()
        elif self.wish is not None:
            body["wish"] = self.wish
        self._spoke = self._now
        self._transport.publish(self.wire.pack(body, self._now), whole or "lobby" in body)

    def _read_clock(self) -> None:
        last, self._now = self._now, self._clock()
        if not 0 <= self._now - last < SILENCE:
            # This device slept, or its clock was set. Nobody else was late meanwhile.
            self._since = self._now
            self._spoke = self._spoke_whole = -float("inf")
            self.peers.clear()
            self.reactions.clear()
            self.wire.forget_rates()
