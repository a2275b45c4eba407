"""The Mosquitto settings that the manual gives, on a broker that the test starts."""

from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from e2e.brokers import HOW_TO_GET_IT, Mosquitto, find_mosquitto
from ludo.online.network.wire import LARGEST_PACKET

pytestmark = pytest.mark.skipif(not find_mosquitto(), reason=HOW_TO_GET_IT)
REFUSED = 0x80


def text(words):
    return len(words).to_bytes(2) + words.encode()


class Client:
    """Just enough MQTT 3.1.1."""

    def __init__(self, line):
        self._line, self._received = line, b""
        self._send(0x10, text("MQTT") + b"\4\2\0\0" + text(""))
        assert self._next() == (0x20, b"\0\0")

    def retain(self, topic, size):
        self._send(0x31, text(topic) + bytes(size))
        self._until_pong()

    def subscribe(self, topic):
        """The sizes of what is retained there, or REFUSED."""
        self._send(0x82, b"\0\1" + text(topic) + b"\0")
        if self._next()[1][-1] == REFUSED:
            return REFUSED
        return [len(body) - 2 - int.from_bytes(body[:2]) for _, body in self._until_pong()]

    def _until_pong(self):
        self._send(0xC0, b"")
        return list(iter(self._next, (0xD0, b"")))

    def _send(self, kind, body):
        digits = [len(body) >> shift & 127 for shift in range(0, len(body).bit_length() or 1, 7)]
        self._line.send(bytes([kind, *(digit | 128 for digit in digits[:-1]), digits[-1]]) + body)

    def _next(self):
        kind, length = self._take(1)[0], 0
        for shift in (0, 7, 14):
            digit = self._take(1)[0]
            length |= (digit & 127) << shift
            if digit < 128:
                break
        return kind, self._take(length)

    def _take(self, count):
        while len(self._received) < count:
            self._received += self._line.recv(60)
        taken, self._received = self._received[:count], self._received[count:]
        return taken


@pytest.fixture
def client(tmp_path, request):
    with Mosquitto(tmp_path, getattr(request, "param", "")) as broker, ExitStack() as lines:
        options = {"subprotocols": ["mqtt"], "proxy": None, "close_timeout": 0}
        yield lambda: Client(lines.enter_context(connect(broker.url, **options)))


def test_a_room_is_open_only_to_those_who_know_its_name(client):
    client().retain("ludo/room", LARGEST_PACKET)
    client().retain("ludo/room/shelf", 100)
    guest = client()
    for wide in ("ludo/+/+", "+/+/+", "ludo/+/+/#", "ludo/+/+/+"):
        assert guest.subscribe(wide) == REFUSED, wide
    assert guest.subscribe("ludo/room/+") == [100]
    for wide in ("#", "+/+", "+/room", "ludo/#", "ludo/+", "ludo/+/#", "$share/a/ludo/+", "$SYS/#"):
        assert guest.subscribe(wide) == REFUSED, wide
    assert guest.subscribe("other/program") == REFUSED
    assert guest.subscribe("ludo/room") == [LARGEST_PACKET]


def test_a_packet_larger_than_the_games_is_dropped(client):
    with suppress(ConnectionClosed):
        client().retain("ludo/room", LARGEST_PACKET + 1)
    assert client().subscribe("ludo/room") == []


@pytest.mark.parametrize("client", ["memory_limit 2000000"], indirect=True)
def test_this_mosquitto_obeys_a_memory_limit(client):
    sender = client()
    with pytest.raises(ConnectionClosed):
        for room in range(40):
            sender.retain(f"ludo/{room}", LARGEST_PACKET)
