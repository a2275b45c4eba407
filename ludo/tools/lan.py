"""How other devices on the home network reach this computer. It needs the extra `online`."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import psutil
import segno


def own_addresses() -> list[str]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    interfaces = (addresses for name, addresses in psutil.net_if_addrs().items() if name in up)
    return [each.address for found in interfaces for each in found if each.family == socket.AF_INET]


def home_address(addresses: list[str]) -> str:
    """Home routers mostly hand out 192.168, then 10. Containers and tunnels take the rest."""
    usable = [
        a for a in addresses if not (ip_address(a).is_loopback or ip_address(a).is_link_local)
    ]
    if not usable:
        raise OSError("--lan needs a network, and this computer is on none")
    return max(usable, key=lambda each: (each.startswith("192.168."), each.startswith("10.")))


def announce(url: str) -> None:
    print(f"Other devices on this network can open {url}")
    with suppress(UnicodeEncodeError):  # The address will do where blocks cannot be printed.
        segno.make_qr(url).terminal(compact=True)
    sys.stdout.flush()
