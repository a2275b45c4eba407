"""The page's one controller: it owns the settings, the current game and the dialogs."""

from collections.abc import Callable
from typing import Any, Final

import js

from ludo.app import narration
from ludo.app.launch import Launch
from ludo.app.match import Match
from ludo.app.settings import Settings
from ludo.app.store import PREFIX, SetAside, Trouble
from ludo.app.text import tr, tr_n
from ludo.app.vault import Vault
from ludo.formats.address import split_address
from web import sound
from web.browser import LocalStorage, document, listen
from web.dialogs import Dialogs, Notice, Question
from web.language import follow_language_setting
from web.markup import Html
from web.panels.menu import MenuPanel
from web.panels.setup import SetupPanel
from web.portal import Portal
from web.stage import Stage
from web.wake_lock import WakeLock

_SHORTCUTS: Final = {"r": "roll", "p": "menu", "u": "undo", "y": "redo", "b": "read_position"}
_KEYS_ON_SHOW: Final = [PREFIX + key for key in ("records", "history", "before-import")]
_SHOW_STORED_DATA: Final = ("setup", "import", "settings", "table", "house-rules", "records")


class App:
    """Every event goes through `act`, which afterwards brings the page in line with the state."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.dialogs = Dialogs()
        self.sound = sound.Sound()
        self._wake_lock = WakeLock()
        self.stage: Stage | None = None
        self.host = Portal(self)
        self._pending_notices: list[SetAside] = []
        self.vault = Vault(LocalStorage(), self._warn_of_storage, self._pending_notices.append)
        self.settings = Settings()
        self.speed = ""

        self.actions: dict[str, Callable[..., object]] = {
            name.removeprefix("do_"): getattr(self, name) for name in dir(self) if name[:3] == "do_"
        }
        """By the `data-do` of a button that no panel answers."""
        self.shortcuts = dict(_SHORTCUTS)
        self.tools: list[Callable[[], Html]] = []
        """More buttons for the top bar."""
        self.observers: list[Callable[[], object]] = []
        """Called whenever the page has been drawn."""

        self.adopt(self.vault.settings())
        self.speed = launch.speed or self.speed
        listen(document, "visibilitychange", lambda _: self.act(self._storage_changed))
        listen(
            js.window, "storage", lambda event: self.act(lambda: self._storage_changed(event.key))
        )
        listen(js.window, "hashchange", lambda _: self.act(self.follow_link))

    # Keeping the page in line with the state

    def act(self, action: Callable[[], object]) -> None:
        action()
        self.vault.retry()
        self._pause_or_resume()
        if self.stage:
            self.stage.perform()
        while self._pending_notices:
            from web.panels.trouble import set_aside_notice

            self.dialogs.open(set_aside_notice(self, self._pending_notices.pop(0)), unasked=True)
        self._pause_or_resume()
        document.body.dataset.phase = self._phase()
        if self.stage:
            self.stage.draw()
        for observer in self.observers:
            observer()
        self._wake_lock.hold(self._phase() == "busy")

    @property
    def has_way_back(self) -> bool:
        """Whether Back has a dialog to close or a game to pause."""
        if top := self.dialogs.top:
            return top.dismissable
        return self.stage is not None and self.stage.flow.step != "over"

    def _phase(self) -> str:
        if self.dialogs.find("crash"):
            return "error"
        if self.dialogs.find("setup") or not self.stage:
            return "setup"
        return self.stage.flow.phase

    def _pause_or_resume(self) -> None:
        """The game runs exactly while it can be seen."""
        if not self.stage or self.stage.flow.step == "over":
            return
        flow = self.stage.flow
        if self.host.holds and not self.dialogs.stack:
            self.dialogs.open(MenuPanel(self), unasked=True)
        paused = bool(self.dialogs.stack or document.hidden)
        if paused and not flow.paused:
            flow.pause()
            self.stage.halt()
        elif not paused:
            flow.auto_roll = self.settings.auto_roll
            self.stage.send(flow.resume())
        self.host.report_pause(paused)

    # Settings

    def change_settings(self, **changes: Any) -> None:
        self.adopt(self.vault.change_settings(**changes))
        self.speed = changes.get("speed", self.speed)

    def edit_settings(self, edit: Callable[[Settings], Settings]) -> None:
        self.adopt(self.vault.edit_settings(edit))

    def adopt(self, settings: Settings) -> None:
        if not self.speed or settings.speed != self.settings.speed:
            self.speed = settings.speed
        self.settings = settings
        self.sound.wanted = settings.sound
        self.sound.rest_if_muted()
        document.documentElement.dataset.theme = settings.theme

    # Games

    def begin(self, match: Match) -> None:
        """Puts a new or a saved game on the board, and makes this tab its owner."""
        self.dialogs.close_all()
        if self.stage:
            self.stage.flow.pause()
            self.stage.halt()
        self.stage = Stage(self, match)
        if match.game.over:
            self.do_results()
            return
        self.save()
        self.host.report_start(match)
        if match.strongest_level == "master":
            self._own_up_for_master(match)

    def _own_up_for_master(self, match: Match) -> None:
        from ludo.ai.master import fits

        if not fits(match.game.rules, len(match.players)):
            self.dialogs.toast(tr("Master was not trained on these rules, so it improvises."))

    def replace_game(self, match: Match, *, confirmed: str = "") -> None:
        """Begins `match`, asking first if an unfinished game other than `confirmed` would go."""
        saved = self.vault.catch_up()
        if saved and not saved.game.over and saved.id != confirmed:
            self.ask_to_abandon(lambda: self.replace_game(match, confirmed=saved.id))
        else:
            self.begin(match)

    def ask_to_abandon(self, then: Callable[[], object]) -> None:
        warning = tr("The unfinished game will be lost.")
        self.dialogs.open(Question(self, tr("Start a new game?"), warning, tr("New game"), then))

    def continue_saved(self) -> None:
        """Carries on from the store, whatever this tab had on its board."""
        if saved := self.vault.catch_up():
            self.begin(saved)
        else:
            self.clear_table()
            self.dialogs.open(SetupPanel(self))

    def clear_table(self) -> None:
        self.dialogs.close_all()
        if self.stage:
            self.stage.flow.pause()
            self.stage.clear()
            self.stage = None

    def save(self) -> None:
        if self.stage and not self.vault.save_match(self.stage.flow.match):
            self._explain_stale()

    def finish(self) -> None:
        if not self.stage:
            return
        match = self.stage.flow.match
        won = any(match.is_person(seat) for seat in match.game.winners)
        self.sound.play(sound.VICTORY if won else sound.DEFEAT)
        self.host.report_end(match)
        self.do_results(celebrate=won, unasked=True)

    def assist(self, then: Callable[[], object], consequence: str = "") -> None:
        """Asks before the first undo or hint of a game that could have extended a streak."""
        if not self.stage:
            return
        match = self.stage.flow.match
        if match.assisted or not match.counts_for_records:
            then()
            return
        warning = tr("With help, a win will not add to your streak. A loss still ends it.")
        self.dialogs.open(
            Question(self, tr("Take some help?"), f"{consequence} {warning}", tr("Yes"), then)
        )

    # Buttons and keys

    def do_roll(self) -> None:
        if self.stage and self.stage.flow.step == "over":
            self.do_results()
        elif self.stage:
            self.stage.send(self.stage.flow.roll())

    def do_enter_roll(self, face: str) -> None:
        if self.stage:
            self.stage.send(self.stage.flow.roll(int(face)))

    def do_undo(self) -> None:
        if (stage := self.stage) and (rolls := stage.flow.undo_length):
            reach = tr_n(
                "Undo goes back {count} roll, to the last real choice.",
                "Undo goes back {count} rolls, to the last real choice.",
                rolls,
            )
            self.assist(stage.undo, reach)

    def do_redo(self) -> None:
        if self.stage and self.stage.flow.can_redo:
            self.stage.redo()

    def do_read_position(self) -> None:
        if self.stage:
            self.dialogs.toast(narration.read_position(self.stage.flow.match))

    def do_menu(self) -> None:
        self.dialogs.open(MenuPanel(self))

    def do_new_game(self) -> None:
        match = self.stage.flow.match if self.stage else None

        def open_setup() -> None:
            self.dialogs.close_all()
            self.dialogs.open(SetupPanel(self, confirmed=match.id if match else ""))

        if match and not match.game.over:
            self.ask_to_abandon(open_setup)
        else:
            open_setup()

    def do_results(self, *, celebrate: bool = False, unasked: bool = False) -> None:
        from web.panels.results import ResultsPanel

        if self.stage:
            results = ResultsPanel(self, self.stage.flow.match, celebrate=celebrate)
            self.dialogs.open(results, unasked=unasked)

    def do_log(self) -> None:
        from web.panels.log import LogPanel

        if self.stage:
            self.dialogs.open(LogPanel(self, self.stage.flow.match))

    def do_records(self) -> None:
        from web.panels.records import RecordsPanel

        self.dialogs.open(RecordsPanel(self))

    def do_settings(self) -> None:
        from web.panels.settings import SettingsPanel

        self.dialogs.open(SettingsPanel(self))

    # The world outside

    def follow_link(self) -> bool:
        """Opens what the address's fragment holds, if anything."""
        page, fragment = split_address(js.location.href)
        if not fragment:
            return False
        from web.coach.sharing import follow

        return follow(self, page, fragment)

    def _storage_changed(self, key: object = None) -> None:
        before = self.settings
        self.vault.sync()
        self.adopt(self.vault.settings())
        if self.settings.language != before.language:
            follow_language_setting(self)
        if isinstance(setup := self.dialogs.find("setup"), SetupPanel):
            setup.follow(before)
        elif self.stage and self.stage.flow.step != "over" and self.vault.is_stale():
            self._explain_stale()
        everything = self.settings != before or str(key) in _KEYS_ON_SHOW
        for name in _SHOW_STORED_DATA if everything else ("setup",):
            if panel := self.dialogs.find(name):
                panel.redraw()

    def _explain_stale(self) -> None:
        from web.panels.trouble import StalePanel

        # Taking over would close the editor. The next save after it finds the same.
        if not self.dialogs.find(StalePanel.name) and not self.dialogs.find("house-rules"):
            self.dialogs.open(StalePanel(self), unasked=True)

    def explain_missing_weights(self) -> None:
        self.do_menu()
        cause = tr("Master could not be loaded. Check your connection, then resume to try again.")
        self.dialogs.open(Notice(self, tr("Something is missing"), cause), unasked=True)

    def _warn_of_storage(self, trouble: Trouble) -> None:
        if trouble == "denied":
            self.dialogs.toast(tr("This browser does not let the game save. You can still play."))
        else:
            self.dialogs.toast(tr("Storage is full, so the game cannot save. You can still play."))
