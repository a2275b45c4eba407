"""Brokers on loopback that can be restarted: Debian's Mosquitto, and the one that `ludo` runs."""

import getpass
import os
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from ludo.tools.broker import running_broker
from ludo.tools.site import CHECKOUT

PROGRAM = "usr/sbin/mosquitto"
HOW_TO_GET_IT = "needs Mosquitto with WebSockets: run `make test`, or `apt install mosquitto`"
SETTINGS = CHECKOUT / "docs/relay"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_mosquitto():
    """The root under which it lies: unpacked by `make test`, or installed."""
    roots = (CHECKOUT / ".cache/mosquitto", Path("/"))
    return next((root for root in roots if (root / PROGRAM).exists()), None)


class Restartable:
    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def restart(self):
        """Every connection and every retained message is lost."""
        self.stop()
        self.start()


class Mosquitto(Restartable):
    """With the settings that the manual gives, on ports of its own."""

    def __init__(self, folder, more_settings=""):
        self.port, self._settings = free_port(), Path(folder, "mosquitto.conf")
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        settings = (SETTINGS / "mosquitto.conf").read_text()
        for usual, own in {
            "/etc/mosquitto": str(SETTINGS),
            "listener 1883": f"listener {free_port()}",
            "listener 9001": f"listener {self.port}",
        }.items():
            settings = settings.replace(usual, own)
        own_settings = f"user {getpass.getuser()}\nlog_dest none\n{more_settings}\n"
        self._settings.write_text(settings + own_settings)

    def start(self):
        root = find_mosquitto()
        libraries = os.pathsep.join(map(str, root.glob("usr/lib/*-linux-*")))
        environment = os.environ | {"LD_LIBRARY_PATH": libraries}
        self.process = subprocess.Popen([root / PROGRAM, "-c", self._settings], env=environment)
        while True:
            assert self.process.poll() is None, "Mosquitto did not start"
            with (
                suppress(ConnectionRefusedError),
                socket.create_connection(("127.0.0.1", self.port)),
            ):
                return
            time.sleep(0.02)

    def stop(self):
        self.process.kill()
        self.process.wait()


class Embedded(Restartable):
    def __init__(self, server):
        self._server, self._running = server, ExitStack()

    def start(self):
        self._server.broker_port = self._running.enter_context(running_broker())

    def stop(self):
        self._running.close()
