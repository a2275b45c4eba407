"""Settings, the language, and following a storage that other tabs share."""

import json
from typing import Final, Literal

from ludo.app.core.effects import Fetch, Log, Play
from ludo.app.core.messages import message
from ludo.app.core.model import Model
from ludo.app.core.talking import toast
from ludo.app.storage.store import PREFIX
from ludo.app.storage.vault import GAME
from ludo.app.table import games
from ludo.app.table.dialogs import Notice, Setup
from ludo.app.words import text
from ludo.app.words.text import later, tr

Switch = Literal["sound", "auto_roll", "own_die", "chatter", "tabletop"]

_UNREADABLE: Final = {
    "game": later("Your saved game could not be opened"),
    "settings": later("Your settings could not be opened"),
    "records": later("Your records could not be opened"),
    "history": later("Your past games could not be opened"),
    "progress": later("Your trophies and rating could not be opened"),
}


@message
def set_switch(model: Model, name: Switch, on: bool) -> None:
    model.change_settings(**{name: on})


@message
def set_speed(model: Model, speed: str) -> None:
    model.address_speed = None
    model.change_settings(speed=speed)


@message
def set_theme(model: Model, theme: str) -> None:
    model.change_settings(theme=theme)


@message
def set_skin(model: Model, skin: str) -> None:
    model.change_settings(skin=skin)


@message
def set_volume(model: Model, volume: int) -> None:
    model.change_settings(volume=volume)
    model.do(Play("six"))


@message
def set_language(model: Model, wish: str) -> None:
    model.change_settings(language=wish)
    follow_language(model)


def follow_language(model: Model) -> None:
    wish = model.settings.language
    tag = text.match_language([wish, *model.surroundings.languages]) or "en"
    if tag == "en":
        model.send(_got_language(wish, tag, b"{}"))
    else:
        failed = toast(tr("That language could not be loaded."))
        model.do(Fetch(f"lang/{tag}.json", lambda data: _got_language(wish, tag, data), failed))


@message
def _got_language(model: Model, wish: str, tag: str, catalogue: bytes) -> None:
    # Another choice may have overtaken this download.
    if wish == model.settings.language and tag != text.language():
        text.use_language(tag, json.loads(catalogue))
        model.toast = ""
        if model.table:
            model.table.remark, model.table.hint = "", ()


@message
def set_hidden(model: Model, hidden: bool) -> None:
    model.hidden = hidden
    model.send(storage_changed(""))


@message
def storage_changed(model: Model, key: str) -> None:
    language = model.settings.language
    model.vault.sync()
    model.adopt(model.vault.settings())
    if model.settings.language != language:
        follow_language(model)
    table, top = model.table, model.top
    # Another tab's game writes at every roll, which only the title screen needs to follow.
    if top and (key != PREFIX + GAME or isinstance(top, Setup)):
        top.refresh(model.vault)
    playing = table and table.flow.step != "over" and not model.company
    if playing and not model.find(Setup) and model.vault.is_stale():
        games.explain_stale(model)


def report_storage(model: Model) -> None:
    """Writes what memory still holds, and tells the player what the vault has run into."""
    model.vault.retry()
    while model.troubles:
        denied = tr("This browser does not let the game save. You can still play.")
        full = tr("Storage is full, so the game cannot save. You can still play.")
        model.send(toast(denied if model.troubles.pop() == "denied" else full))
    while model.unreadable:
        problem = model.unreadable.pop(0)
        newer = tr("The data comes from a newer version of the game.")
        notice = Notice(
            tr(_UNREADABLE[problem.key]),
            newer if problem.too_new else tr("The data is damaged."),
            tr("It is kept aside, and you can download it in Settings. Nothing else is affected."),
        )
        model.do(Log(problem.cause))
        model.open(notice, unasked=True)
