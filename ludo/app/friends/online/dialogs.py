"""The dialogs at a table, which only hold data for their panels."""

from collections.abc import Callable, Sequence

from ludo.app.core.messages import Message
from ludo.app.core.model import Dialog
from ludo.app.friends.online.services import Services
from ludo.app.friends.online.sitting import Sitting
from ludo.app.setup.standing import read_standing
from ludo.app.storage.settings import Settings
from ludo.app.storage.tables import TableCard
from ludo.app.storage.vault import Vault
from ludo.online.table.news import News


class MyTables(Dialog):
    name = "my-tables"

    def __init__(self, services: Services, open_link: str = "") -> None:
        self.services, self._open_link = services, open_link
        self.cards: Sequence[TableCard] = ()
        self.pasted = self.problem = ""

    def refresh(self, vault: Vault) -> None:
        self.cards = [card for card in vault.table_cards() if card.link != self._open_link]


class AtTable(Dialog):
    def __init__(self, sitting: Sitting, instead: Message | None = None) -> None:
        self.sitting, self._instead = sitting, instead

    def instead_of_closing(self, settings: Settings) -> Message | None:
        return self._instead


class Lobby(AtTable):
    name = phase = "lobby"
    this_month = False


class Chair(AtTable):
    name = "chair"

    def __init__(self, sitting: Sitting, number: int) -> None:
        super().__init__(sitting)
        self.number = number


class Myself(AtTable):
    name = "myself"

    def refresh(self, vault: Vault) -> None:
        read_standing(self, vault)


class NextGame(AtTable):
    name = "next-game"


class League(AtTable):
    name = "league"

    def __init__(self, sitting: Sitting, date_text: Callable[[int], str]) -> None:
        super().__init__(sitting)
        self.date_text = date_text


class Invite(AtTable):
    name = "invite"

    def __init__(self, sitting: Sitting, personal_address: str = "") -> None:
        super().__init__(sitting)
        self.personal_address = personal_address


class TableMenu(AtTable):
    """In a game it takes the place of the pause menu, and pauses nobody else."""

    name = "room"

    def __init__(self, sitting: Sitting, relays: Sequence[str], *, on_portal: bool) -> None:
        super().__init__(sitting)
        self.relays, self.on_portal = relays, on_portal
        self.shows_details = False


class NewLink(AtTable):
    name = "new-link"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.without: set[str] = set()


class Judgement(AtTable):
    name = "lone-rolls"
    dismissable = False


class Tidings(AtTable):
    """Play that was set aside, or a seat that was given away."""

    name = "tidings"

    def __init__(self, sitting: Sitting, news: News, seen: Message) -> None:
        super().__init__(sitting, seen)
        self.news = news
