"""The game in four pictures, and under them its rules, tips, levels and keys."""

from functools import lru_cache
from typing import Final

from ludo.app.games.help import words
from ludo.app.games.help.steps import lessons
from ludo.app.games.help.tips import Tip
from ludo.app.games.layout import Layout, layout_for
from ludo.app.games.names import level_name, rules_name
from ludo.app.games.registry import look_of
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import Help
from ludo.app.table.hooks import SHORTCUTS
from ludo.app.words.text import language, later, tr
from ludo.engine.engines import engine_for
from ludo.engine.games import GAMES, board_for
from ludo.engine.rules import Rules
from web.art import pictures
from web.art.cowries import cowries
from web.board.marks import arrow
from web.markup import Html, join, tag
from web.sheet import Sheet, framed
from web.table.doors import HELP_FOOTER
from web.widgets import face, fold

TIP_BOX: Final = 7.15, 2.1
"""The least width in squares, and the width for a height of one."""
STEP_BOX: Final = 6.4, 1.0


def panel(dialog: Help, _: Settings) -> Sheet:
    rules, look = dialog.rules, look_of(dialog.rules.board)
    levels = {level_name(level): text for level, text in words.levels().items()}
    digits = "1 … 8" if rules.two_colours else "1 2 3 4"
    keys = {
        tr("Space or R"): tr("Roll the die"),
        digits: look.say(later("Move the token with that number")),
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
        keys[digits] = tr(
            "Choose the token with that number, then its first, second or third count"
        )
    if engine_for(rules).may_decline:
        keys["0"] = tr("Pass")
    steps, tips = _pictures(rules, language())
    is_numbered = look.printed_number(board_for(rules.board), 0) is not None
    written = bullets(words.how_to_play(rules, dialog.first))
    folds = [
        fold(tr("Rules"), [written, tag("small", words.own_choices(rules))]),
        fold(tr("Tips"), tag("div.tips", tips)) if tips else None,
        # Nobody here can vouch for a real die.
        None
        if dialog.own_die
        else fold(look_of(rules.board).say(later("The die")), bullets(words.about_the_die(rules))),
        fold(tr("Computer levels"), [_terms(levels), tag("small", hurrying)]),
        fold(tr("Keyboard"), [_terms(keys), None if is_numbered else counting]),
    ]
    body = [tag("div.basics", steps), tag("div", folds)]
    title = tr("How to play: {rules}", rules=rules_name(dialog.preset, dialog.title))
    return Sheet(framed(dialog, title, body, HELP_FOOTER.run(dialog)))


@lru_cache(maxsize=1)
def _pictures(rules: Rules, _language: str) -> tuple[Html, Html]:
    steps, tips = lessons(rules)
    return (
        join(illustrated(rules, each, *STEP_BOX) for each in steps),
        join(illustrated(rules, each, *TIP_BOX) for each in tips),
    )


def illustrated(rules: Rules, tip: Tip, least_width: float, shape: float) -> Html:
    layout = layout_for(engine_for(rules).board)
    marks = [
        pictures.route(layout, tip.move) if tip.move else None,
        arrow([layout.centre_of(0, stop) for stop in tip.arrow]) if tip.arrow else None,
    ]
    view = _view(layout, rules, tip, least_width, shape)
    return tag(
        "figure",
        pictures.picture(layout, rules, tip.position, view, marks),
        _thrown(rules, tip.roll) if tip.roll else None,
        tag("figcaption", tag("b", tip.title), tag("p", tip.text)),
    )


def _thrown(rules: Rules, roll: int) -> Html:
    mouths = look_of(rules.board).mouths
    return cowries(roll, mouths[roll], "six", None) if mouths else face(roll)


def _view(layout: Layout, rules: Rules, tip: Tip, least_width: float, shape: float) -> list[float]:
    """The left, top, width and height of a part of the board that shows all of the tip."""
    waiting = engine_for(rules).back_to
    stops = [(seat, at) for seat, hand in enumerate(tip.position.tokens) for at in hand]
    if move := tip.move:
        jumps = (leap.end for leap in move.leaps if layout.board.on_track(leap.end))
        stops += [(move.seat, at) for at in (*move.path, *jumps)]
    stops = [*(stop for stop in stops if stop[1] != waiting), *((0, at) for at in tip.arrow)]
    xs, ys = zip(*(layout.centre_of(*stop) for stop in stops), strict=True)
    width = max(least_width, max(xs) - min(xs) + 1.2, (max(ys) - min(ys) + 1.5) * shape)
    height = width / shape

    def edge(places: tuple[float, ...], side: float, lift: float) -> float:
        centred, spare = (max(places) + min(places) - side) / 2 - lift, layout.size - side
        return spare / 2 if spare < 0 else min(max(centred, -0.15), spare + 0.15)

    return [round(each, 2) for each in (edge(xs, width, 0), edge(ys, height, 0.15), width, height)]


def bullets(lines: list[str]) -> Html:
    return tag("ul", (tag("li", line) for line in lines))


def _terms(meanings: dict[str, str]) -> Html:
    return tag("dl.terms", ([tag("dt", term), tag("dd", text)] for term, text in meanings.items()))
