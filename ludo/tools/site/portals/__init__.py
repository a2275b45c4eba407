"""The site as a games portal wants it. Only a portal's zip gets the scripts in this folder."""

from pathlib import Path
from typing import Final

from ludo.tools.site.archive import Files
from ludo.tools.site.slots import extended, filled, slot_of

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
    # With `async`, an SDK that never arrives holds nothing up.
    scripts = f'<script id="sdk" src="{SDKS[portal]}" async></script>'
    page = extended(site["index.html"].decode(), styles=f"<style>{_STYLE}</style>")
    page = filled(
        page,
        links='<link rel="icon" href="icons/icon.svg">',
        # It is in the page, so that it is listening before the SDK can load or fail.
        loader=f"<script>{script}</script>{scripts}{slot_of(page, 'loader')}",
    )
    kept = {
        name: content
        for name, content in site.items()
        if name.startswith("assets/") or name in ("icons/icon.svg", "licences.txt")
    }
    return kept | {"index.html": page.encode()}
