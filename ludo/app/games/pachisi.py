"""Pachisi on the page: a cloth cross whose centre is both yard and home, and six cowries."""

from ludo.app.games.look import Advice, LeapText, Line, Look, Offer, OptionText, explained
from ludo.app.games.shapes import ARROW, Shape, Sign, arms
from ludo.app.words.text import later, tr, tr_n
from ludo.engine.board import YARD, Board
from ludo.engine.games.pachisi import GRACES
from ludo.engine.moves import Move, Obstacle
from ludo.engine.rules import Rules
from ludo.game import Decision


class PachisiLook(Look):
    name = later("Pachisi")
    offers = {"pachisi": Offer(name, later("Ludo's ancestor: a cloth cross and six cowries."), 9)}
    languages = ("hi", "ur", "bn")
    token = "beehive"
    mouths = {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 10: 1, 25: 0}
    options = {
        "must_move": OptionText(
            later("Compulsory move"),
            {
                False: later("You may pass instead of moving."),
                True: later("If any token can move, one must."),
            },
        ),
        "enter_and_stop": OptionText(
            later("Enter on the first square"),
            {
                False: later("A token that comes out goes the whole count."),
                True: later("A token that comes out stops on its first square."),
            },
        ),
    }
    meanings = {
        ("capture_roll", True): later("A capture earns another roll; with a grace it earns one."),
        ("helping_hands", False): later(
            "The cowries are fair: each is as likely to land mouth up as mouth down."
        ),
    }
    obstacles = {"castle": later("A rival holds that castle.")}
    reasons = {"safe": later("It lands on a castle.")}
    own_words = {
        "It takes a {first} or a {last} to leave the yard.": later(
            "After the first token, the others need a grace to come out: 6, 10 or 25."
        ),
        "Tap the die, then a glowing token.": later(
            "Count the mouths up. One is 10, and none is 25."
        ),
        "This is your yard.": later("Your tokens begin here."),
        "Tap the die to roll.": later("Tap the cowries to throw them."),
        "Roll your die and enter its number.": later(
            "Count the mouths up. One is 10, and none is 25."
        ),
        "{count} in the yard": later("{count} waiting"),
        "The die": later("The cowries"),
        "Tokens out of the yard": later("Tokens on their way"),
        "Staying in the yard": later("Coming out too late"),
    }
    tour_race = later("Go down your own row, round the cross, and back up to the centre.")
    tour_capture = later("Land on a rival's token to send it back to the centre.")

    def shape(self, board: Board) -> Shape:
        lanes = arms(board, width=1.8)
        return lanes._replace(
            art="pachisi",
            size=lanes.size + 0.9,
            start=board.arm // 2,
            column=[*lanes.column[:-1], (-0.74, 1.95)],
            yard=(0.74, 1.95),
            tray=0,
            clockwise=False,
            signs=(Sign(ARROW, (1,)), Sign("#castle", (0, *board.stars), "drawn")),
        )

    def lies_down(self, board: Board, progress: int) -> bool:
        return progress > board.last_track

    def place(self, board: Board, progress: int) -> str:
        if progress == YARD:
            return tr("the waiting place")
        if progress < board.approach:
            return tr("square {number} of the way out", number=progress + 1)
        step = board.square_of(0, progress) % board.arm
        if board.on_track(progress) and step in (0, *board.stars):
            return tr("the castle on square {number}", number=progress)
        return ""

    def why_not(self, board: Board, progress: int, obstacle: Obstacle) -> str:
        needs_a_grace = (obstacle, progress) == ("overshoot", board.home - 1)
        return tr("From the last square, any grace takes a token home.") if needs_a_grace else ""

    def remark(self, decision: Decision) -> str:
        return tr("A grace! It earns another roll.") if decision.roll in GRACES else ""

    def moment(self, board: Board, move: Move) -> LeapText | None:
        return LeapText("", tr("A grace!")) if move.count in GRACES else None

    def lucky_run(self, count: int) -> str:
        return tr_n("Threw {count} grace in a row.", "Threw {count} graces in a row.", count)

    def how_to_play(self, rules: Rules) -> list[Line]:
        return [
            *explained("goal"),
            tr(self.tour_race),
            _about_counting(),
            _about_graces(),
            tr("While all four tokens wait, any roll brings one out."),
            *explained("enter_and_stop", "must_move"),
            tr(self.tour_capture),
            _about_castles(),
            *explained("capture_roll"),
            _about_lying(),
            *explained("finish"),
            tr("From the last square, any grace takes a token home."),
            tr("When four play, opposite colours are partners and win together."),
        ]

    def own_choices(self, rules: Rules) -> str:
        return tr(
            "Families differ. Who rolls first, how a token comes out, and the last step home are "
            "our own choices."
        )

    def about_the_die(self, rules: Rules) -> list[str]:
        return [_about_counting()]

    def tips(self, rules: Rules) -> list[Advice]:
        return [
            Advice(tr("Hope for a grace"), _about_graces(), red=(4,), move=(1, 4, 6)),
            Advice(tr("Rest on a castle"), _about_castles(), (67,), (17,), (0, 17, 3)),
            Advice(tr("The way home"), _about_lying(), red=(1, 76), move=(1, 76, 3)),
        ]


def _about_counting() -> str:
    return tr("Count the cowries that land mouth up. One counts 10, and none counts 25.")


def _about_graces() -> str:
    return tr("A 6, a 10 or a 25 is a grace. It can bring a token out, and earns another roll.")


def _about_castles() -> str:
    return tr("A crossed square is a castle. No rival may land on you there.")


def _about_lying() -> str:
    return tr("A token on its way back up to the centre lies on its side.")


LOOK = PachisiLook()
