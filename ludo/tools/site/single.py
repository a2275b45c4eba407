"""Folds the static site into one HTML file that plays from a double click."""

import base64

from ludo.tools.site.archive import Files, make_gzip
from ludo.tools.site.revision import build_of
from ludo.tools.site.slots import filled


def single_file(site: Files) -> bytes:
    text = site["index.html"].decode()
    listing = build_of(site)["files"]
    loader_url = listing.pop("loader.js")["url"]
    notices = site[listing.pop("licences.txt")["url"]].decode()

    # The loader comes first, so that the title screen shows while the browser reads the rest.
    parts = [f"<script data-single-file>{site[loader_url].decode()}</script>"]
    for name, entry in listing.items():
        content = site[entry["url"]]
        packed = _base64(content if "packed" in entry else make_gzip(content))
        attributes = f'type="text/base64" data-file="{name}" data-length="{len(packed)}"'
        parts.append(f"<script {attributes}>{packed}</script>")
    parts.append(f'<script type="text/plain" data-file="licences.txt">\n{notices}</script>')

    icon = f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(site["icons/icon.svg"])}">'
    return filled(text, links=icon, loader="\n".join(parts)).encode()


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
