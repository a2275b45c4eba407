"""Who plays each colour."""

from typing import TYPE_CHECKING, Any

from ludo.ai.levels import LEVELS
from ludo.app.drafts import TableDraft
from ludo.app.match import PERSON
from ludo.app.names import colour_name, level_name
from ludo.app.settings import COMPUTER, NOBODY
from ludo.app.text import tr
from ludo.engine.board import SEATS
from ludo.formats.fields import NAME_LENGTH
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.widgets import button, chip, explained, select, switch

if TYPE_CHECKING:
    from web.app import App


class PlayersPanel(Panel):
    name = "table"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._draft = TableDraft()

    def title(self) -> Content:
        return tr("Players")

    def body(self) -> Content:
        settings = self.app.settings
        seats = (0, 2) if settings.at_duel_table else SEATS
        own_die = explained(
            switch("own_die", tr("Use my own die"), settings.own_die),
            tr("Enter a real die's rolls for every colour. No helping hands, and no records."),
        )
        teams = tr("Cyan and green play against red and yellow.")
        return [
            tag("small", teams) if settings.preset.rules.teams else None,
            map(self._seat_row, seats),
            tag("div.section", own_die),
        ]

    def footer(self) -> Content:
        if problem := self._draft.problem(self.app.settings):
            return tag("p.problem", problem, role="alert")
        return button(tr("Done"), "close", "primary")

    def _seat_row(self, seat: int) -> Html:
        settings = self.app.settings
        kind, name = self._draft.table(settings)[seat]
        kinds = {PERSON: tr("Person"), COMPUTER: tr("Computer")}
        kinds |= {level: tr("Computer: {level}", level=level_name(level)) for level in LEVELS}
        if not settings.at_duel_table and not settings.preset.rules.teams:
            kinds[NOBODY] = tr("Nobody")
        name_field = tag(
            "input",
            type="text",
            name=f"name-{seat}",
            value=name,
            maxlength=NAME_LENGTH,
            dir="auto",
            autocomplete="off",
            placeholder=tr("Name"),
            aria_label=tr("Name for {colour}", colour=colour_name(seat)),
        )
        return tag(
            "div.seat-row",
            tag("label", chip(seat), " ", colour_name(seat), for_=f"kind-{seat}"),
            select(f"kind-{seat}", kinds, kind, id=f"kind-{seat}"),
            name_field if kind == PERSON else None,
        )

    def changed(self, name: str, value: Any) -> None:
        if name == "own_die":
            self.app.change_settings(own_die=value)
            return
        part, seat = name.split("-")
        self._draft = self._draft.changed(self.app.settings, int(seat), part, value)
        if not self._draft.problem(self.app.settings):
            self.app.edit_settings(self._draft.applied_to)
            self._draft = TableDraft()
        if part == "kind":
            self.redraw()

    def do_close(self) -> None:
        super().do_close()
        self.app.dialogs.redraw()
