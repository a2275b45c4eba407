"""The rules in play, tips with pictures, the levels and the keys."""

from typing import Final

from ludo.app.games import help as words
from ludo.app.games.layout import Layout, layout_for
from ludo.app.games.names import level_name, rules_name
from ludo.app.games.registry import look_of
from ludo.app.games.tips import Tip, tips
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Help
from ludo.app.table.hooks import SHORTCUTS
from ludo.app.words.text import tr
from ludo.engine.engines import engine_for
from ludo.engine.games import GAMES, board_for
from ludo.engine.rules import Rules
from web.art import pictures
from web.markup import Html, tag
from web.sheet import Sheet, framed
from web.table.doors import HELP_FOOTER
from web.widgets import (
    section,
)

_TIP_WIDTH: Final = 7.15
_TIP_SHAPE: Final = 2.1


def panel(dialog: Help, _: Settings) -> Sheet:
    rules, look = dialog.rules, look_of(dialog.rules.board)
    levels = {level_name(level): text for level, text in words.levels().items()}
    keys = {
        tr("Space or R"): tr("Roll the die"),
        "1 2 3 4": tr("Move the token with that number"),
        tr("Arrows, Enter"): tr("Look at each move, then play one"),
        "B": tr("Read the position"),
        "U": tr("Undo"),
        "Y": tr("Redo"),
        **{each.symbol.upper(): tr(each.meaning) for some in SHORTCUTS.run() for each in some},
        tr("Esc or P"): tr("Menu"),
    }
    hurrying = tr("Tap anywhere to hurry the computers' turns.")
    counting = tag("small", tr("Squares are counted from each colour's own start square."))
    if GAMES[rules.board].dice.number > 1:
        keys["1 2 3 4"] = tr(
            "Choose the token with that number, then its first, second or third count"
        )
    advice = section(tr("Tips"), tag("div.tips", (_tip(rules, tip) for tip in tips(rules))))
    is_numbered = look.printed_number(board_for(rules.board), 0) is not None
    body = [
        [advice, tag("h3", tr("Rules"))] if look.tips_first else None,
        _bullets(words.how_to_play(rules, dialog.first)),
        tag("small", words.own_choices(rules)),
        # Nobody here can vouch for a real die.
        None if dialog.own_die else section(tr("The die"), _bullets(words.about_the_die(rules))),
        None if look.tips_first else advice,
        section(tr("Computer levels"), _terms(levels), tag("small", hurrying)),
        section(tr("Keyboard"), _terms(keys), None if is_numbered else counting),
    ]
    title = tr("How to play: {rules}", rules=rules_name(dialog.preset, dialog.title))
    return Sheet(framed(dialog, title, body, HELP_FOOTER.run(dialog)), "wide")


def _tip(rules: Rules, tip: Tip) -> Html:
    layout = layout_for(board_for(rules.board))
    marks = pictures.route(layout, tip.move) if tip.move else None
    return tag(
        "figure",
        pictures.picture(layout, rules, tip.position, _view(layout, rules, tip), marks),
        tag("figcaption", tag("b", tip.title), tag("p", tip.text)),
    )


def _view(layout: Layout, rules: Rules, tip: Tip) -> list[float]:
    """The left, top, width and height of a strip that shows all of the tip."""
    stops = [(seat, at) for seat, hand in enumerate(tip.position.tokens) for at in hand]
    if move := tip.move:
        jumps = (leap.end for leap in move.leaps if layout.board.on_track(leap.end))
        stops += [(move.seat, at) for at in (*move.path, *jumps)]
    waiting = engine_for(rules).back_to
    xs, ys = zip(*(layout.centre_of(seat, at) for seat, at in stops if at != waiting), strict=True)
    width = max(_TIP_WIDTH, max(xs) - min(xs) + 1.2, (max(ys) - min(ys) + 1.5) * _TIP_SHAPE)
    height = width / _TIP_SHAPE
    left, top = (max(xs) + min(xs) - width) / 2, (max(ys) + min(ys) - height) / 2 - 0.15
    return [round(each, 2) for each in (max(left, -0.15), top, width, height)]


def _bullets(lines: list[str]) -> Html:
    return tag("ul", (tag("li", line) for line in lines))


def _terms(meanings: dict[str, str]) -> Html:
    return tag("dl.terms", ([tag("dt", term), tag("dd", text)] for term, text in meanings.items()))
