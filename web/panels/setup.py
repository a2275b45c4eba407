"""The new-game popup. Its form is in index.html, so that it works before Python has loaded."""

from typing import TYPE_CHECKING, Any

from ludo.app.match import PERSON
from ludo.app.names import colour_name, level_name, rules_name
from ludo.app.rule_sets import CUSTOM
from ludo.app.settings import COMPUTER, DUEL_TABLE, FULL_TABLE, NOBODY, Settings
from ludo.app.text import isolated, tr
from web.browser import Element, by_id, document
from web.dialogs import Panel
from web.markup import Html, join, tag
from web.widgets import chip, icon_button

if TYPE_CHECKING:
    from web.app import App


class SetupPanel(Panel):
    name = "setup"

    def __init__(self, app: "App", *, confirmed: str = "", from_form: bool = False) -> None:
        """`confirmed` is the id of a game that the player has agreed to give up."""
        super().__init__(app)
        self._confirmed = confirmed
        self._fields = by_id("setup-form").elements
        self.dismissable = app.stage is not None
        self.saved = app.vault.saved_match()
        if not from_form:
            self.tick_settings()

    def attach(self) -> None:
        self.element = by_id(self.name)

    def detach(self) -> None:
        """The form stays in the page."""

    def tick_settings(self) -> None:
        self._fields.rules.value = self.app.settings.rules
        self._fields.level.value = self.app.settings.level

    def follow(self, before: Settings) -> None:
        """Ticks what another tab has chosen since `before`."""
        for name, value in _differences(before, self.app.settings).items():
            getattr(self._fields, name).value = value

    @property
    def chosen(self) -> Settings:
        """The settings, with what the form shows now."""
        fields = self._fields
        return self.app.settings._replace(rules=fields.rules.value, level=fields.level.value)

    def redraw(self) -> None:
        self.saved = self.app.vault.saved_match()
        super().redraw()

    def draw(self) -> None:
        for element in self.element.querySelectorAll("[data-t]"):
            # Rewriting a label in the middle of a tap could lose that tap.
            if element.textContent != (translated := tr(element.dataset.t)):
                element.textContent = translated
        for control in self.element.querySelectorAll(":disabled"):
            control.disabled = False
        saved = self.saved
        on_offer = saved is not None and not saved.game.over and saved.id != self._confirmed
        document.body.toggleAttribute("data-saved", on_offer)
        by_id("setup-links").innerHTML = str(
            join(
                icon_button("help", tr("Help"), "help", "plain"),
                icon_button("records", tr("Records"), "records", "plain"),
                icon_button("settings", tr("Settings"), "settings", "plain"),
            )
        )
        self._draw_summary()

    def _draw_summary(self) -> None:
        by_id("setup-summary").innerHTML = str(_summary(self.chosen))

    def first_focus(self) -> Element:
        return by_id("continue" if document.body.hasAttribute("data-saved") else "play")

    def changed(self, name: str, value: Any) -> None:
        self._remember()
        self._draw_summary()
        if value == CUSTOM and self.app.settings.custom == Settings().custom:
            self.do_house_rules()

    def _remember(self) -> None:
        before = self.app.settings
        self.app.change_settings(**_differences(before, self.chosen))
        self.follow(before)

    def do_play(self) -> None:
        self._remember()
        match = self.app.settings.new_match(self.app.launch.seed)
        self.app.replace_game(match, confirmed=self._confirmed)

    def play_at_default_table(self) -> None:
        settings = self.chosen._replace(duel_table=DUEL_TABLE, full_table=FULL_TABLE, own_die=False)
        self.app.replace_game(settings.new_match(self.app.launch.seed))

    def do_continue(self) -> None:
        self.app.continue_saved()

    def do_close(self) -> None:
        self.app.continue_saved()

    def do_help(self) -> None:
        from web.panels.help import HelpPanel

        chosen = self.chosen
        title = rules_name(chosen.rules, chosen.custom.name)
        self.app.dialogs.open(HelpPanel(self.app, chosen.preset.rules, title))

    def do_players(self) -> None:
        from web.panels.players import PlayersPanel

        self._remember()
        self.app.dialogs.open(PlayersPanel(self.app))

    def do_house_rules(self) -> None:
        from web.panels.house_rules import HouseRulesPanel

        self._remember()
        self.app.dialogs.open(HouseRulesPanel(self.app))


def _differences(old: Settings, new: Settings) -> dict[str, str]:
    names = ("rules", "level")
    return {name: getattr(new, name) for name in names if getattr(new, name) != getattr(old, name)}


def _summary(settings: Settings) -> Html:
    table = settings.table
    alone = sum(player.kind == PERSON for player in table) == 1

    def label(seat: int) -> str:
        kind, name = table[seat]
        if kind != PERSON:
            return level_name(settings.level if kind == COMPUTER else kind)
        return isolated(name) if name else tr("You") if alone else colour_name(seat)

    seats = [seat for seat, player in enumerate(table) if player.kind != NOBODY]
    named = settings.rules == CUSTOM and settings.custom.name
    return join(
        tag("span", tag("b", isolated(settings.custom.name))) if named else None,
        (tag("span", chip(seat), label(seat)) for seat in seats),
        tag("span", tr("Own die")) if settings.own_die else None,
    )
