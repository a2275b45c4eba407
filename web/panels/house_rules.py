"""The editor for house rules, and the sets that a family keeps and shares."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ludo.app import rule_text
from ludo.app.documents import NAME_LENGTH, tidy_name
from ludo.app.rule_sets import CUSTOM, RuleSet, from_link_fields, to_link_fields
from ludo.app.settings import MOST_RULE_SETS
from ludo.app.text import isolated, tr
from ludo.engine.rules import OPTION_VALUES, PRESETS
from web.browser import link_with
from web.dialogs import Notice, Panel, Question
from web.markup import Content, Html, tag
from web.panels.setup import SetupPanel
from web.panels.share import SharePanel
from web.widgets import button, explained, icon_button, radios, section, switch, technical

if TYPE_CHECKING:
    from web.app import App


def open_shared_rules(app: "App", fields: dict[str, str]) -> None:
    try:
        shared = from_link_fields(fields)
    except ValueError as error:
        cause = tr("The link is damaged, or comes from a newer version of the game.")
        app.dialogs.open(Notice(app, tr("This link cannot be opened"), cause, technical(error)))
        return
    if open_editor := app.dialogs.find(HouseRulesPanel.name):
        app.dialogs.close(open_editor)
    app.dialogs.open(HouseRulesPanel(app, shared))


class HouseRulesPanel(Panel):
    name = "house-rules"

    def __init__(self, app: "App", draft: RuleSet | None = None) -> None:
        super().__init__(app)
        settings = app.settings
        chosen = RuleSet("", settings.preset.rules, settings.at_duel_table)
        self._draft = draft or (settings.custom if settings.rules == CUSTOM else chosen)
        self._edited_name = "" if draft else self._draft.name
        """The kept set that this draft may overwrite without asking."""

    def title(self) -> Content:
        return tr("House rules")

    def body(self) -> Content:
        draft = self._draft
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
                button(isolated(kept.name), "load", value=index),
                icon_button(
                    "delete", tr("Delete {name}", name=isolated(kept.name)), "delete", value=index
                ),
            )
            for index, kept in enumerate(self.app.settings.rule_sets)
        ]
        return section(tr("Kept rules"), rows) if rows else None

    def _option(self, option: str) -> Html:
        rules, words = self._draft.rules, rule_text.OPTIONS[option]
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
        if name == "name":
            self._draft = self._draft._replace(name=tidy_name(value))
        elif name == "two_seats":
            self._draft = self._draft._replace(two_seats=value)
        else:
            chosen = next(each for each in OPTION_VALUES[name] if str(each) == str(value))
            self._draft = self._draft._replace(rules=replace(self._draft.rules, **{name: chosen}))
            self.redraw()
            self.app.dialogs.say(rule_text.explain(self._draft.rules, name))

    def do_load(self, index: str) -> None:
        self._draft = self.app.settings.rule_sets[int(index)]
        self._edited_name = self._draft.name
        self.redraw()

    def do_delete(self, index: str) -> None:
        doomed = self.app.settings.rule_sets[int(index)]

        def delete() -> None:
            self.app.change_settings(rule_sets=self._kept_without(doomed.name))
            self.redraw()

        title = tr("Delete {name}", name=isolated(doomed.name))
        warning = tr("This cannot be undone.")
        self.app.dialogs.open(Question(self.app, title, warning, tr("Delete"), delete))

    def do_share(self) -> None:
        self.app.dialogs.open(SharePanel(self.app, link_with(to_link_fields(self._draft))))

    def do_use(self) -> None:
        app, draft = self.app, self._draft
        namesakes = [kept for kept in app.settings.rule_sets if kept.name == draft.name]
        if draft.name and len(self._kept_without(draft.name)) >= MOST_RULE_SETS:
            app.dialogs.toast(tr("There is no room for more rules. Delete some first."))
        elif namesakes and namesakes != [draft] and draft.name != self._edited_name:
            warning = tr("You already keep different rules under this name.")
            app.dialogs.open(Question(app, isolated(draft.name), warning, tr("Replace"), self._use))
        else:
            self._use()

    def _use(self) -> None:
        app, draft = self.app, self._draft
        same = (name for name, preset in PRESETS.items() if preset == draft.preset)
        if draft.name:
            kept = (*self._kept_without(draft.name), draft)
            app.change_settings(rules=CUSTOM, custom=draft, rule_sets=kept)
        elif preset := next(same, None):
            app.change_settings(rules=preset)
        else:
            app.change_settings(rules=CUSTOM, custom=draft)
        self.do_close()
        setup = app.dialogs.find(SetupPanel.name)
        if isinstance(setup, SetupPanel):
            setup.tick_settings()
            setup.redraw()
        else:
            app.dialogs.close_all()
            app.dialogs.open(SetupPanel(app))

    def _kept_without(self, name: str) -> tuple[RuleSet, ...]:
        return tuple(kept for kept in self.app.settings.rule_sets if kept.name != name)
