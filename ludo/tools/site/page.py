"""Fills in the index.html template."""

import html
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from ludo.tools.site.archive import Files
from ludo.tools.site.revision import with_build
from ludo.tools.site.slots import filled, script_json, slot_of

# A change to this file is a new version of the page.
SOURCE = Path(__file__).read_text(encoding="utf-8")
STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>')
EARLY_DIALOGS = ("setup", "load-error")
LINKS = (
    '<link rel="manifest" href="manifest.json">'
    '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
    '<link rel="apple-touch-icon" href="icons/icon-192.png">'
)
# The loader removes this at once. If the loader itself never runs, CSS alone reveals it.
# Its style is not lowered, and is for browsers of any age.
NO_LOADER = (
    '<p id="no-loader" role="alert" lang="en" dir="ltr">The game did not start: JavaScript is off, '
    'the browser is too old, or loader.js did not download. <a href="">Retry</a></p>'
)
NO_LOADER_STYLE = (
    "#no-loader,#too-old{position:fixed;top:30%;left:8%;right:8%;z-index:99;padding:1em;"
    "border-radius:1em;background:#fff;color:#000;text-align:center}"
    "#no-loader{animation:no-loader 6s step-end!important}"
    "@keyframes no-loader{from{visibility:hidden}}"
)
MAIN = "web.main"
ENTRY = f"from {MAIN} import start; start()"


def first_screen(source: Path) -> str:
    """index.html, with the parts that the page's own code draws."""
    return drawn_by(source, "web.first_screen", "the first screen")


def drawn_by(source: Path, module: str, what: str) -> str:
    """What a module prints. It is the source tree's, which need not be the one that is running."""
    command = [sys.executable, "-B", "-m", module]
    done = subprocess.run(command, cwd=source, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ValueError(f"{what} failed: {' '.join(done.stderr.split())[-600:]}")
    return done.stdout


def stylesheets(template: str) -> list[str]:
    return STYLESHEET.findall(slot_of(template, "styles"))


def render(template: str, style: str, pyscript: dict[str, Any], build: dict[str, Any]) -> str:
    text = re.sub(r"<!--(?!\[).*?-->", "", template, flags=re.DOTALL)
    text = re.sub(r"\s*\n\s*", "\n", text)
    files = build["files"]
    interpreter = files[pyscript["interpreter"].removeprefix("./")]["url"]
    config = html.escape(script_json(pyscript | {"interpreter": f"./{interpreter}"}))
    return filled(
        with_build(text, build),
        links=LINKS,
        styles=f"<style>{style.strip()}{NO_LOADER_STYLE}</style>",
        entry=f'{NO_LOADER}<script type="py" async="false" config="{config}">{ENTRY}</script>',
        loader=f'<script src="{files["loader.js"]["url"]}"></script>',
    )


def early_texts(template: str, loader: str, catalogues: Files) -> dict[str, Any]:
    """The few translations needed before Python: the messages once, then a row a language."""
    parser = _EarlyMessages()
    parser.feed(template)
    in_loader = re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', loader)
    messages = sorted({*parser.messages, *map(json.loads, in_loader)})
    rows = {"en": messages}
    for name, content in catalogues.items():
        catalogue = json.loads(content)
        rows[name.removesuffix(".json")] = [catalogue.get(message, "") for message in messages]
    return rows


class _EarlyMessages(HTMLParser):
    """Collects the `data-t` messages of the dialogs that show before Python has loaded."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []
        self._early = False
        self._text_is_message = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "dialog":
            self._early = attributes.get("id") in EARLY_DIALOGS
        if self._early and "data-t" in attributes:
            if message := attributes["data-t"]:
                self.messages.append(message)
            self._text_is_message = not message

    def handle_data(self, data: str) -> None:
        if self._text_is_message:
            self.messages.append(" ".join(data.split()))
            self._text_is_message = False

    def handle_endtag(self, tag: str) -> None:
        self._early &= tag != "dialog"
