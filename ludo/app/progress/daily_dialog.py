"""The day's game and puzzle, and sharing how they went."""

from ludo.app.core.effects import After, CopyText
from ludo.app.core.messages import message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.core.talking import toast
from ludo.app.progress import daily
from ludo.app.progress.catching_up import ProgressDialog, start
from ludo.app.storage.vault import Vault
from ludo.app.table import games
from ludo.app.words.text import tr


class Daily(ProgressDialog):
    name = "daily"

    def __init__(self) -> None:
        super().__init__()
        self.searching = False

    def open_in(self, model: Model) -> None:
        super().open_in(model)
        self.await_midnight(model)

    def await_midnight(self, model: Model) -> None:
        milliseconds = 1000 * (daily.seconds_to_midnight() + 1)
        model.do(After(self, milliseconds, _turn_the_day(self.day)))

    def refresh(self, vault: Vault) -> None:
        super().refresh(vault)
        self.day, saved = daily.today(), vault.saved_match()
        self.under_way = (
            saved is not None and daily.day_of(saved) == self.day and not saved.game.over
        )


class ShareText(Dialog):
    name = "share-text"

    def __init__(self, text: str) -> None:
        self.text = text


@message_to(Daily)
def _turn_the_day(model: Model, dialog: Daily, old_day: str) -> None:
    dialog.refresh(model.vault)
    if dialog.day != old_day:
        dialog.await_midnight(model)


@message_to(Daily)
def play_daily(model: Model, dialog: Daily) -> None:
    dialog.refresh(model.vault)
    if dialog.under_way:
        model.send(games.continue_saved())
    else:
        start(model, daily.daily_match(dialog.day, model.settings))


@message
def share_daily_game(model: Model, day: str) -> None:
    if result := model.vault.progress().daily_games.get(day):
        _share(model, tr("Daily game"), day, daily.game_lines(result))


@message
def share_daily_puzzle(model: Model, day: str) -> None:
    if attempt := model.vault.progress().puzzles.get(day):
        _share(model, tr("Daily puzzle"), day, [daily.puzzle_line(attempt)])


def _share(model: Model, title: str, day: str, lines: list[str]) -> None:
    heading = f"{model.surroundings.title} · {title}"
    model.make_link("daily", lambda link: _show_text(daily.to_share(heading, day, lines, link)))


@message
def _show_text(model: Model, text: str) -> None:
    model.open(ShareText(text))


@message_to(ShareText)
def copy_text(model: Model, _: ShareText) -> None:
    copied, selected = tr("Text copied."), tr("The text is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))
