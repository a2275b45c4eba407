"""Compiles a source tree into the static site.

Everything the page loads lives under assets/HASH/, named by its content, and index.html lists
exactly one version of each. So two builds can never mix, and an update fetches only what changed.
"""

import base64
import gzip
import hashlib
import json
import tomllib
import zipfile
from pathlib import Path

from ludo.tools.site import languages, page, patches
from ludo.tools.site.archive import BOT_CODE, Files, fingerprint, make_zip, read_files, unzip
from ludo.tools.site.assets import place
from ludo.tools.site.imports import browser_free, outside_imports
from ludo.tools.site.kernel import build_kernel
from ludo.tools.site.splitting import archive_names, archive_of, split
from ludo.tools.site.toolchain import Toolchain

BOT_PARTS = ("ludo/app/bot/", "web/bot.py")
NOT_OF_THE_GAME = (
    *BOT_PARTS,
    "ludo/__main__.py",
    "ludo/diagram.py",
    "ludo/env/",
    "ludo/study/",
    "ludo/tools/",
    "web/boot/",
    "web/owner/",
    # Only the build runs these, to draw the first screen and the avatars.
    "web/first_screen.py",
    "web/art/avatars.py",
    "web/art/board.py",
    "web/art/figures.py",
    "web/art/library.py",
    "web/art/portraits.py",
    "web/art/strokes.py",
)
# Play with friends. No page downloads it, even for offline use, until a player chooses that.
ON_DEMAND = ("/online.js", "/online.zip.bin")
SCRIPTS = ("online.js",)
"""Each comes with the archive of its name."""


def compile_site(source: Path, tools: Toolchain) -> Files:
    boot = source / "web" / "boot"
    patches.check(tools.package_file, read_files(boot / "stand_ins", "**/*.py"))
    template = page.first_screen(source)
    scripts = read_files(boot, "*.js")
    minified = tools.run("minify", scripts | _styles(source, template))
    replacements = {"replacements.json": json.dumps(patches.replacements()).encode()}
    pyodide = tools.run("cut", {})
    runtime = tools.run("runtime", read_files(boot / "runtime", "*.js") | replacements | pyodide)
    online = tools.run("online", read_files(boot / "online", "*.js"))
    catalogues = tools.run("catalogues", read_files(source / "ludo/app/words/locales", "*.po"))
    catalogues = languages.with_conventions(catalogues)

    assets = {
        "loader.js": minified["loader.js"],
        "pyodide.js": runtime["pyodide.js"],
        "online.js": online["online.js"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        **_python_archives(source, tools, minified),
        **read_files(source / "ludo/ai", "weights/*.bin"),
        "avatars.bin": page.drawn_by(source, "web.art.avatars", "the avatars").encode(),
        **read_files(source / "web", "skins/*.svg"),
        **{f"lang/{name}": content for name, content in catalogues.items()},
    }
    bot_code = assets.pop(BOT_CODE)
    site, listing = place(assets)
    site |= read_files(boot, "manifest.json", "icons/*")
    site["licences.txt"] = _notices(source, runtime["licences.txt"], online["licences.txt"])
    listing["licences.txt"] = {"url": "licences.txt"}

    pyscript = tomllib.loads((source / "pyscript.toml").read_text(encoding="utf-8"))
    early_texts = page.early_texts(template, scripts["loader.js"].decode(), catalogues)
    style = minified["style.css"].decode()
    version = fingerprint(
        site | minified | {"page": repr((template, pyscript, page.SOURCE)).encode()}
    )
    build = {
        "version": version,
        "files": listing,
        "texts": early_texts,
        "rightToLeft": languages.right_to_left(catalogues),
    }
    site["index.html"] = page.render(template, style, pyscript, build).encode()
    site["sw.js"] = _service_worker(site, version, minified["service-worker.js"])
    return site | {BOT_CODE: bot_code}


def game_sources(source: Path) -> Files:
    """The Python that goes to the page."""
    files = read_files(source, "ludo/**/*.py", "web/**/*.py")
    return {name: code for name, code in files.items() if not name.startswith(NOT_OF_THE_GAME)}


def _styles(source: Path, template: str) -> Files:
    """The page's own, and one for each archive."""
    names = archive_names(game_sources(source))
    styles = dict.fromkeys(["style.css", *(f"{name}.css" for name in names)], b"")
    for path in page.stylesheets(template):
        styles[f"{archive_of(path, names) or 'style'}.css"] += (source / path).read_bytes() + b"\n"
    return styles


def _python_archives(source: Path, tools: Toolchain, styles: Files) -> Files:
    """The game and the part of the standard library that it needs, both as bytecode."""
    game = game_sources(source) | read_files(source, "ludo/app/bot/*.py", "web/bot.py")
    library = compile_library(source, tools, outside_imports(game))
    game["browser_free.py"] = f"import {', '.join(browser_free(game, page.MAIN))}".encode()
    bytecode = tools.run("game", game | {"python_stdlib.zip": library})
    bot = {name: bytecode.pop(name) for name in [*bytecode] if name.startswith(BOT_PARTS)}
    archives = _take_archives(source, bytecode, styles)
    archives["game.zip"] = bytecode | {"web/kernel.wasm": build_kernel(tools)}
    stored = {name: make_zip(files, zipfile.ZIP_STORED) for name, files in archives.items()}
    return {"python_stdlib.zip": library, **stored, BOT_CODE: make_zip(bot)}


def compile_library(source: Path, tools: Toolchain, imports: list[str]) -> bytes:
    """From the whole library as source, with PyScript's package and the stand-ins laid over it."""
    sources = unzip(tools.package_file(patches.LIBRARY))
    sources |= tools.package_files("@pyscript/core/src/stdlib", "pyscript/**/*.py")
    sources |= read_files(source / "web/boot/stand_ins", "**/*.py")
    inputs = {
        "sources.zip": make_zip(sources, zipfile.ZIP_STORED),
        "imports.json": json.dumps(imports).encode(),
    }
    # Stored, not deflated: one gzip over the whole is smaller, and imports get faster.
    return make_zip(tools.run("library", inputs | tools.run("cut", {})), zipfile.ZIP_STORED)


def _take_archives(source: Path, bytecode: Files, styles: Files) -> dict[str, Files]:
    """Moves their modules out of `bytecode`, and leaves there the index of web/archives.py."""
    plan, data = split(game_sources(source)), read_files(source, "ludo/app/**/*.txt")
    archives, index = {}, {}
    for name, (modules, brings) in plan.items():
        files = {f"{path}c": bytecode.pop(f"{path}c") for path in modules}
        files |= {path: text for path, text in data.items() if archive_of(path, plan) == name}
        archives[f"{name}.zip"] = files | {"style.css": styles[f"{name}.css"]}
        scripts = [script for script in SCRIPTS if script.removesuffix(".js") in brings]
        index[name] = {
            "files": [*(f"{each}.zip" for each in brings), *scripts],
            "folders": sorted({path.rpartition("/")[0] for path in modules}),
        }
    bytecode["web/archives.json"] = json.dumps(index).encode()
    return archives


def _notices(source: Path, *of_npm_packages: bytes) -> bytes:
    own = b"Ludo\n====\n\n" + (source / "LICENSE").read_bytes()
    runtime = read_files(source / "web/boot/licences", "*.txt").values()
    # Pyodide's licence gives everybody who gets the game a right to the source of our changes.
    changes = read_files(source / "web/boot", "runtime/fetch.js", "stand_ins/**/*.py")
    changes |= read_files(Path(__file__).parent, "steps/cut*.mjs", "steps/glue.mjs")
    listings = [f"Source of {name}\n---\n\n".encode() + code for name, code in changes.items()]
    return b"\n\n".join([own, *runtime, *of_npm_packages, *listings])


def _service_worker(site: Files, version: str, script: bytes) -> bytes:
    integrity = {url: _integrity(url, content) for url, content in site.items()}
    on_demand = [url for url in site if url.endswith(ON_DEMAND)]
    listing = {"version": version, "files": integrity, "onDemand": on_demand}
    build = json.dumps(listing, separators=(",", ":"))
    return f"const BUILD={build};\n".encode() + script


def _integrity(url: str, content: bytes) -> str:
    """Hosts may rewrite pages, scripts and pictures in passing, so only data is held to its hash.
    Some have the browser unpack what is packed, and then the second hash matches."""
    if not (url.startswith("assets/") and url.endswith((".bin", ".json"))):
        return ""
    forms = [content, gzip.decompress(content)] if url.endswith(".bin") else [content]
    digests = (base64.b64encode(hashlib.sha256(form).digest()).decode() for form in forms)
    return " ".join(f"sha256-{digest}" for digest in digests)
