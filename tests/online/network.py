"""Tables on a make-believe relay, with a clock that the test moves."""

import heapq
from hashlib import blake2b, sha256, shake_128
from itertools import count
from random import Random

from ludo.online.circle import Circle
from ludo.online.game.plan import ChosenRules
from ludo.online.network.invitation import Invitation

TICK = 0.5


class QuickCrypto:
    """Hashes in place of the real thing. Only the seed signs, and only the key decrypts."""

    def __init__(self, seed=0):
        self._random, self._seeds = Random(seed), {}

    def random(self, count):
        return self._random.randbytes(count)

    def public_key(self, seed):
        self._seeds[key := sha256(seed).digest()] = seed
        return key

    def sign(self, seed, message):
        return blake2b(message, key=seed).digest()

    def verify(self, key, signature, message):
        return key in self._seeds and signature == self.sign(self._seeds[key], message)

    def shared(self, seed, key):
        return sha256(b"".join(sorted([seed, self._seeds.get(key, key)]))).digest()

    def encrypt(self, key, plain):
        nonce = self.random(24)
        return nonce + _masked(key + nonce, plain) + blake2b(plain, key=key).digest()[:16]

    def decrypt(self, key, packet):
        plain = _masked(key + packet[:24], packet[24:-16])
        return plain if packet[-16:] == blake2b(plain, key=key).digest()[:16] else None


def _masked(key, data):
    mask = shake_128(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))


class Browser:
    """It does what the page must: it stores, publishes, ticks and thinks for computers."""

    def __init__(self, network, circle):
        self.network, self.circle, self.storage = network, circle, {}
        self.side = None
        """Browsers hear only their own side of a partition. None is offline."""
        self.awake, self.skew, self.remarks, self.sent = True, 0, [], []

    @property
    def now(self):
        return self.network.now + self.skew

    @property
    def key(self):
        return self.circle.key

    @property
    def game(self):
        return self.circle.game

    @property
    def state(self):
        return self.game.state

    def step(self, packet=None, retained=False):
        self.carry_out(self.circle.step(self.now, packet, retained))
        while self.game and (task := self.game.to_think):
            self.game.thought(task[0], len(task[1].moves) - 1)
            self.carry_out(self.circle.step(self.now))

    def carry_out(self, output):
        if output.store:
            self.storage = {k: v for k, v in (self.storage | output.store).items() if v is not None}
        self.remarks += output.remarks
        for packet in output.publish:
            self.publish(packet)

    def publish(self, packet):
        self.sent.append(packet)
        self.network.carry(self, packet)

    def connect(self, side=0):
        self.side, self.awake = side, True
        self.circle.set_connected(True, self.now)
        for topic, data in list(self.network.retained.items()) if side == 0 else ():
            if topic.startswith(self.circle.invitation.topic):
                self.step(data, retained=True)
        self.step()

    def disconnect(self):
        self.side = None
        self.circle.set_connected(False, self.now)

    def freeze(self):
        """Without a word. A closed page looks the same to the others."""
        self.awake = False

    def reload(self, storage=None):
        self.storage = storage or self.storage
        self.circle = Circle.reopen(self.storage, self.network.crypto, self.now)
        self.connect()

    def do(self, action, *arguments, **named):
        result = getattr(self.circle, action)(*arguments, **named)
        self.step()
        return result

    def act(self):
        """Rolls or moves, if it is this browser's turn."""
        if self.awake and self.game and self.game.is_asked:
            if self.state.phase == "tap":
                self.game.tap()
            else:
                self.game.choose(self.network.random.randrange(len(self.state.moves)))
            self.step()

    def claim(self, **extra):
        """Talk with anything at all in it, properly signed."""
        self.circle.session._speak(**extra)
        self.step()

    def league(self):
        games = [(game.id, game.verdict, game.ahead, game.rolls) for game in self.circle.games]
        return games, self.circle.standings(), self.circle.kept.archive.figures()

    def told(self, kind):
        return [news for news in self.circle.news if news.kind == kind]


class Network:
    def __init__(self, seed=0, crypto=None):
        self.random, self.crypto = Random(seed), crypto or QuickCrypto(seed)
        self.now = 1_800_000_000.0
        self.loss = self.repeats = self.stragglers = self.jitter = 0.0
        self.delay = 0.1
        """From a browser to the relay and on to another."""
        self.invitation = Invitation.new(self.crypto)
        self.browsers, self.retained = [], {}
        self.packets = self.bytes = 0
        self._flying, self._numbers, self._next_tick = [], count(), self.now

    def open(self, circle):
        self.browsers.append(browser := Browser(self, circle))
        browser.connect()
        return browser

    def arrive(self, name=None, seed=None):
        browser = self.open(Circle.visit(self.invitation, self.crypto, self.now, seed))
        if name is not None:
            browser.do("join", name, "owl")
        return browser

    def carry(self, sender, packet, to=None):
        if sender.side is None:
            return
        self.packets, self.bytes = self.packets + 1, self.bytes + len(packet.data)
        if packet.retain and sender.side == 0:
            self.retained[packet.topic] = packet.data
        chance = self.random.random
        for browser in self.browsers if to is None else to:
            hears = browser is not sender and browser.awake and browser.side == sender.side
            if hears and chance() >= self.loss:
                for _ in range(1 + (chance() < self.repeats)):
                    late = 20 * chance() if chance() < self.stragglers else self.jitter * chance()
                    flight = (self.now + self.delay + late, next(self._numbers), browser, packet)
                    heapq.heappush(self._flying, flight)

    def run(self, seconds):
        end = self.now + seconds
        while (due := min(self._next_tick, *(f[0] for f in self._flying[:1]), end)) < end:
            self.now = due
            if due == self._next_tick:
                self._next_tick += TICK
                for browser in self.browsers:
                    if browser.awake:
                        browser.step()
            else:
                _, _, browser, packet = heapq.heappop(self._flying)
                if browser.awake and browser.side is not None:
                    browser.step(packet.data)
        self.now = end

    def skip(self, seconds):
        """Time in which every page is closed."""
        self._flying.clear()
        self.now = self._next_tick = self.now + seconds

    def play_until(self, condition, browsers=None, rounds=20_000):
        for _ in range(rounds):
            if condition():
                return True
            for browser in browsers or self.browsers:
                browser.act()
            self.run(0.25)
        return False

    def play(self, browsers=None):
        """Until the game is over for those who are awake."""
        playing = [each for each in browsers or self.browsers if each.awake and each.game]
        assert self.play_until(lambda: all(each.state.position.over for each in playing), playing)
        self.run(2)

    def play_rolls(self, rolls, browsers=None):
        first = next(each for each in browsers or self.browsers if each.awake)
        goal = first.state.counts.rolls + rolls
        assert self.play_until(lambda: first.state.counts.rolls >= goal, browsers, 40 * rolls)


NAMES = ("Asha", "Ben", "Chloé", "Dev", "Eli", "Femi")


def lobby(people, rules="classic", computers=0, *, seed=0, crypto=None, **choices):
    network = Network(seed, crypto)
    for name in NAMES[:people]:
        network.arrive(name)
        network.run(0.5)
    chosen = ChosenRules.named(rules)
    network.browsers[0].do("choose", chosen=chosen, seat_count=people + computers, **choices)
    network.run(2)
    return network


def table(*arguments, **options):
    """The same, once the game has started and its dice are dealt."""
    network = lobby(*arguments, **options)
    network.browsers[0].do("start")
    network.run(3)
    return network
