"""The editor for house rules, and the sets that a family keeps and shares."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ludo.app import rule_text
from ludo.app.drafts import RulesDraft
from ludo.app.links import rules_link
from ludo.app.rule_sets import RuleSet
from ludo.app.text import isolated, tr
from ludo.engine.rules import OPTION_VALUES
from ludo.formats.fields import NAME_LENGTH
from web.browser import link_with
from web.dialogs import Panel, Question
from web.markup import Content, Html, tag
from web.panels.setup import SetupPanel
from web.panels.share import SharePanel
from web.widgets import button, explained, icon_button, radios, section, switch

if TYPE_CHECKING:
    from web.app import App


def open_shared_rules(app: "App", shared: RuleSet) -> None:
    if isinstance(editor := app.dialogs.find(HouseRulesPanel.name), HouseRulesPanel):
        editor.load(shared)
    else:
        app.dialogs.open(HouseRulesPanel(app, shared))


class HouseRulesPanel(Panel):
    name = "house-rules"

    def __init__(self, app: "App", shared: RuleSet | None = None) -> None:
        super().__init__(app)
        self._draft = RulesDraft.of(shared) if shared else RulesDraft.of_chosen(app.settings)

    def title(self) -> Content:
        return tr("House rules")

    def body(self) -> Content:
        draft = self._draft.rule_set
        name = tag(
            "input", type="text", name="name", value=draft.name, maxlength=NAME_LENGTH, dir="auto"
        )
        table = explained(
            switch("two_seats", tr("Just two seats"), draft.two_seats),
            tr("Cyan against green, as in Duel."),
        )
        return [
            self._kept_sets(),
            explained(
                tag("label.field", tr("Name"), name), tr("Rules with a name are kept for later.")
            ),
            map(self._option, OPTION_VALUES),
            None if draft.rules.teams else table,
        ]

    def footer(self) -> Content:
        return [button(tr("Share"), "share"), button(tr("Use these rules"), "use", "primary")]

    def first_focus(self) -> Any:
        return self.element.querySelector("h2")

    def _kept_sets(self) -> Html | None:
        rows = [
            tag(
                "div.kept-set",
                button(isolated(kept.name), "load", value=kept.name),
                icon_button(
                    "delete",
                    tr("Delete {name}", name=isolated(kept.name)),
                    "delete",
                    value=kept.name,
                ),
            )
            for kept in self.app.settings.rule_sets
        ]
        return section(tr("Kept rules"), rows) if rows else None

    def _option(self, option: str) -> Html:
        rules, words = self._draft.rule_set.rules, rule_text.OPTIONS[option]
        value = getattr(rules, option)
        if words.choices:
            labels = {choice: tr(label) for choice, label in words.choices.items()}
            control = radios(option, tr(words.label), labels, value)
        elif isinstance(value, bool):
            control = switch(option, tr(words.label), value)
        else:
            numbers = {number: str(number) for number in OPTION_VALUES[option]}
            control = radios(option, tr(words.label), numbers, value)
        return explained(control, rule_text.explain(rules, option))

    def changed(self, name: str, value: Any) -> None:
        self._draft = self._draft.changed(name, value)
        if name in OPTION_VALUES:
            self.redraw()
            self.app.dialogs.say(rule_text.explain(self._draft.rule_set.rules, name))

    def load(self, rule_set: RuleSet) -> None:
        def show() -> None:
            self._draft = RulesDraft.of(rule_set)
            self.redraw()

        self._give_up_draft(show)

    def do_load(self, name: str) -> None:
        if kept := self.app.settings.kept(name):
            self.load(kept)

    def do_close(self) -> None:
        self._give_up_draft(super().do_close)

    def _give_up_draft(self, then: Callable[[], None]) -> None:
        if not self._draft.has_work_to_lose(self.app.settings):
            then()
            return
        title, warning = tr("Discard your changes?"), tr("This cannot be undone.")
        self.app.dialogs.open(Question(self.app, title, warning, tr("Discard"), then))

    def do_delete(self, name: str) -> None:
        doomed = self.app.settings.kept(name)

        def delete() -> None:
            self.app.edit_settings(lambda settings: settings.without(doomed))
            self.redraw()

        title, warning = tr("Delete {name}", name=isolated(name)), tr("This cannot be undone.")
        self.app.dialogs.open(Question(self.app, title, warning, tr("Delete"), delete))

    def do_share(self) -> None:
        self.app.dialogs.open(SharePanel(self.app, link_with(rules_link(self._draft.rule_set))))

    def do_use(self) -> None:
        app, name = self.app, self._draft.rule_set.name
        obstacle, namesake = self._draft.obstacle(app.settings), app.settings.kept(name)
        if obstacle == "no_room":
            app.dialogs.toast(tr("There is no room for more rules. Delete some first."))
        elif obstacle == "name_taken":
            warning = tr("You already keep different rules under this name.")
            app.dialogs.open(
                Question(app, isolated(name), warning, tr("Replace"), lambda: self._use(namesake))
            )
        else:
            self._use(None)

    def _use(self, replacing: RuleSet | None) -> None:
        app, rule_set = self.app, self._draft.rule_set
        app.edit_settings(lambda settings: settings.using(rule_set, replacing))
        app.dialogs.close(self)
        setup = app.dialogs.find(SetupPanel.name)
        if isinstance(setup, SetupPanel):
            setup.tick_settings()
            setup.redraw()
        else:
            app.dialogs.close_all()
            app.dialogs.open(SetupPanel(app))
