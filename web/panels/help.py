"""The rules in play, tips with pictures, the levels and the keys."""

from ludo.app import help as words
from ludo.app.actions.coach import take_tour
from ludo.app.dialogs import Help
from ludo.app.layout import layout_for
from ludo.app.names import level_name, rules_name
from ludo.app.settings import Settings
from ludo.app.text import tr
from ludo.engine.board import LUDO
from ludo.engine.rules import Rules
from web import pictures
from web.markup import Html, tag
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    section,
)


def panel(dialog: Help, _: Settings) -> Sheet:
    rules = dialog.rules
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
    hurrying = tr("Tap anywhere to hurry the computers' turns.")
    counting = tag("small", tr("Squares are counted from each colour's own start square."))
    body = [
        _bullets(words.how_to_play(rules)),
        section(
            tr("The die"),
            _bullets(words.about_the_die(rules)),
            tag("small", words.own_choices(rules)),
        ),
        section(tr("Tips"), tag("div.tips", (_tip(rules, tip) for tip in words.tips(rules)))),
        section(tr("Computer levels"), _terms(levels), tag("small", hurrying)),
        section(tr("Keyboard"), _terms(keys), counting),
    ]
    title = tr("How to play: {rules}", rules=rules_name(dialog.preset, dialog.title))
    tour = button(tr("Take a tour"), take_tour()) if dialog.playing else None
    return Sheet(framed(dialog, title, body, tour), "wide")


def _tip(rules: Rules, tip: words.Tip) -> Html:
    layout = layout_for(LUDO)
    marks = pictures.route(layout, tip.move) if tip.move else None
    return tag(
        "figure",
        pictures.picture(layout, rules, tip.position, words.TIP_VIEW, marks),
        tag("figcaption", tag("b", tip.title), tag("p", tip.text)),
    )


def _bullets(lines: list[str]) -> Html:
    return tag("ul", (tag("li", line) for line in lines))


def _terms(meanings: dict[str, str]) -> Html:
    return tag("dl.terms", ([tag("dt", term), tag("dd", text)] for term, text in meanings.items()))
