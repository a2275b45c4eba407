"""The help's advice, each with a position to show."""

from functools import partial
from typing import NamedTuple

from ludo.app.words.text import tr
from ludo.engine.board import YARD
from ludo.engine.dice import Roll
from ludo.engine.engines import engine_for
from ludo.engine.games.nigerian import CAPTOR_HOME
from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules


class Tip(NamedTuple):
    title: str
    text: str
    position: Position
    move: Move | None


def tips(rules: Rules) -> list[Tip]:
    games = {"german": _german, "danish": _danish, "parchis": _parchis, "nigerian": _two_dice}
    return games.get(rules.board, _ludo)(rules)


def _tip(
    rules: Rules,
    title: str,
    text: str,
    red: tuple[int, ...] = (),
    cyan: tuple[int, ...] = (),
    move: tuple[int, int, Roll] | None = None,
    count: int | None = None,
) -> Tip:
    """`move` is a seat, the progress of its token, and a roll."""
    engine = engine_for(rules)
    hands = [(YARD,) * (4 - len(hand)) + hand for hand in (cyan, red)]
    opening = engine.opening((0, 1), move[0] if move else 0)
    position = opening._replace(tokens=(*hands, (), ()), closed=())
    if move is None:
        return Tip(title, text, position, None)
    moves = engine.moves(position, move[2])
    shown = next(each for each in moves if each.start == move[1] and count in (None, each.count))
    return Tip(title, text, position, shown)


def _german(rules: Rules) -> list[Tip]:
    tip = partial(_tip, rules)
    return [
        tip(
            tr("Clear your start square"),
            tr(
                "While a token waits in your yard, the one on your start square must move on first."
            ),
            red=(0,),
            move=(1, 0, 3),
        ),
        tip(
            tr("Nowhere is safe"),
            tr("Even a token on its own start square can be captured. Stay behind your rivals."),
            red=(0,),
            cyan=(6,),
            move=(0, 6, 4),
        ),
        tip(
            tr("Fill the goal row from its far end"),
            tr("A token at the far end leaves room for the others."),
            red=(39,),
            move=(1, 39, 4),
        ),
    ]


def _danish(rules: Rules) -> list[Tip]:
    tip = partial(_tip, rules)
    return [
        tip(
            tr("Aim for the stars"),
            tr("A star carries you to the next one, and you meet whoever stands on either."),
            cyan=(2,),
            move=(0, 2, 2),
        ),
        tip(
            tr("Rest on a plain globe"),
            tr("A rival that lands on you there is sent back to its own yard."),
            red=(47,),
            cyan=(5,),
            move=(0, 5, 3),
        ),
        tip(
            tr("Travel in pairs"),
            tr("Two tokens on one square protect each other, except on a rival's start square."),
            red=(1,),
            cyan=(16, 16),
        ),
    ]


def _parchis(rules: Rules) -> list[Tip]:
    tip = partial(_tip, rules)
    return [
        tip(
            tr("Build a barrier"),
            tr("It holds up everyone behind it, until you roll a 6 and must open it."),
            red=(39,),
            cyan=(58, 58),
        ),
        tip(
            tr("Capture for 20"),
            tr("After a capture, any one of your tokens moves 20 squares, and may capture again."),
            red=(43,),
            cyan=(56,),
            move=(0, 56, 4),
        ),
        tip(
            tr("Rest on safe squares"),
            tr("Wait on a safe square until rivals have passed. Then you are the one chasing."),
            red=(38,),
            cyan=(56,),
            move=(0, 56, 2),
        ),
    ]


def _two_dice(rules: Rules) -> list[Tip]:
    tip = partial(_tip, rules)
    found = [
        tip(
            tr("Split the dice, or add them"),
            tr("Tap a token, then choose one die or the total."),
            cyan=(6,),
            move=(0, 6, (3, 4)),
            count=7,
        ),
        tip(
            tr("Mind the danger zone"),
            tr(
                "Two dice reach up to 12 squares. Six squares ahead of a rival is the worst place "
                "to stop."
            ),
            red=(50,),
            cyan=(5,),
            move=(0, 5, (2, 4)),
            count=6,
        ),
    ]
    if rules.value_of(CAPTOR_HOME):
        found.append(
            tip(
                tr("Capture with a fresh token"),
                tr("The captor goes straight home, so the one that has come least far gains most."),
                red=(49,),
                cyan=(6, 15),
                move=(0, 6, (4, 1)),
                count=4,
            )
        )
    return found


def _ludo(rules: Rules) -> list[Tip]:
    tip = partial(_tip, rules)
    found = [
        tip(
            tr("Mind the danger zone"),
            tr(
                "A token 1 to 6 squares in front of a rival can be captured with one roll. "
                "Stay behind, or get well ahead."
            ),
            red=(4,),
            cyan=(14,),
            move=(0, 14, 3),
        )
    ]
    if rules.safe_squares != "none":
        star = rules.safe_squares == "stars"
        found.append(
            tip(
                tr("Rest on safe squares"),
                tr("Wait on a safe square until rivals have passed. Then you are the one chasing."),
                red=(44,) if star else (48,),
                cyan=(6,) if star else (11,),
                move=(0, 6 if star else 11, 2),
            )
        )
    if rules.pairs != "captured":
        block = rules.pairs == "block"
        found.append(
            tip(
                tr("Build blocks") if block else tr("Travel in pairs"),
                tr("Two tokens on one square are safe and hold up every rival behind them.")
                if block
                else tr("Two tokens on one square protect each other."),
                red=(1,),
                cyan=(17, 17),
            )
        )
    found += [
        tip(
            tr("Capture where it hurts"),
            tr(
                "A token that has nearly finished its lap loses the most. Given a choice, "
                "take that one."
            ),
            red=(48,),
            cyan=(5,),
            move=(0, 5, 4),
        ),
        tip(
            tr("Keep several tokens out"),
            tr("More tokens on the track give you more ways to use each roll."),
            red=(0, 3, 46),
        ),
        tip(
            tr("Beware of rival start squares"),
            tr("Just past a rival's start, a token fresh from the yard can catch you at once."),
            red=(0,),
            cyan=(16,),
            move=(1, 0, 3),
        ),
    ]
    if rules.goal > 1:
        found.append(
            tip(
                tr("Reach the home column"),
                tr(
                    "Nobody can touch a token there. Bring your leader in, then use your rolls "
                    "on the others."
                ),
                red=(49,),
                cyan=(7,),
                move=(1, 49, 4),
            )
        )
    if rules.finish != "enough":
        found.append(
            tip(
                tr("Spread out for exact rolls"),
                tr(
                    "Tokens on different squares of the home column can finish with different "
                    "numbers."
                ),
                red=(51, 53, 55),
            )
        )
    return found
