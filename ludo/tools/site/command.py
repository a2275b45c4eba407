"""`ludo build`: write the game in its three forms, or as one portal's zip."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from ludo.app.storage.settings import SKINS
from ludo.engine.games import PRESETS
from ludo.tools.batch import user_path
from ludo.tools.site import load_site
from ludo.tools.site.archive import Files, make_zip, write_files
from ludo.tools.site.brand import Brand, address_from, branded, title_from
from ludo.tools.site.portals import SDKS, for_portal
from ludo.tools.site.relays import PUBLIC_RELAY, check_reach_from_https, relays_from, with_relays
from ludo.tools.site.revision import worker_listing
from ludo.tools.site.single import single_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="gets site/, ludo-site.zip and ludo.html"
    )
    parser.add_argument("--title", metavar="TEXT", help="the game's name, in place of Ludo")
    parser.add_argument(
        "--logo", metavar="FILE", help="a picture for the title screen, the icons and link previews"
    )
    parser.add_argument("--skin", type=_name, choices=SKINS, help="the look that a new player gets")
    parser.add_argument(
        "--rules", type=_name, choices=PRESETS, help="the game that is chosen for a new player"
    )
    parser.add_argument(
        "--site-url", metavar="URL", help="the public address that links and invitations start with"
    )
    parser.add_argument(
        "--portal",
        type=_name,
        choices=SDKS,
        help="write only ludo-PORTAL.zip, which talks to that portal's SDK; "
        "it has no relay unless --relay names one",
    )
    parser.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="an MQTT-over-WebSocket broker for play with friends; may be repeated; "
        f"`none` for a game that never contacts another origin (default {PUBLIC_RELAY})",
    )


def _name(text: str) -> str:
    return text.strip().lower()


def run(args: argparse.Namespace) -> int:
    if not args.out:
        raise ValueError("--out needs the name of a folder")
    # Portals block the servers that they have not approved.
    relays = [] if args.portal and args.relay is None else relays_from(args.relay)
    brand = _brand(args)
    if args.portal or (brand.address or "").startswith("https:"):
        check_reach_from_https(relays)
    out = user_path(args.out)
    if out.exists() and not out.is_dir():
        raise ValueError(f"--out must be a folder, and {out} is a file")
    if args.portal and brand.address:
        print("--site-url is left out: on a portal, links lead to the portal.", file=sys.stderr)
        brand = brand._replace(address=None)
    (out if args.portal else out / "site").mkdir(parents=True, exist_ok=True)
    site = with_relays(branded(load_site(), brand), relays, brand.address or "")
    if args.portal:
        zipped = make_zip(for_portal(site, args.portal))
        _write(out / f"ludo-{args.portal}.zip", zipped, "upload this to the portal")
    else:
        _write_site(out / "site", site)
        _write(out / "ludo-site.zip", make_zip(site), "the same, to upload")
        _write(out / "ludo.html", single_file(site), "one file, for a double click")
    return 0


def _brand(args: argparse.Namespace) -> Brand:
    title = None if args.title is None else title_from(args.title)
    address = None if args.site_url is None else address_from(args.site_url)
    logo = None
    if args.logo is not None:
        if not args.logo:
            raise ValueError("--logo needs the name of a file")
        from ludo.tools.site.logo import read_logo  # Nothing else needs its libraries.

        logo = read_logo(user_path(args.logo))
    return Brand(title, logo, args.skin, args.rules, address)


def _write(path: Path, content: bytes, purpose: str) -> None:
    path.write_bytes(content)
    print(f"{path}: {purpose} ({len(content) / 1e6:.1f} MB)")


def _write_site(folder: Path, site: Files) -> None:
    earlier = _earlier_build(folder)
    new = (name for name in site if name not in earlier and not name.startswith("assets/"))
    if clashes := [name for name in new if (folder / name).exists()]:
        raise ValueError(
            f"{folder / clashes[-1]} is not from a Ludo build; move it, or change --out"
        )
    _replace(folder, earlier, site)
    print(f"{folder}: the static site")


def _earlier_build(folder: Path) -> set[str]:
    """The files that an earlier build wrote there, which its service worker lists."""
    try:
        worker = (folder / "sw.js").read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return set()
    if not (listing := worker_listing(worker)):
        return set()
    names = {"sw.js", *listing["files"]}
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}


def _replace(folder: Path, earlier: set[str], site: Files) -> None:
    """Write the site and drop what it replaces. The owner's own files stay."""
    # The service worker goes first, so that a build that was cut short is still known as ours.
    write_files(folder, {"sw.js": site["sw.js"]} | site)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / name).parent.rmdir()
