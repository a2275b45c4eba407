"""The dialogs that only hold data for their panels, or that several kinds of message open."""

from typing import TYPE_CHECKING, Any, Final

from ludo.app.core.messages import Message
from ludo.app.core.model import Dialog
from ludo.app.matches.match import Match, Player
from ludo.app.storage.records import Faces, Score, table_key
from ludo.app.storage.settings import Settings
from ludo.app.storage.vault import Vault
from ludo.engine.rules import Rules

if TYPE_CHECKING:
    from ludo.app.storage.progress import Progress


class Notice(Dialog):
    name = "notice"

    def __init__(self, title: str, *lines: str) -> None:
        self.title, self.lines = title, lines


class Question(Notice):
    name = "question"

    def __init__(self, title: str, text: str, yes: str, then: Message) -> None:
        super().__init__(title, text)
        self.yes, self.then = yes, then


class Menu(Dialog):
    name = "menu"

    def __init__(self, match: Match) -> None:
        self.match = match


class Blocker(Dialog):
    """Only its own buttons lead on."""

    dismissable = False


HELD: Final = Blocker("held")
"""Drawn over everything during the host's hold. It is not in the model, so nothing can close it."""


class Setup(Dialog):
    name = "setup"

    def __init__(self, way_back: Message | None = None, confirmed: str = "") -> None:
        """`confirmed` is the id of a game that the player has agreed to give up."""
        self.way_back, self.confirmed = way_back, confirmed
        self.dismissable = way_back is not None
        self.picked: dict[str, Any] = {}
        """What the address or the early form chose. It is stored once the player acts on it."""
        self.saved: Match | None = None
        self.room_link = ""
        """The way back to an unfinished game with friends."""
        self.ready = True
        """False in the first screen, before Python has loaded."""

    def refresh(self, vault: Vault) -> None:
        self.saved, self.room_link = vault.saved_match(), vault.room_link()

    def instead_of_closing(self, settings: Settings) -> Message | None:
        return self.way_back

    def chosen(self, settings: Settings) -> Settings:
        return settings._replace(**self.picked)

    @property
    def can_continue(self) -> bool:
        saved = self.saved
        return saved is not None and not saved.game.over and saved.id != self.confirmed


class Results(Dialog):
    name = "results"

    def __init__(self, match: Match, *, celebrate: bool = False) -> None:
        self.match, self.celebrate = match, celebrate
        self.table_key = table_key(match)
        self.score = Score()
        self.counting = False
        """Whether the counting of this game into the progress has begun."""
        self.progress: Progress | None = None
        self.rematch_label = ""
        """Set while a friend's rematch waits."""

    def refresh(self, vault: Vault) -> None:
        if self.table_key:
            self.score = vault.records().scores.get(self.table_key, Score())
        if self.progress:
            self.progress = vault.progress()


class Seats(Dialog):
    name = "seats"

    def __init__(self, match: Match) -> None:
        self.match = match


class MoveLog(Dialog):
    name = "move-log"

    def __init__(self, match: Match) -> None:
        self.match = match


class Help(Dialog):
    name = "help"

    def __init__(
        self, rules: Rules, preset: str, title: str, first: int, *, playing: bool, own_die: bool
    ) -> None:
        self.rules, self.preset, self.title, self.playing = rules, preset, title, playing
        self.own_die = own_die
        self.first = first
        """The seat that usually rolls first at this table."""


class Preferences(Dialog):
    name = "settings"

    def __init__(self) -> None:
        self.can_undo_import = self.has_data_aside = False

    def refresh(self, vault: Vault) -> None:
        self.can_undo_import = vault.way_back() is not None
        self.has_data_aside = bool(vault.kept_aside())


class Dice(Dialog):
    name = "dice"

    def __init__(self, match: Match | None, *, all_time: bool = False) -> None:
        self.match = match
        self.all_time = all_time or match is None
        self.lifetime: dict[Player, Faces] = {}

    def refresh(self, vault: Vault) -> None:
        self.lifetime = vault.records().faces


class Share(Dialog):
    name = "share"

    def __init__(self, link: str) -> None:
        self.link = link
