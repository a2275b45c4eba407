"""The pause menu."""

from ludo.app.names import rules_name
from ludo.app.text import tr
from web.dialogs import Panel
from web.markup import Content
from web.widgets import button, icon


class MenuPanel(Panel):
    name = "menu"

    def title(self) -> Content:
        return tr("Paused")

    def body(self) -> Content:
        return [
            button([icon("play"), tr("Resume")], "resume", "primary"),
            button([icon("new"), tr("New game")], "new_game"),
            button([icon("help"), tr("Help")], "help"),
            button([icon("records"), tr("Records")], "records"),
            button([icon("dice"), tr("Dice")], "dice"),
            button([icon("settings"), tr("Settings")], "settings"),
        ]

    def do_resume(self) -> None:
        self.app.host.holds = False
        self.do_close()

    def do_help(self) -> None:
        from web.panels.help import HelpPanel

        if self.app.stage:
            match = self.app.stage.flow.match
            title = rules_name(match.preset, match.title)
            self.app.dialogs.open(HelpPanel(self.app, match.game.rules, title))
