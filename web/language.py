"""Puts the page into a language."""

import json
from typing import TYPE_CHECKING

import js

from ludo.app import text
from ludo.app.text import tr
from web.browser import document, when

if TYPE_CHECKING:
    from web.app import App


def use_language(tag: str, catalogue: str) -> None:
    text.use_language(tag, json.loads(catalogue))
    root = document.documentElement
    root.lang, root.dir = tag, "rtl" if tag in text.RIGHT_TO_LEFT else "ltr"


def follow_language_setting(app: "App") -> None:
    wish = app.settings.language
    tag = text.match_language([wish, *js.navigator.languages]) or "en"

    def apply(catalogue: str) -> None:
        if wish == app.settings.language:  # Another choice may have overtaken this download.
            use_language(tag, catalogue)
            app.dialogs.forget_words()
            if app.stage:
                app.stage.set_up()
            app.dialogs.redraw()

    if tag == "en":
        apply("{}")
        return
    when(
        js.ludoHost.asset(f"lang/{tag}.json"),
        lambda data: app.act(lambda: apply(data.to_bytes().decode())),
        lambda _: app.dialogs.toast(tr("That language could not be loaded.")),
    )
