"""Horses on the page: round spots between four stables, and numbered ladders."""

from ludo.app.games.look import Advice, LeapText, Line, Look, Offer, OptionText, explained
from ludo.app.games.shapes import ARROW, Shape, Sign
from ludo.app.words.text import later, tr
from ludo.engine.board import YARD, Board
from ludo.engine.games.horses import HORSES, OVERTAKING
from ludo.engine.moves import Move, Obstacle
from ludo.engine.rules import Rules


class HorsesLook(Look):
    name = later("Horses")
    offers = {"horses": Offer(name, later("As in France: no passing, and a ladder to climb."), 11)}
    languages = ("fr",)
    token = "horse"
    options = {
        "horses": OptionText(
            name, dict.fromkeys(HORSES.values, later("Everyone has {count} horses."))
        ),
        "first_home": OptionText(
            later("The first horse home wins"),
            {
                False: later("Bring all your horses to the centre to win."),
                True: later("Bring one horse to the centre to win."),
            },
        ),
        "overtaking": OptionText(
            later("A horse in the way"),
            {
                "rebound": later(
                    "A horse cannot pass another. It turns there, and goes back by the rest of "
                    "its roll."
                ),
                "pass": later("Horses may pass each other on the track."),
                "wait": later("A horse that would have to pass another does not move."),
            },
            {"rebound": later("Bounce back"), "pass": later("Overtake"), "wait": later("Wait")},
        ),
    }
    obstacles = {
        "at_home": later("That horse is already home."),
        "own_token": later("Your own horse stands there."),
        "no_passing": later("A horse is in the way."),
        "no_way_back": later("The horse would bounce back, but has no room behind it."),
    }
    reasons = {
        "capture": later("It sends a horse back to its stable."),
        "home": later("It brings a horse home."),
        "out": later("It brings a horse out."),
        "column": later("It reaches the safe ladder."),
    }
    own_words = {
        "It takes a {roll} to leave the yard.": later("It takes a 6 to leave the stable."),
        "{count} in the yard": later("{count} in the stable"),
        "Tap the die, then a glowing token.": later("Tap the die, then a glowing horse."),
        "This is your yard.": later("This is your stable."),
        "Pick a token.": later("Pick a horse."),
        "Tap one of the glowing tokens.": later("Tap one of the glowing horses."),
        "Several tokens can land there. Tap the one that should move.": later(
            "Tap one of the glowing horses."
        ),
        "Move the token with that number": later("Move the horse with that number"),
        "A token comes out.": later("A horse comes out."),
        "A token is home!": later("A horse is home!"),
        "Tokens with a rival up to {count} behind": later(
            "Horses with a rival up to {count} behind"
        ),
        "Tokens out of the yard": later("Horses out of the stable"),
        "Tokens home": later("Horses home"),
        "Tokens that no rival can reach": later("Horses that no rival can reach"),
        "It lets {rolls} bring a token home next.": later(
            "It lets {rolls} bring a horse home next."
        ),
        "It moves a token that is further back.": later("It moves a horse that is further back."),
        "The shield shows which tokens are in danger. The bulb gives a hint.": later(
            "The shield shows which horses are in danger. The bulb gives a hint."
        ),
        "Roll here, then tap a glowing token to move it.": later(
            "Tap the die, then a glowing horse."
        ),
        "Leaving tokens in danger": later("Leaving horses in danger"),
        "Staying in the yard": later("Coming out too late"),
        "Bring tokens out early, so that you have a choice.": later(
            "Bring horses out early, so that you have a choice."
        ),
        "Give the roll to the token that needs it most.": later(
            "Give the roll to the horse that needs it most."
        ),
        "A token on the board may need the roll more.": later(
            "A horse on the track may need the roll more."
        ),
        "Rushing one token home": later("Rushing one horse home"),
        "A token that is nearly home can wait for the others.": later(
            "A horse that is nearly home can wait for the others."
        ),
    }
    tour_race = later("Ride once round the board, then climb your ladder to the centre.")
    tour_capture = later("Land on a rival's horse to send it back to its stable.")

    def shape(self, board: Board) -> Shape:
        lane = [(1.5, y + 0.5) for y in range(2, 8)]
        squares = [*lane, (0, 7.5), *((-x, y) for x, y in reversed(lane)), (-1.5, 1.5)]
        column = [*((0, y + 0.5) for y in range(6, 0, -1)), (0, 0.66)]
        signs = Sign(ARROW, (0,)), Sign("m-.22.11.22-.24.22.24", (-1,))
        return Shape(
            "horses", 16.5, squares, 7, column, (-5.2, 5.2), 2.25, signs=signs, rounding=0.3
        )

    def place(self, board: Board, progress: int) -> str:
        if board.in_column(progress):
            return tr("step {number}", number=progress - board.last_track)
        if progress == board.last_track:
            return tr("the foot of the ladder")
        return tr("the stable") if progress == YARD else ""

    def why_not(self, board: Board, progress: int, obstacle: Obstacle) -> str:
        needed = min(progress - board.last_track + 1, board.column)
        return tr("The next step needs a {roll}.", roll=needed) if obstacle == "wrong_step" else ""

    def moment(self, board: Board, move: Move) -> LeapText | None:
        if move.start is None or move.end is None or move.start == YARD:
            return None
        if board.in_column(move.end):
            step = move.end - board.last_track
            return LeapText("", tr("It climbs to step {number}.", number=step))
        if (turn := max(move.path)) > move.end:
            if turn == board.last_track:
                return LeapText(tr("bounces back"), tr("Too far: it bounces back from the ladder."))
            return LeapText(tr("bounces back"), tr("It cannot pass, and bounces back."))
        if (
            move.start < board.last_track
            and len(move.path) - (move.end == move.start) != move.count
        ):
            return LeapText("", tr("It stops behind its stablemate."))
        if move.end == board.last_track:
            return LeapText("", tr("At the ladder! A 1 climbs the first step."))
        return None

    def capture(self, colour: str, count: int) -> LeapText:
        return LeapText(
            tr("captures a horse of {colour}", colour=colour),
            tr("{colour} loses a horse!", colour=colour),
        )

    def how_to_play(self, rules: Rules) -> list[Line]:
        return [
            *explained("horses", "first_home"),
            tr(self.own_words["It takes a {roll} to leave the yard."]),
            tr("A roll moves one horse clockwise. If any horse can move, one must."),
            *explained("overtaking"),
            tr(self.tour_capture),
            tr("No square of the track is safe, not even a start square."),
            tr("A horse that would land on one of its own stops just short of it."),
            _about_the_foot(),
            _about_the_ladder(),
            tr("A 6 earns another roll."),
        ]

    def own_choices(self, rules: Rules) -> str:
        return tr(
            "Families differ. Who rolls first, two horses each, and the details of bouncing back "
            "are our own choices."
        )

    def tips(self, rules: Rules) -> list[Advice]:
        found = [
            Advice(tr("Stop at the ladder"), _about_the_foot(), red=(51,), move=(1, 51, 4)),
            Advice(tr("Climb step by step"), _about_the_ladder(), red=(57,), move=(1, 57, 3)),
        ]
        if rules.value_of(OVERTAKING) == "rebound":
            text = tr(self.options["overtaking"].explanations["rebound"])
            found.insert(0, Advice(tr("No passing"), text, (5,), (15,), (0, 15, 6)))
        return found


def _about_the_foot() -> str:
    return tr("The foot of the ladder needs the exact number. With more, a horse bounces back.")


def _about_the_ladder() -> str:
    return tr("Step 1 needs a 1, step 2 a 2, and so on to step 6. Another 6 takes the horse home.")


LOOK = HorsesLook()
