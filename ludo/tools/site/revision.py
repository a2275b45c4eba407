"""Changes to a finished site. They need no Node, so an installed wheel can make them too."""

import json
import re
from typing import Any

from ludo.tools.site.archive import Files, fingerprint

_VERSION = re.compile(r'(id="ludo-build">\{"version":)"(\w+)"')
_WORKER_LISTING = re.compile(r"const BUILD=(\{.*\});")


def build_of(site: Files) -> dict[str, Any]:
    """What the page tells its loader: the version, the files and the settings."""
    page = site["index.html"].decode()
    build: dict[str, Any] = json.loads(re.findall(r'id="ludo-build">(.*?)</script>', page)[0])
    return build


def worker_listing(worker: str) -> dict[str, Any] | None:
    """None if the script is not a Ludo build's service worker."""
    found = _WORKER_LISTING.match(worker)
    return json.loads(found[1]) if found else None


def replace_once(page: str, pattern: str, text: str) -> str:
    """`text` is taken literally."""
    changed, count = re.subn(pattern, lambda _: text, page, count=1, flags=re.DOTALL)
    if not count:
        raise LookupError(f"the page has no {pattern}")
    return changed


def script_json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def with_extra_files(site: Files, extras: Files) -> Files:
    """The service worker lists them, so that the next build knows them, but never stores them."""
    worker = site["sw.js"].decode()
    listing = worker_listing(worker)
    assert listing
    listing["files"] |= dict.fromkeys(extras, "")
    listing["onDemand"] += extras
    worker = f"const BUILD={script_json(listing)};\n" + worker.partition("\n")[2]
    return site | extras | {"sw.js": worker.encode()}


def revised(site: Files, page: str, **settings: object) -> Files:
    """The site with this page, and with settings for its loader.

    It gets a version of its own, so that it replaces the copy that a browser has stored.
    """
    ((start, old),) = _VERSION.findall(page)
    added = "," + script_json(settings)[1:-1] if settings else ""
    unhashed = {name: content for name, content in site.items() if not name.startswith("assets/")}
    new = fingerprint(unhashed | {"index.html": (page + added).encode()})
    page = replace_once(page, _VERSION.pattern, f'{start}"{new}"{added}')
    worker = site["sw.js"].replace(old.encode(), new.encode())
    return site | {"index.html": page.encode(), "sw.js": worker}
