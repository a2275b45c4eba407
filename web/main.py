"""Where PyScript enters: takes the page over from the loader, and connects the browser's events."""

import json
from collections.abc import Callable
from typing import Any

import js

from ludo.app.core.edition import Edition, edition, use_edition
from ludo.app.core.launch import read_launch
from ludo.app.core.model import Model, Surroundings
from ludo.app.setup import keeping
from ludo.app.setup import title as setup
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import Store
from ludo.app.words import text
from ludo.formats.address import split_address
from web import features  # noqa: F401  # Importing it loads them.
from web.browser import LocalStorage, by_id, document, listen, on_crash, plain, query_fields
from web.core.hooks import PAGE_STARTED
from web.kernel import start_kernel
from web.shell.back import BackButton
from web.shell.inputs import InputListeners
from web.shell.page import Page


def start(make_model: Callable[[Surroundings], Model] = Model) -> Page:
    loader = js.ludoHost
    text.use_language(loader.language, json.loads(loader.catalogue))
    use_edition(Edition.from_json(json.loads(loader.edition)))
    first = loader.firstSettings.to_py()
    address, link = split_address(js.location.href)
    surroundings = Surroundings(
        storage=LocalStorage(loader.storage),
        launch=read_launch(query_fields(js.location.search)),
        languages=list(loader.languages),
        address=loader.siteUrl or address.partition("?")[0],
        date_text=_date_text,
        relays=list(loader.relays),
        title=document.title,
        first_settings=Settings(**first | edition().choosing(first["rules"], Settings())),
        on_portal=loader.onPortal,
        stores_files=loader.mayStore,
        start_kernel=start_kernel,
        day_text=_day_text,
    )
    if loader.inAccount:
        from ludo.app.storage.account import Account, take_in  # No other build needs it.

        surroundings = surroundings._replace(storage=Account(surroundings.storage))
        browser = Store(LocalStorage(loader.browserStorage))
        take_in(browser, Store(surroundings.storage), surroundings.first_settings)
    model = make_model(surroundings)
    model.hidden = document.hidden
    contrast = js.matchMedia("(prefers-contrast: more), (forced-colors: active)")
    model.high_contrast = contrast.matches
    page = Page(model)
    listen(contrast, "change", lambda _: page.send(keeping.set_device_contrast(contrast.matches)))
    _connect(page)
    loader.ready()
    on_crash(page.crash)
    document.body.removeAttribute("data-autoplay")
    document.body.removeAttribute("data-pressed")
    fields = by_id("setup-form").elements
    form = {"rules": fields.rules.value, "level": fields.level.value}
    reloaded = any(each.type == "reload" for each in js.performance.getEntriesByType("navigation"))
    page.send(setup.arrive(form, loader.pressed, reloaded, link or loader.link))
    return page


def _connect(page: Page) -> None:
    send, back = page.send, BackButton(page)

    def after_gesture(_event: Any) -> None:
        page.sound.wake()
        back.catch_next_press()

    def after_address_change(_event: Any) -> None:
        if link := split_address(js.location.href)[1]:
            send(setup.follow_link(link))

    InputListeners(page)
    for gesture in ("click", "keydown"):
        listen(js.window, gesture, after_gesture)
    listen(document, "visibilitychange", lambda _: send(keeping.set_hidden(document.hidden)))
    listen(js.window, "storage", lambda event: send(keeping.storage_changed(event.key or "")))
    listen(js.window, "hashchange", after_address_change)
    PAGE_STARTED.run(send)


def _date_text(seconds: int) -> str:
    style = plain({"dateStyle": "medium", "timeStyle": "short", "numberingSystem": "latn"})
    return str(js.Date.new(1000.0 * seconds).toLocaleString(text.language(), style))


def _day_text(day: str, style: dict[str, str]) -> str:
    options = plain(style | {"timeZone": "UTC", "calendar": "gregory", "numberingSystem": "latn"})
    return str(js.Date.new(day).toLocaleDateString(text.language(), options))
