"""Gives each of the page's files an address that follows from its content."""

from typing import Any

from ludo.tools.site.archive import Files, fingerprint, make_gzip

# Hosts seldom compress these, so they are shipped as gzip and the loader unpacks them.
PACKED_SUFFIXES = (".zip", ".bin", ".wasm")


def place(assets: Files) -> tuple[Files, dict[str, dict[str, Any]]]:
    """Each asset at its address, and the listing by which the loader finds and checks it."""
    site: Files = {}
    listing: dict[str, dict[str, Any]] = {}
    for name, content in assets.items():
        url = f"assets/{fingerprint({name: content})}/{name.rpartition('/')[2]}"
        entry: dict[str, Any] = {"size": len(content)}
        if name.endswith(PACKED_SUFFIXES):
            # Not ".gz", and not ".zip": some portals unpack or refuse those.
            url, content = url.removesuffix(".bin") + ".bin", make_gzip(content)
            entry["packed"] = len(content)
        site[url] = content
        listing[name] = {"url": url, **entry}
    return site, listing
