"""The site as a games portal wants it. Only a portal's zip gets the scripts in this folder."""

import re
from pathlib import Path
from typing import Final

from ludo.tools.site.archive import Files
from ludo.tools.site.page import LINKS
from ludo.tools.site.revision import build_of, replace_once

SDKS: Final = {
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
}
# A long press must select nothing, and scrolling must not pass on to the portal's page.
_STYLE: Final = (
    "html{overscroll-behavior:none}body{-webkit-user-select:none;user-select:none}"
    "input,textarea{-webkit-user-select:text;user-select:text}"
)


def for_portal(site: Files, portal: str) -> Files:
    """Without what installs the game or keeps it offline, since the portal serves it."""
    here = Path(__file__).parent
    parts = (here.joinpath(name).read_text("utf-8") for name in ("adapter.js", f"{portal}.js"))
    script = "{\n" + "\n".join(parts) + "}\n"
    loader = f'<script src="{build_of(site)["files"]["loader.js"]["url"]}">'
    # With `async`, an SDK that never arrives holds nothing up.
    scripts = f'<script id="sdk" src="{SDKS[portal]}" async></script>'
    page = site["index.html"].decode()
    page = replace_once(page, re.escape(LINKS), '<link rel="icon" href="icons/icon.svg">')
    page = replace_once(page, "</style></head>", f"{_STYLE}</style></head>")
    # It is in the page, so that it is listening before the SDK can load or fail.
    page = replace_once(page, re.escape(loader), f"<script>{script}</script>{scripts}{loader}")
    kept = {
        name: content
        for name, content in site.items()
        if name.startswith("assets/") or name in ("icons/icon.svg", "licences.txt")
    }
    return kept | {"index.html": page.encode()}
