"""The dialogs of a game on the table, which only hold data for their panels."""

from ludo.app.core.model import Dialog
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.records import Faces, Score, table_key
from ludo.app.storage.vault import Vault
from ludo.engine.rules import Rules


class Menu(Dialog):
    name = "menu"

    def __init__(self, match: Match) -> None:
        self.match = match


class Stale(Dialog):
    name = "stale"
    dismissable = False


class Crash(Dialog):
    name = "crash"
    phase = "error"
    dismissable = False


class Results(Dialog):
    name = "results"

    def __init__(self, match: Match, *, celebrate: bool = False) -> None:
        self.match, self.celebrate = match, celebrate
        self.table_key = table_key(match)
        self.score = Score()

    def refresh(self, vault: Vault) -> None:
        if self.table_key:
            self.score = vault.records().scores.get(self.table_key, Score())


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


class DiceTally(Dialog):
    name = "dice"

    def __init__(self, match: Match | None, *, all_time: bool = False) -> None:
        self.match = match
        self.all_time = all_time or match is None
        self.lifetime: dict[Player, Faces] = {}

    def refresh(self, vault: Vault) -> None:
        self.lifetime = vault.records().faces
