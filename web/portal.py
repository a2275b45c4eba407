"""What the game tells a page that embeds it, and how it obeys that page."""

from typing import TYPE_CHECKING

from ludo.app.match import PERSON, Match
from ludo.app.rule_sets import CUSTOM
from web.browser import guarded
from web.embed import Host
from web.panels.menu import MenuPanel

if TYPE_CHECKING:
    from web.app import App


class Portal(Host):
    def __init__(self, app: "App") -> None:
        super().__init__(
            guarded(lambda: app.act(self._pause)),
            guarded(lambda: app.act(self._resume)),
            guarded(self._mute),
        )
        self._app = app
        self._paused = False
        self.holds = False
        """The host has paused. Its `resume` lifts that, and so does the menu's Resume."""

    def report_start(self, match: Match) -> None:
        self._paused = False
        seats = [
            {"seat": seat, "kind": "person", "level": None}
            if kind == PERSON
            else {"seat": seat, "kind": "computer", "level": kind}
            for seat, (kind, _) in match.players.items()
        ]
        self.send("started", rules=match.preset or CUSTOM, seats=seats)

    def report_pause(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self.send("paused" if paused else "resumed")

    def report_end(self, match: Match) -> None:
        game, person = match.game, match.lone_person
        self.send(
            "over",
            rules=match.preset or CUSTOM,
            winners=list(game.winners),
            places=game.engine.standings(game.position),
            result=None if person is None else "win" if person in game.winners else "loss",
        )

    def _pause(self) -> None:
        self.holds = True

    def _resume(self) -> None:
        self.holds = False
        if isinstance(menu := self._app.dialogs.top, MenuPanel):
            menu.do_close()

    def _mute(self, muted: bool) -> None:
        self._app.sound.muted_by_host = muted
        self._app.sound.rest_if_muted()
