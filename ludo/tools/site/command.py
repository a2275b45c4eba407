"""`ludo build`: write the game in its three forms."""

import argparse
import json
import re
from contextlib import suppress
from pathlib import Path

from ludo.tools.site import load_site
from ludo.tools.site.archive import Files, make_zip, write_files
from ludo.tools.site.relays import PUBLIC_RELAY, relays_from, with_relays
from ludo.tools.site.single import single_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="gets site/, ludo-site.zip and ludo.html"
    )
    parser.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="an MQTT-over-WebSocket broker for play with friends; may be repeated; "
        f"`none` for a game that never contacts another origin (default {PUBLIC_RELAY})",
    )


def run(args: argparse.Namespace) -> int:
    if not args.out:
        raise ValueError("--out needs the name of a folder")
    relays = relays_from(args.relay)
    out = Path(args.out).expanduser()
    if out.exists() and not out.is_dir():
        raise ValueError(f"--out must be a folder, and {out} is a file")
    (out / "site").mkdir(parents=True, exist_ok=True)
    earlier = _earlier_build(out / "site")
    site = with_relays(load_site(), relays)
    new = (name for name in site if name not in earlier and not name.startswith("assets/"))
    if clashes := [name for name in new if (out / "site" / name).exists()]:
        raise ValueError(
            f"{out / 'site' / clashes[-1]} is not from a Ludo build; move it, or change --out"
        )
    _replace(out / "site", earlier, site)
    print(f"{out / 'site'}: the static site")
    for name, content, purpose in (
        ("ludo-site.zip", make_zip(site), "the same, for a portal"),
        ("ludo.html", single_file(site), "one file, for a double click"),
    ):
        (out / name).write_bytes(content)
        print(f"{out / name}: {purpose} ({len(content) / 1e6:.1f} MB)")
    return 0


def _earlier_build(folder: Path) -> set[str]:
    """The files that an earlier build wrote there, which its service worker lists."""
    try:
        worker = (folder / "sw.js").read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return set()
    if not (listing := re.match(r"const BUILD=(\{.*\});", worker)):
        return set()
    names = {"sw.js", *json.loads(listing[1])["files"]}
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}


def _replace(folder: Path, earlier: set[str], site: Files) -> None:
    """Write the site and drop what it replaces. The owner's own files stay."""
    # The service worker goes first, so that a build that was cut short is still known as ours.
    write_files(folder, {"sw.js": site["sw.js"]} | site)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / name).parent.rmdir()
