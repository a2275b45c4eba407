"""Settings, and moving everything to another device."""

from typing import TYPE_CHECKING, Any

import js

from ludo.app import backup
from ludo.app.backup import Backup, BackupError
from ludo.app.names import rules_name
from ludo.app.text import LANGUAGES, tr
from ludo.formats.fields import to_text
from web.browser import download, log_cause, when
from web.dialogs import Notice, Panel, Question
from web.language import follow_language_setting
from web.markup import Content, Html, tag
from web.panels.setup import SetupPanel
from web.widgets import button, explained, radios, section, select, switch

if TYPE_CHECKING:
    from web.app import App


class SettingsPanel(Panel):
    name = "settings"

    def title(self) -> Content:
        return tr("Settings")

    def body(self) -> Content:
        settings = self.app.settings
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Medium"),
            "fast": tr("Fast"),
            "instant": tr("Instant"),
        }
        themes = {"auto": tr("Automatic"), "light": tr("Light"), "dark": tr("Dark")}
        languages = select("language", {"auto": tr("Automatic"), **LANGUAGES}, settings.language)
        return [
            radios("speed", tr("Speed"), speeds, self.app.speed),
            radios("theme", tr("Theme"), themes, settings.theme),
            switch("sound", tr("Sound"), settings.sound),
            explained(
                switch("auto_roll", tr("Auto-roll"), settings.auto_roll),
                tr("The die rolls by itself on your turn."),
            ),
            tag("label.field", tr("Language"), languages),
            self._data_section(),
        ]

    def _data_section(self) -> Html:
        vault = self.app.vault
        aside = [
            tag("small", tr("Some data could not be read and is kept aside.")),
            tag(
                "div.row",
                button(tr("Download it"), "download_aside"),
                button(tr("Delete"), "discard_aside", "risky"),
            ),
        ]
        return section(
            tr("Your data"),
            tag("small", tr("Move your game, records and settings to another device as one file.")),
            tag(
                "div.row",
                button(tr("Export"), "export"),
                button(tr("Import"), "import"),
                button(tr("Undo the import"), "undo_import") if vault.way_back() else None,
            ),
            tag("input", type="file", name="file", accept=".json,application/json", hidden=True),
            aside if vault.kept_aside() else None,
        )

    def changed(self, name: str, value: Any) -> None:
        if name == "file":
            self._read(value)
            return
        self.app.change_settings(**{name: value})
        if name == "language":
            follow_language_setting(self.app)

    def do_export(self) -> None:
        day = js.Date.new().toISOString()[:10]
        download(f"ludo-{day}.json", backup.take_backup(self.app.vault).to_text())

    def do_import(self) -> None:
        self.element.querySelector("[type=file]").click()

    def do_undo_import(self) -> None:
        try:
            previous = backup.before_import(self.app.vault)
        except BackupError as error:
            _refuse(self.app, error)
        else:
            self.app.dialogs.open(ImportPanel(self.app, previous, undoing=True))

    def do_download_aside(self) -> None:
        download("ludo-kept-aside.json", to_text(self.app.vault.kept_aside()))

    def do_discard_aside(self) -> None:
        def discard() -> None:
            self.app.vault.discard_kept_aside()
            self.redraw()

        title, warning = tr("Delete the data kept aside?"), tr("This cannot be undone.")
        self.app.dialogs.open(Question(self.app, title, warning, tr("Delete"), discard))

    def _read(self, file: Any) -> None:
        def offer(content: bytes) -> None:
            if self.app.dialogs.top is self:
                try:
                    self.app.dialogs.open(ImportPanel(self.app, backup.read_backup(content)))
                except BackupError as error:
                    _refuse(self.app, error)

        try:
            backup.check_size(file.size)
        except BackupError as error:
            _refuse(self.app, error)
            return
        unreadable = BackupError(tr("The file could not be read."))
        when(
            file.arrayBuffer(),
            lambda buffer: self.app.act(lambda: offer(buffer.to_bytes())),
            lambda _: self.app.act(lambda: _refuse(self.app, unreadable)),
        )


def _refuse(app: "App", error: BackupError) -> None:
    log_cause(error.__cause__)
    app.dialogs.open(Notice(app, tr("Nothing was imported"), str(error)))


class ImportPanel(Panel):
    name = "import"

    def __init__(self, app: "App", incoming: Backup, *, undoing: bool = False) -> None:
        super().__init__(app)
        self._incoming, self._undoing = incoming, undoing

    def title(self) -> Content:
        return tr("Undo the import") if self._undoing else tr("Replace your data?")

    def body(self) -> Content:
        now, then = _contents(backup.take_backup(self.app.vault)), _contents(self._incoming)
        heads = (tag("th", words, scope="col") for words in (tr("Now"), tr("Afterwards")))
        rows = (
            tag("tr", tag("th", label, scope="row"), tag("td", now[label]), tag("td", then[label]))
            for label in now
        )
        return [
            tag("table", tag("thead", tag("tr", tag("td"), heads)), tag("tbody", rows)),
            tag("small", tr("Your settings are replaced too. You can undo this in Settings.")),
            [
                tag("p.problem", tr("The data from before your last import will be lost.")),
                button(tr("Download it"), "download_way_back"),
            ]
            if backup.way_back_at_risk(self.app.vault, self._incoming)
            else None,
        ]

    def do_download_way_back(self) -> None:
        download("ludo-before-import.json", self.app.vault.way_back() or "")

    def footer(self) -> Content:
        return [button(tr("Cancel"), "close"), button(tr("Replace"), "replace", "primary")]

    def do_replace(self) -> None:
        app = self.app
        try:
            backup.restore(app.vault, self._incoming)
        except BackupError as error:
            self.do_close()
            _refuse(app, error)
            return
        app.clear_table()
        app.adopt(app.vault.settings())
        app.dialogs.open(SetupPanel(app))
        follow_language_setting(app)
        app.dialogs.toast(tr("Your data has been replaced."))


def _contents(data: Backup) -> dict[str, str | int]:
    game = data.game if data.game and not data.game.game.over else None
    return {
        tr("Unfinished game"): rules_name(game.preset, game.title) if game else "–",
        tr("Games in the records"): data.records.games,
        tr("Games to replay"): len(data.history.entries),
        tr("Kept rules"): len(data.settings.rule_sets),
    }
