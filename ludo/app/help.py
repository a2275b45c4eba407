"""What the help says about a set of rules, and the positions that its tips show."""

from typing import Final, NamedTuple

from ludo.app.rule_text import explain
from ludo.app.text import tr
from ludo.engine.board import YARD
from ludo.engine.engines import engine_for
from ludo.engine.moves import Move
from ludo.engine.position import Position
from ludo.engine.rules import Rules

TIP_VIEW: Final = (-0.15, 5.88, 7.15, 3.24)
"""Every tip plays on the board's left arm: its left, top, width and height in squares."""


class Tip(NamedTuple):
    title: str
    text: str
    position: Position
    move: Move | None


def how_to_play(rules: Rules) -> list[str]:
    always = ["goal", "start_tokens", "leave_on_one"]
    lines = [explain(rules, option) for option in always]
    lines += [
        explain(rules, "three_tries") if rules.three_tries else "",
        tr("A roll moves one token clockwise by that number. If any token can move, one must."),
        tr("After a lap a token turns into its home column, which leads to the centre."),
        explain(rules, "capture_first") if rules.capture_first else "",
        explain(rules, "finish"),
        tr("Land on a rival's token to capture it: it goes back to its yard."),
        explain(rules, "safe_squares"),
        explain(rules, "pairs"),
        *(_about_blocks(rules) if rules.pairs == "block" else []),
        tr("A 6 earns another roll."),
    ]
    extra_rolls = ("three_sixes", "unusable_six_roll", "capture_roll", "home_roll")
    lines += [explain(rules, option) for option in extra_rolls]
    if rules.three_sixes and rules.sixes_take_back:
        lines.append(explain(rules, "sixes_take_back"))
    if rules.teams:
        lines += [
            explain(rules, "teams"),
            tr("Partners never capture or block each other. Once finished, you roll for yours."),
        ]
    lines += [
        explain(rules, "play_on"),
        tr("At Duel's table cyan rolls first. Otherwise red does, or the next colour."),
        tr("Under Players, a table can choose someone else to roll first."),
    ]
    return [line for line in lines if line]


def _about_blocks(rules: Rules) -> list[str]:
    holds = tr("A block holds on safe squares too, but never stops a token leaving the yard.")
    return [holds, explain(rules, "blocks_stop_owner")]


def about_the_die(rules: Rules) -> list[str]:
    lines = [explain(rules, "helping_hands")]
    if rules.helping_hands:
        lines += [
            tr(
                "After three rolls in a row stuck in the yard with no token on the track, "
                "your next roll is a 6."
            ),
            tr(
                "With a token in your home column, the number that your foremost one needs "
                "comes up one time in three, instead of one in six."
            ),
            tr("The computer gets exactly the same help, and the move log marks each helped roll."),
        ]
    return [*lines, tr("No computer level can see or change a roll before it is made.")]


def own_choices(rules: Rules) -> str:
    """Owns up to what we settled where published rules are silent."""
    if rules.helping_hands:
        return tr(
            "Published rules leave some points open. Who rolls first, blocks on safe squares, "
            "an unusable 6 and the numbers of the helping hands are our own choices."
        )
    return tr("Published rules leave open who rolls first. That is our own choice.")


def levels() -> dict[str, str]:
    return {
        "easy": tr("Picks a move at random half of the time."),
        "normal": tr("Follows a checklist: come out, capture, finish, get safe, run, chase."),
        "hard": tr("Tries every move and weighs the risk of being captured next."),
        "master": tr("Taught itself by playing, and looks ahead with the true odds of the die."),
    }


def tips(rules: Rules) -> list[Tip]:
    def tip(
        title: str,
        text: str,
        red: tuple[int, ...],
        cyan: tuple[int, ...] = (),
        move: tuple[int, int, int] | None = None,
    ) -> Tip:
        """`move` is a seat, the progress of its token, and a roll."""
        hands = [(YARD,) * (4 - len(hand)) + hand for hand in (cyan, red)]
        position = Position((*hands, (), ()), move[0] if move else 0)
        shown = engine_for(rules).move(position, move[2], move[1]) if move else None
        return Tip(title, text, position, shown)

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
        tip(
            tr("Reach the home column"),
            tr(
                "Nobody can touch a token there. Bring your leader in, then use your rolls "
                "on the others."
            ),
            red=(49,),
            cyan=(7,),
            move=(1, 49, 4),
        ),
    ]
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
