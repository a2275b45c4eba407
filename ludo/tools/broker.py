"""The MQTT broker that `ludo` runs beside the site. It needs the extra `online`."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from amqtt.broker import Broker


@contextmanager
def running_broker() -> Iterator[int]:
    """Yields its WebSocket port, which is open to this computer only."""
    for name in ("amqtt", "transitions", "websockets"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # They report every closed tab.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda *_: None)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        broker = asyncio.run_coroutine_threadsafe(_start(port), loop).result()
        try:
            yield port
        finally:
            asyncio.run_coroutine_threadsafe(_stop(broker), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _start(port: int) -> Broker:
    anonymous = "amqtt.plugins.authentication.AnonymousAuthPlugin"
    listener = {"type": "ws", "bind": f"127.0.0.1:{port}"}
    broker = Broker(
        {"listeners": {"default": listener}, "plugins": {anonymous: {"allow_anonymous": True}}}
    )
    await broker.start()
    return broker


async def _stop(broker: Broker) -> None:
    """A client that does not answer must not hold up Ctrl-C."""
    await asyncio.wait([asyncio.create_task(broker.shutdown())], timeout=1)
    for task in (rest := asyncio.all_tasks() - {asyncio.current_task()}):
        task.cancel()
    if rest:
        await asyncio.wait(rest, timeout=1)
