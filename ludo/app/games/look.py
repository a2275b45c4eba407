"""The page's half of a game: how it is drawn, and what is said of it.

Each game's file in this folder has the game's name, and holds a `Look` called LOOK. All of them
load with the title screen, so their help and tips are only data. `help` works on that.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ludo.app.games.shapes import Shape, arms
from ludo.app.words.text import later, tr, tr_n
from ludo.engine.board import Board
from ludo.engine.dice import Roll
from ludo.engine.moves import Leap, Move, Obstacle
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.game import Decision, Turn


class Offer(NamedTuple):
    """A preset, as it is offered."""

    name: str
    blurb: str
    minutes: int
    """How long a game usually takes at its usual table, to the nearest minute."""


class OptionText(NamedTuple):
    label: str
    explanations: Mapping[object, str]
    choices: Mapping[object, str] = {}
    """Names of the values; a switch or a number needs none."""


class LeapText(NamedTuple):
    ahead: str
    """In the list of what a move would do."""
    afterwards: str


class Meaning(NamedTuple):
    """A line of help that explains an option's value."""

    option: str
    only_if_on: bool = False


Line = str | Meaning


def explained(*options: str) -> list[Meaning]:
    return [Meaning(option) for option in options]


def if_on(*options: str) -> list[Meaning]:
    return [Meaning(option, only_if_on=True) for option in options]


class Advice(NamedTuple):
    """A tip, and where the tokens of its picture stand."""

    title: str
    text: str
    red: tuple[int, ...] = ()
    cyan: tuple[int, ...] = ()
    move: tuple[int, int, Roll] | None = None
    """A seat, the progress of its token, and a roll."""
    spends: int | None = None
    """Which of that token's counts is played."""


OF_TWO_DICE: Final = {
    "Tap the die to roll.": later("Tap the dice to roll."),
    "Tap the die, then a glowing token.": later("Tap the dice, then a glowing token."),
    "The die": later("Dice"),
}
"""Among the `own_words` of a game with two."""


class Look:
    """A game overrides what differs from these, which suit a Ludo board and an ordinary die."""

    name: str
    offers: Mapping[str, Offer]
    """By preset."""
    languages: tuple[str, ...] = ()
    """Those whose speakers are offered this game first."""
    emblem: tuple[str, float] | None = None
    """The id and size of a symbol on its small picture, if its board looks like another's."""
    token = "token"
    """With a dash and a seat, the id of the symbol for that seat's tokens."""
    guided = False
    """For those who cannot read: a hand points at what to tap, and steps are counted aloud."""
    pictures_seats = False
    """Whether the small pictures tell its presets apart by who sits where."""

    options: Mapping[str, OptionText] = {}
    """Its own, and any shared one that needs other words altogether."""
    meanings: Mapping[tuple[str, object], str] = {}
    """By option and value, where a shared option means something else here."""
    obstacles: Mapping[Obstacle, str] = {}
    leaps: Mapping[str, LeapText] = {}
    reasons: Mapping[str, str] = {}
    """The coach's, by their kind."""
    own_words: Mapping[str, str] = {}
    """By their English, the sentences that go through `say` and are not true of this game."""
    mouths: Mapping[int, int] = {}
    """In a game of cowries, how many lie mouth up for each count."""

    tour_race = later("Race around the board, then up your own colour to the centre.")
    tour_capture = later("Land on a rival's token to send it back to its yard.")

    def shape(self, board: Board) -> Shape:
        return arms(board)

    def emblem_for(self, rules: Rules) -> tuple[str, float] | None:
        return self.emblem

    def lies_down(self, board: Board, progress: int) -> bool:
        """Whether a token there is laid on its side."""
        return False

    def stamps(self, position: Position) -> list[tuple[str, int]]:
        """The id of each drawing that lies under one of the mover's tokens, and its progress."""
        return []

    def say(self, english: str, **values: object) -> str:
        return tr(self.own_words.get(english, english), **values)

    def place(self, board: Board, progress: int) -> str:
        """A square's name, if it has one of its own."""
        return ""

    def why_not(self, board: Board, progress: int, obstacle: Obstacle) -> str:
        """Where the words for an obstacle depend on the square."""
        return ""

    def moment(self, board: Board, move: Move) -> LeapText | None:
        """What is special about a move, already translated."""
        return None

    def capture(self, colour: str, count: int) -> LeapText:
        """For a screen reader."""
        return LeapText(
            tr_n(
                "captures {count} token of {colour}",
                "captures {count} tokens of {colour}",
                count,
                colour=colour,
            ),
            tr_n(
                "{colour} loses {count} token!",
                "{colour} loses {count} tokens!",
                count,
                colour=colour,
            ),
        )

    def printed_number(self, board: Board, square: int) -> int | None:
        """Of a track square, on a board that prints them."""
        return None

    def how_to_play(self, rules: Rules) -> list[Line]:
        raise NotImplementedError

    def own_choices(self, rules: Rules) -> str:
        """Owns up to what we settled where published rules are silent."""
        return tr("Published rules leave open who rolls first. That is our own choice.")

    def about_the_die(self, rules: Rules) -> list[str]:
        return []

    def tips(self, rules: Rules) -> list[Advice]:
        raise NotImplementedError

    def remark(self, decision: Decision) -> str:
        """What the game does to a roll that is about to be played."""
        return ""

    def too_many_rolls(self, rules: Rules) -> str:
        return tr("A third 6 in a row ends the turn.")

    def after_leap(self, board: Board, turn: Turn, leap: Leap) -> str:
        return tr(self.leaps[leap.cause].afterwards)

    def lucky_run(self, count: int) -> str:
        """For so many dice in a row whose rolls earned another."""
        return tr_n("Rolled {count} six in a row.", "Rolled {count} sixes in a row.", count)
