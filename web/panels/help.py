"""The rules in play, tips with pictures, the levels and the keys."""

from typing import TYPE_CHECKING

from ludo.app import help as words
from ludo.app.names import level_name
from ludo.app.text import tr
from ludo.engine.rules import Rules
from web import pictures
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.widgets import button, section

if TYPE_CHECKING:
    from web.app import App


class HelpPanel(Panel):
    name = "help"
    classes = "wide"

    def __init__(self, app: "App", rules: Rules, rules_name: str) -> None:
        super().__init__(app)
        self._rules, self._rules_name = rules, rules_name

    def title(self) -> Content:
        return tr("How to play: {rules}", rules=self._rules_name)

    def body(self) -> Content:
        rules = self._rules
        levels = {level_name(level): text for level, text in words.levels().items()}
        keys = {
            tr("Space or R"): tr("Roll the die"),
            "1 2 3 4": tr("Move the token with that number"),
            tr("Arrows, Enter"): tr("Look at each move, then play one"),
            "B": tr("Read the position"),
            "U": tr("Undo"),
            "Y": tr("Redo"),
            "H": tr("Hint"),
            "D": tr("Show danger"),
            tr("Esc or P"): tr("Menu"),
        }
        return [
            _bullets(words.how_to_play(rules)),
            section(
                tr("The die"),
                _bullets(words.about_the_die(rules)),
                tag("small", words.own_choices(rules)),
            ),
            section(tr("Tips"), tag("div.tips", map(self._tip, words.tips(rules)))),
            section(tr("Computer levels"), _terms(levels)),
            section(
                tr("Keyboard"),
                _terms(keys),
                tag("small", tr("Squares are counted from each colour's own start square.")),
            ),
        ]

    def footer(self) -> Content:
        playing = self.app.dialogs.find("menu") is not None
        return button(tr("Take a tour"), "tour") if playing else None

    def _tip(self, tip: words.Tip) -> Html:
        marks = pictures.route(tip.move) if tip.move else None
        return tag(
            "figure",
            pictures.picture(self._rules, tip.position, words.TIP_VIEW, marks),
            tag("figcaption", tag("b", tip.title), tag("p", tip.text)),
        )


def _bullets(lines: list[str]) -> Html:
    return tag("ul", (tag("li", line) for line in lines))


def _terms(meanings: dict[str, str]) -> Html:
    return tag("dl.terms", ([tag("dt", term), tag("dd", text)] for term, text in meanings.items()))
