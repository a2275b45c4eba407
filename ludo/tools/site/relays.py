"""Which brokers a site uses for play between devices. A freshly compiled site has none."""

import re
from collections.abc import Sequence
from typing import Final
from urllib.parse import urlsplit

from ludo.tools.site.archive import Files
from ludo.tools.site.revision import revised
from ludo.tools.site.slots import filled

PUBLIC_RELAY: Final = "wss://test.mosquitto.org:8081/mqtt"
"""The one public broker whose terms allow any application. It promises no service."""
MOST_RELAYS: Final = 4


def relays_from(arguments: Sequence[str] | None) -> list[str]:
    """What the values of `--relay` ask for."""
    if arguments is None:
        return [PUBLIC_RELAY]
    relays = list(dict.fromkeys(each.strip() for each in arguments))
    if "none" in relays and len(relays) > 1:
        raise ValueError("--relay none cannot be combined with a relay")
    if len(relays) > MOST_RELAYS:
        raise ValueError(f"--relay may be given at most {MOST_RELAYS} times")
    return [] if relays == ["none"] else [_checked(relay) for relay in relays]


def _checked(relay: str) -> str:
    try:
        parts = urlsplit(relay)
        usable = parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"[^!-~]|[#<>\\]", relay):
        raise ValueError(f"--relay needs a ws:// or wss:// address, or none, not {relay!r:.80}")
    return relay


def check_reach_from_https(relays: Sequence[str]) -> None:
    for relay in relays:
        parts = urlsplit(relay)
        if parts.scheme == "ws" and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError(f"browsers let no page on HTTPS reach {relay}; use a wss:// relay")


def with_relays(site: Files, relays: Sequence[str], site_url: str = "") -> Files:
    """A relay may be relative to the page. Links start with `site_url`, if it is given."""
    page = site["index.html"].decode()
    if not relays:
        # The style hides the way in.
        page = filled(page, body='<body data-no-relay data-phase="loading">')
    return revised(site, page, relays=list(relays), siteUrl=site_url)
