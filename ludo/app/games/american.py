"""American on the page: a cross between round yards, run anticlockwise with two dice."""

from ludo.app.games.look import OF_TWO_DICE, Advice, Line, Look, Offer, OptionText, explained
from ludo.app.games.shapes import ARROW, Shape, Sign, arms
from ludo.app.words.text import later, tr, tr_n
from ludo.engine.board import YARD, Board
from ludo.engine.dice import faces_of
from ludo.engine.engines import engine_for
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.game import Decision


class AmericanLook(Look):
    name = later("American")
    offers = {
        "american": Offer(name, later("Two dice, barriers, and doubles that count twice."), 10)
    }
    options = {
        "must_enter": OptionText(
            later("Compulsory entering"),
            {
                False: later("You may play a 5 on the track instead of bringing a token out."),
                True: later("If a token can come out, it must."),
            },
        ),
        "doublets_penalty": OptionText(
            later("Penalty for three doubles"),
            {
                False: later("A third double sends no token back."),
                True: later("A third double also sends your front token back to its yard."),
            },
        ),
    }
    obstacles = {
        "blocked": later("A barrier is in the way."),
        "safe_square": later("A rival holds that safe square."),
        "twins": later("Twins from a barrier may not land on each other with one roll."),
        "must_use_most": later("As much of the roll must be used as can be."),
    }
    reasons = {"block": later("It makes a barrier.")}
    own_words = OF_TWO_DICE | {
        "It takes a {roll} to leave the yard.": later(
            "It takes a 5 to leave the yard, on one die or on both together."
        ),
        "The token that moved last goes back to its yard.": later(
            "The front token goes back to its yard."
        ),
        "Roll again!": later("A double: roll again!"),
    }

    def shape(self, board: Board) -> Shape:
        signs = Sign(ARROW, (0,)), Sign("#safety", board.stars, "drawn")
        lanes = arms(board, width=1.8, mitred=True)
        return lanes._replace(art="american", clockwise=False, signs=signs, rounding=None)

    def stamps(self, position: Position) -> list[tuple[str, int]]:
        return [("twin", at) for pair in position.twins if pair[0] != pair[1] for at in pair]

    def remark(self, decision: Decision) -> str:
        rules, position, roll, moves = decision
        counts = engine_for(rules).counts_in(position, roll)
        if any(higher - lower in counts for lower, higher in position.twins):
            return tr(self.obstacles["twins"])
        if not position.owed and (bottoms := set(counts) - set(faces_of(roll))):
            return tr("A double! Its bottoms count too: two {face}s.", face=min(bottoms))
        if moves[0].start == YARD and moves[0].count not in counts:
            return tr("Together the dice make a 5.")
        return ""

    def too_many_rolls(self, rules: Rules) -> str:
        return tr("A third double in a row ends the turn.")

    def lucky_run(self, count: int) -> str:
        return tr_n(
            "Rolled {count} double in a row.", "Rolled {count} doubles in a row.", count // 2
        )

    def how_to_play(self, rules: Rules) -> list[Line]:
        return [
            *explained("goal"),
            tr("Each die moves one token anticlockwise, in any order."),
            tr(self.obstacles["must_use_most"]),
            tr(self.own_words["It takes a {roll} to leave the yard."]),
            *explained("must_enter"),
            tr(
                "Two tokens of one colour are a barrier, which nobody passes, not even their owner."
            ),
            tr(self.obstacles["twins"]),
            tr("Land on a rival's token to capture it: it goes back to its yard."),
            tr(
                "Nobody lands on a rival on a start square or a blue square. Only a token that "
                "comes out captures there."
            ),
            tr("A capture earns a move of {count}.", count=20),
            tr("A token home earns a move of {count}.", count=10),
            *explained("finish"),
            tr("A double earns another roll."),
            _about_bottoms(),
            self.too_many_rolls(rules),
            *explained("doublets_penalty"),
        ]

    def own_choices(self, rules: Rules) -> str:
        return tr(
            "Families differ. Who rolls first, the duty to come out, and the details of twins are "
            "our own choices."
        )

    def tips(self, rules: Rules) -> list[Advice]:
        return [
            Advice(
                tr("Bring all four out"),
                _about_bottoms(),
                cyan=(55, 56, 57, 58),
                move=(0, 57, (2, 2)),
                spends=5,
            ),
            Advice(
                tr("Build a barrier"),
                tr("It holds up everyone behind it, your own tokens too."),
                red=(39,),
                cyan=(58, 58),
            ),
            Advice(
                tr("Twins must part"),
                tr(self.obstacles["twins"]),
                cyan=(56, 56),
                move=(0, 56, (3, 3)),
            ),
            Advice(
                tr("Capture for 20"),
                tr(
                    "After a capture, any one of your tokens moves 20 squares, and may capture "
                    "again."
                ),
                red=(43,),
                cyan=(56,),
                move=(0, 56, (4, 2)),
                spends=4,
            ),
        ]


def _about_bottoms() -> str:
    return tr("With an empty yard, a double plays its bottoms too: 2-2 gives 2, 2, 5 and 5.")


LOOK = AmericanLook()
