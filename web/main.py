"""Where PyScript enters: takes the page over from the loader."""

import js

from ludo.app.launch import read_launch
from web.app import App
from web.browser import document, on_crash, query_fields
from web.coach.plugin import Coach
from web.inputs import Inputs
from web.language import use_language
from web.panels.setup import SetupPanel


def start() -> None:
    loader = js.ludoHost
    use_language(loader.language, loader.catalogue)
    launch = read_launch(query_fields(js.location.search))
    for warning in launch.warnings:
        js.console.warn(warning)

    app = App(launch)
    Inputs(app)
    Coach(app)
    loader.ready()
    on_crash(lambda error: _recover(app, error))
    app.host.send("ready")
    app.act(lambda: _arrive(app, loader.pressed))


def _arrive(app: App, pressed: str) -> None:
    document.body.removeAttribute("data-autoplay")
    document.body.removeAttribute("data-pressed")
    setup = SetupPanel(app, from_form=True)
    app.dialogs.open(setup)
    saved = setup.saved
    if saved:
        app.vault.count_result(saved)  # In case the page closed between saving and counting.
    if app.follow_link():
        return
    unfinished = saved is not None and not saved.game.over
    if unfinished and (app.launch.play or pressed == "continue"):
        setup.do_continue()
    elif app.launch.play:
        setup.play_at_default_table()
    elif pressed == "play":
        setup.do_play()
    elif saved and not unfinished and _was_reloaded():
        app.begin(saved)


def _was_reloaded() -> bool:
    return any(entry.type == "reload" for entry in js.performance.getEntriesByType("navigation"))


def _recover(app: App, error: Exception) -> None:
    from web.panels.trouble import report_crash

    report_crash(app, error)
