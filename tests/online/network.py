"""Rooms on a make-believe broker, with a clock that the test moves."""

import heapq
import json
from hashlib import blake2b, sha256, shake_128
from itertools import count
from random import Random

from ludo.engine.games import PRESETS
from ludo.engine.presets import default_seats
from ludo.online.crypto import encode
from ludo.online.invitation import Invitation
from ludo.online.plan import PERSON, Plan, Seat
from ludo.online.room import Room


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

    def encrypt(self, key, plain):
        nonce = self.random(24)
        return nonce + _masked(key + nonce, plain) + blake2b(plain, key=key).digest()[:16]

    def decrypt(self, key, packet):
        plain = _masked(key + packet[:24], packet[24:-16])
        return plain if packet[-16:] == blake2b(plain, key=key).digest()[:16] else None


def _masked(key, data):
    mask = shake_128(key).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))


class Device:
    def __init__(self, network, seed):
        self.network, self.seed = network, seed
        self.side = 0
        """Devices hear only their own side of a partition. None is offline."""
        self.sent = []
        self.room = self._new_room()

    def _new_room(self):
        network = self.network
        return Room(network.invitation, self.seed, network.crypto, self, lambda: network.now)

    def publish(self, packet, retain):
        self.sent = [*self.sent[-50:], packet]
        self.network.carry(self, packet, retain)

    def connect(self):
        self.side = 0
        self.room.set_connected(True)
        if self.network.retained:
            self.room.receive(self.network.retained, retained=True)

    def disconnect(self):
        self.side = None
        self.room.set_connected(False)

    def reload(self, kept=None):
        kept = json.loads(json.dumps(kept or self.room.remembered()))
        self.room = self._new_room()
        self.room.restore(kept)
        self.connect()

    @property
    def player(self):
        return self.room.player

    @property
    def state(self):
        return self.room.log.state

    def say(self, body, **options):
        """Any body at all, properly signed."""
        claims = {"length": len(self.room.log), "head": self.room.log.head}
        body = claims | body if isinstance(body, dict) else body
        self.publish(self.room.wire.pack(body, self.network.now, **options), False)

    def think(self):
        """A computer's move, as any rule that all devices share would find it."""
        while self.player.must_think:
            self.player.vote(self.room.log.head, len(self.state.moves) - 1)
            self.room.settle()

    def act(self, random):
        """Rolls or moves, if it is this device's turn."""
        player = self.player
        if player.is_present and self.state.mover == player.index:
            if self.state.phase == "tap":
                player.tap()
            elif self.state.phase == "choose":
                player.choose(random.randrange(len(self.state.moves)))
            self.room.settle()


class Network:
    def __init__(self, seed=0, crypto=None):
        self.random, self.crypto = Random(seed), crypto or QuickCrypto(seed)
        self.now = 1_800_000_000.0
        self.loss = self.repeats = self.stragglers = 0.0
        self.retained = None
        self.packets = self.bytes = 0
        self._flying, self._numbers, self._next_tick = [], count(), self.now
        host_seed = self.crypto.random(32)
        host_key = encode(self.crypto.public_key(host_seed))
        self.invitation = Invitation.of(self.crypto.random(16), host_key)
        self.devices = [Device(self, host_seed)]
        self.devices[0].connect()

    def arrive(self, wish=None):
        self.devices.append(device := Device(self, self.crypto.random(32)))
        device.room.wish = wish
        device.connect()
        return device

    def carry(self, sender, packet, retain, to=None):
        if sender.side is None:
            return
        self.packets, self.bytes = self.packets + 1, self.bytes + len(packet)
        if retain and sender.side == 0:
            self.retained = packet
        chance = self.random.random
        for device in to or self.devices:
            if device is not sender and device.side == sender.side and chance() >= self.loss:
                for _ in range(1 + (chance() < self.repeats)):
                    delay = 20 * chance() if chance() < self.stragglers else 0.05 + 0.05 * chance()
                    flight = (self.now + delay, next(self._numbers), device, packet)
                    heapq.heappush(self._flying, flight)

    def run(self, seconds):
        end = self.now + seconds
        while (due := min(self._next_tick, *(f[0] for f in self._flying[:1]), end)) < end:
            self.now = due
            if due == self._next_tick:
                self._next_tick += 1
                for device in self.devices:
                    device.room.tick()
                    device.think()
            else:
                _, _, device, packet = heapq.heappop(self._flying)
                if device.side is not None:
                    device.room.receive(packet)
                    device.think()
        self.now = end

    def play(self, rounds=100_000, devices=None):
        """Until the game is over for these devices, or they have each had so many chances."""
        devices = devices or self.devices
        for _ in range(rounds):
            if all(device.state.phase == "over" for device in devices):
                break
            for device in devices:
                device.act(self.random)
            self.run(0.25)

    def play_until(self, condition):
        for _ in range(5000):
            if condition():
                return
            self.play(1)
        raise AssertionError("it never came to that")

    def agree(self, devices=None):
        return len({device.room.log.head for device in devices or self.devices}) == 1


def lobby(people, name="classic", computers=0, *, seed=0, crypto=None, **plan):
    """A network whose host has proposed a game, and whose guests have taken their seats."""
    network = Network(seed, crypto)
    host = network.devices[0].room
    first, *rest = default_seats(PRESETS[name], people + computers)
    kinds = [PERSON] * (people - 1) + ["normal"] * computers
    seats = (Seat(first, PERSON, "Asha", host.key), *map(Seat, rest, kinds))
    proposal = Plan(host.key, PRESETS[name].rules, name, "", tuple(sorted(seats)))
    host.lobby = proposal._replace(**plan)
    for number in range(1, people):
        network.arrive(f"Guest {number}")
    network.run(2)
    return network


def table(*arguments, **options):
    """The same, once the game is ready for its first roll."""
    network = lobby(*arguments, **options)
    network.devices[0].room.start("normal")
    network.run(3)
    return network
