"""The end of a game."""

from random import Random
from typing import TYPE_CHECKING, Final

from ludo.app.match import Match
from ludo.app.names import place_name, player_name, player_role, rules_name
from ludo.app.narration import verdict
from ludo.app.records import Score, table_key
from ludo.app.text import tr
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.panels.records import score_figures, table_name
from web.widgets import button, chip, icon, icon_button

if TYPE_CHECKING:
    from web.app import App

_CONFETTI: Final = 48


class ResultsPanel(Panel):
    name = "results"

    def __init__(self, app: "App", match: Match, *, celebrate: bool) -> None:
        super().__init__(app)
        self._match, self._celebrate = match, celebrate

    def title(self) -> Content:
        return [map(chip, self._match.game.winners), verdict(self._match)]

    def body(self) -> Content:
        can_swap = self._match.swap_partner() is not None
        more = tag(
            "div.row",
            button(tr("Dice"), "dice"),
            button(tr("Swap dice"), "swap_dice") if can_swap else None,
            icon_button("share", tr("Share"), "share"),
        )
        return [self._table(), self._record(), more, _confetti() if self._celebrate else None]

    def footer(self) -> Content:
        return [
            button([icon("graph"), tr("Review the game")], "review", id="open-review"),
            button(tr("New game"), "new_game"),
            button(tr("Rematch"), "rematch", "primary", id="rematch"),
        ]

    def _table(self) -> Html:
        game = self._match.game
        labels = (tr("Player"), tr("Home"), tr("Captures"), tr("6s"), tr("Moves"))
        head = tag("tr", (tag("th", label, scope="col") for label in labels))
        rows = map(self._row, game.engine.standings(game.position), range(len(game.seats)))
        return tag("table", tag("thead", head), tag("tbody", rows))

    def _row(self, seat: int, rank: int) -> Html:
        match = self._match
        rules = match.game.rules
        placed = rules.play_on and not rules.teams
        note = place_name(rank) if placed else player_role(match, seat)
        who = tag(
            "span.entrant", chip(seat), tag("span", player_name(match, seat), tag("small", note))
        )
        return tag("tr", tag("th", who, scope="row"), (tag("td", n) for n in match.tally(seat)))

    def _record(self) -> Html:
        match = self._match
        key = table_key(match)
        if key is None:
            return tag("small", tr("This game is not counted in your records."))
        table = table_name(rules_name(match.preset, match.title), key)
        return tag(
            "section.stack",
            tag("small", tr("Your record: {table}", table=table)),
            score_figures(self.app.vault.records().scores.get(key, Score())),
            tag("small", tr("This game was assisted, so your streak stays as it was."))
            if match.assisted and match.lone_person in match.game.winners
            else None,
        )

    def do_review(self) -> None:
        from web.coach.review import ReviewPanel

        self.app.dialogs.open(ReviewPanel(self.app, self._match))

    def do_share(self) -> None:
        from web.coach.sharing import share

        share(self.app, self._match)

    def do_rematch(self) -> None:
        self.app.replace_game(self._match.rematch(self.app.launch.seed))

    def do_swap_dice(self) -> None:
        match = self._match
        rival = match.swap_partner()
        self.app.replace_game(match.with_swapped_dice())
        if rival is not None and not self.app.dialogs.stack:
            name = player_name(match, rival)
            self.app.dialogs.toast(tr("The same game again: you and {name} swap dice.", name=name))


def _confetti() -> Html:
    random = Random()
    pieces = (
        tag(
            f"i.seat-{index % 4}",
            style=f"left:{random.uniform(0, 100):.0f}%;--drift:{random.uniform(-15, 15):.0f}vw;"
            f"animation-delay:{random.uniform(0, 1.6):.2f}s",
        )
        for index in range(_CONFETTI)
    )
    return tag("div.confetti", pieces, aria_hidden="true")
