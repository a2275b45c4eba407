"""Several whole pages on one make-believe broker."""

from collections import deque
from functools import partial

from ludo.app.friends.online.arriving import enter_room
from ludo.app.friends.online.services import CallService
from ludo.app.friends.online.session import CurrentRoom
from ludo.app.friends.state import LoadOnline
from ludo.app.setup.keeping import set_hidden
from tests.online.network import QuickCrypto
from tests.visitor import Visitor
from web.friends.online import doors  # noqa: F401  # The page loads it with the download.


class Services:
    can_share = True

    def __init__(self, party):
        self.party, self.topic, self.listeners = party, None, None
        self.fragment, self.shared, self.online = "", [], True

    def __getattr__(self, name):
        return getattr(self.party.crypto, name)

    def now(self):
        return self.party.now

    def join(self, topic, listeners):
        self.topic, self.listeners = topic, listeners
        self.party.mail.append((self, listeners.connected(True)))
        if packet := self.party.retained.get(topic):
            self.party.mail.append((self, listeners.packet(packet, True)))

    def leave(self):
        self.topic = self.listeners = None

    def publish(self, packet, retain):
        if self.online:
            self.party.publish(self.topic, packet, retain)

    def keep_in_address(self, fragment):
        self.fragment = fragment

    def share(self, link, refused):
        self.shared.append(link)

    def qr_code(self, link):
        return 21, "M0 0h1v1z"


class Friend(Visitor):
    relays = ("wss://relay.test/mqtt",)

    def __init__(self, party, shelf=None, link="", **query):
        self.services, self._performed = Services(party), 0
        super().__init__(shelf, link, **{"speed": "instant"} | query)

    def send(self, message):
        super().send(message)
        while self._performed < len(self.done):
            effect = self.done[self._performed]
            self._performed += 1
            if isinstance(effect, LoadOnline):
                self.send(effect.then(partial(enter_room, self.services)))
            elif isinstance(effect, CallService):
                effect.call()

    @property
    def room(self):
        return self.model.part(CurrentRoom).session.room

    @property
    def link(self):
        return self.services.fragment

    @property
    def labels(self):
        return [control["label"] for control in self.screen.controls]


class Party:
    def __init__(self, seed=0):
        self.crypto, self.now = QuickCrypto(seed), 1_800_000_000.0
        self.friends, self.mail, self.retained = [], deque(), {}

    def open(self, link="", shelf=None, **query):
        self.friends.append(friend := Friend(self, shelf, link, **query))
        self.settle()
        return friend

    def close(self, friend):
        friend.send(friend.services.listeners.page_closes)
        self.now += 2
        friend.send(set_hidden(True))  # Chromium says this last.
        self.friends.remove(friend)

    def reload(self, friend):
        self.close(friend)
        return self.open(friend.link, friend.shelf)

    def publish(self, topic, packet, retain):
        if retain:
            self.retained[topic] = packet
        for services in (friend.services for friend in self.friends):
            if services.topic == topic and services.online:
                self.mail.append((services, services.listeners.packet(packet, False)))

    def settle(self):
        while True:
            for friend in self.friends:
                friend.settle()
            if not self.mail:
                return
            services, message = self.mail.popleft()
            self.now += 0.02
            for friend in self.friends:
                if friend.services is services:
                    friend.send(message)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            for friend in self.friends:
                if friend.services.listeners:
                    friend.send(friend.services.listeners.second)
            self.settle()

    def play(self, taps=100_000):
        """Until nobody has anything to roll or pick."""
        for _ in range(taps):
            self.settle()
            due = [friend for friend in self.friends if friend.phase in ("roll", "choose")]
            if not due:
                return
            due[0].play(1)
        self.settle()

    def seat(self, people=2, **query):
        """A game that has started, with the host first."""
        host = self.open(invite=people, **query)
        for _ in range(people - 1):
            self.open(host.link).press("join")
        self.wait(2)
        return self.friends


def lobby(party, **query):
    host = party.open(**query)
    host.press("Play with friends")
    party.wait(1)
    return host


def seat_count(host, count):
    keys = (each for each in host.screen.controls if each.get("name") == "room-seats")
    host.use(next(key for key in keys if key["value"] == str(count)))


def until_choice(party):
    """The friend who must pick a token, and the others."""
    while not any(friend.phase == "choose" for friend in party.friends):
        party.play(1)
    return sorted(party.friends, key=lambda friend: friend.phase != "choose")


def one_record(party):
    return len({friend.match.game.record for friend in party.friends}) == 1
