"""What one table sends, and how many such tables one local Mosquitto carries."""

import asyncio
import random
import statistics
import struct
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from e2e.brokers import Mosquitto
from tests.online.network import lobby

SECONDS_A_TAP = 1.5
GAMES = 5
STEPS = (100, 400, 800)
TRIAL_SECONDS = 5
SLOWEST_MS = 100


def _game(people, rules, seed):
    """Packets, bytes and seconds, from the start to the results, at a brisk human pace."""
    network = lobby(people, rules, seed=seed)
    packets, size, start = network.packets, network.bytes, network.now
    network.browsers[0].do("start")
    while network.browsers[0].state.phase != "over":
        network.run(SECONDS_A_TAP)
        for browser in network.browsers:
            browser.act()
    network.run(SECONDS_A_TAP)
    return network.packets - packets, network.bytes - size, network.now - start


def _idle_minute(people):
    network = lobby(people)
    network.run(60)
    packets, size = network.packets, network.bytes
    network.run(60)
    return network.packets - packets, network.bytes - size


def measure():
    for people, rules in ((2, "duel"), (4, "classic")):
        packets, size = _idle_minute(people)
        yield f"a minute in a lobby of {people}: {packets} packets, {size / 1e3:.0f} kB", None
        games = [_game(people, rules, seed) for seed in range(GAMES)]
        packets, size, seconds = map(statistics.median, zip(*games, strict=True))
        yield (
            f"a game of {rules} between {people} devices: {packets} packets, {size / 1e3:.0f} kB, "
            f"{seconds / 60:.0f} minutes",
            None,
        )
    for tables in STEPS:
        with tempfile.TemporaryDirectory() as folder, Mosquitto(folder) as broker:
            trial = _trial(broker, tables, people, seconds / packets, size // packets)
            with ThreadPoolExecutor(1) as thread:  # Playwright's loop holds this thread.
                share, slow, load, own_load = thread.submit(asyncio.run, trial).result()
        yield (
            f"{tables} such tables of {people}: {share:.1%} delivered, 99% within {slow:.0f} ms; "
            f"Mosquitto used {load:.0%} of a core, and the simulated devices {own_load:.0%}",
            None,
        )
        if share < 1 or slow > SLOWEST_MS:
            return


def _packet(kind, body):
    """MQTT 3.1.1, for bodies below 16 kB."""
    high, low = divmod(len(body), 128)
    return bytes([kind, low | 128, high] if high else [kind, low]) + body


def _text(text):
    return len(text).to_bytes(2) + text.encode()


async def _device(url, table, number):
    line = await connect(url, subprotocols=["mqtt"], proxy=None, ping_interval=None)
    await line.send(_packet(0x10, _text("MQTT") + b"\4\2\0\0" + _text(f"{table}-{number}")))
    await line.recv()
    await line.send(_packet(0x82, b"\0\1" + _text(f"ludo/{table}") + b"\0"))
    await line.recv()
    return line


async def _trial(broker, tables, people, gap, size):
    at_once = asyncio.Semaphore(40)  # Mosquitto takes a tenth of a second to greet each.

    async def seated(table):
        async with at_once:
            return [await _device(broker.url, table, number) for number in range(people)]

    circles = await asyncio.gather(*map(seated, range(tables)))
    delays, sent, chance = [], [], random.Random(0)

    async def listen(line):
        with suppress(ConnectionClosed):
            async for packet in line:
                delays.append(time.monotonic() - struct.unpack("d", packet[-8:])[0])

    async def talk(table, lines):
        while (pause := chance.expovariate(1 / gap)) < end - time.monotonic():
            await asyncio.sleep(pause)
            body = _text(f"ludo/{table}") + bytes(size - 8) + struct.pack("d", time.monotonic())
            await chance.choice(lines).send(_packet(0x30, body))
            sent.append(table)

    listeners = [asyncio.create_task(listen(line)) for lines in circles for line in lines]
    processes = [psutil.Process(broker.process.pid), psutil.Process()]
    before, end = (
        [sum(each.cpu_times()[:2]) for each in processes],
        time.monotonic() + TRIAL_SECONDS,
    )
    await asyncio.gather(*(talk(table, lines) for table, lines in enumerate(circles)))
    loads = [
        (sum(p.cpu_times()[:2]) - b) / TRIAL_SECONDS for p, b in zip(processes, before, strict=True)
    ]
    await asyncio.sleep(1)
    for line in (line for lines in circles for line in lines):
        line.transport.abort()
    await asyncio.gather(*listeners)
    slow = statistics.quantiles(delays, n=100)[98] * 1000
    return len(delays) / (len(sent) * people), slow, *loads
