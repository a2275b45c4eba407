"""A puzzle: a position whose best move is to be found."""

from string import ascii_uppercase
from typing import Final

from ludo.ai.coach.choices import Options
from ludo.ai.coach.review import Review
from ludo.app.coach import marks, words
from ludo.app.coach.reasons import Comparison, compare
from ludo.app.core.board_view import BoardView, Mark
from ludo.app.core.effects import Focus, Play, Say, Work
from ludo.app.core.messages import Message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.core.talking import toast
from ludo.app.games.layout import layout_of
from ludo.app.matches.choices import capture_of
from ludo.app.matches.match import Match
from ludo.app.words.text import later, tr
from ludo.engine.dice import Roll
from ludo.engine.position import Position

LETTERS: Final = ascii_uppercase
"""The moves' names. A number on a token would read as the count of a stack."""


class Puzzle(Dialog):
    match: Match

    def pose(
        self, position: Position, roll: Roll, options: Options, played: int | None = None
    ) -> None:
        self.position, self.roll, self.options, self.played = position, roll, options, played
        self.tried: int | None = None
        self.missed = played
        """The latest move that was not the best."""
        self.solved = False
        self.comparison: Comparison | None = None

    def note(self, model: Model, miss: int | None = None, end: str = "") -> None:
        """Hears of a wrong move, or that the puzzle is "solved" or its answer "shown"."""

    def on_key(self, symbol: str) -> Message | None:
        for index in range(len(self.options.moves)):
            if symbol.upper() in (LETTERS[index], str(index + 1)):
                return try_move(index)
        return None

    def board(self, pointed: int | None) -> BoardView:
        game, moves = self.match.game, self.options.moves
        view = BoardView(layout_of(self.match), game.rules, self.position)
        if self.solved:
            other = [moves[self.comparison.worse]] if self.comparison else []
            chances = words.shown_chances(game.engine, self.position, self.options.chances)
            return view._replace(marks=[*other, *marks.weighed(self.options, chances)])
        tried = [] if self.tried is None else [moves[self.tried]]
        shown: list[Mark] = [*tried, *marks.lettered(moves, LETTERS)]
        movable = [move for move in moves if move.start is not None]
        return view._replace(
            choices=movable, pointed=pointed, marks=shown, on_tap=_try_token, on_count=_try_count
        )


class Retry(Puzzle):
    """The poor choices of a game come back, to be played better."""

    name = "puzzle"

    def __init__(self, match: Match, review: Review, turns: list[int]) -> None:
        self.match, self._review, self.rest = match, review, turns
        self.go_on()

    def go_on(self) -> None:
        index, *self.rest = self.rest
        turn = self.match.game.turns[index]
        self.pose(turn.before, turn.roll, *self._review.choices[index])


@message_to(Puzzle)
def _try_token(model: Model, puzzle: Puzzle, seat: int, progress: int) -> None:
    moves = puzzle.options.moves
    own = [move for move in moves if (move.seat, move.start) == (seat, progress)]
    if len(own) > 1:
        model.send(toast(tr("Tap where that token should land, or its letter below.")))
    elif move := own[0] if own else capture_of(moves, seat, progress):
        model.send(try_move(moves.index(move)))
    else:
        model.send(toast(layout_of(puzzle.match).look.say(later("Tap one of the glowing tokens."))))


@message_to(Puzzle)
def _try_count(model: Model, puzzle: Puzzle, progress: int, count: int, seat: int) -> None:
    moves = [(move.start, move.count, move.seat) for move in puzzle.options.moves]
    model.send(try_move(moves.index((progress, count, seat))))


@message_to(Puzzle)
def try_move(model: Model, puzzle: Puzzle, index: int) -> None:
    if puzzle.solved:
        return
    puzzle.tried = index
    if puzzle.options.grade(index) == "best":
        model.do(Play("victory"))
        puzzle.note(model, end="solved")
        model.send(show_answer())
    else:
        puzzle.missed = index
        puzzle.note(model, miss=index)
        _explain(model, puzzle)


@message_to(Puzzle)
def show_answer(model: Model, puzzle: Puzzle) -> None:
    puzzle.solved = True
    puzzle.note(model, end="shown")
    model.do(Focus(".onward button"))
    _explain(model, puzzle)


def _explain(model: Model, puzzle: Puzzle) -> None:
    tried = puzzle.tried
    other = tried if puzzle.missed is None else puzzle.missed
    comparing = compare(puzzle.match.game.engine, puzzle.position, puzzle.options, other)
    puzzle.comparison = None
    model.do(Work(puzzle, comparing, lambda found: _explained(tried, found)))


@message_to(Puzzle)
def _explained(model: Model, puzzle: Puzzle, tried: int | None, comparison: Comparison) -> None:
    if puzzle.options is not comparison.options or puzzle.tried != tried or puzzle.comparison:
        return
    puzzle.comparison = comparison
    model.do(Say((), quote=".moment"))
    if puzzle.solved:
        model.say(*words.read_options(puzzle.match.game.engine, puzzle.position, puzzle.options))


@message_to(Retry)
def next_puzzle(model: Model, puzzle: Retry) -> None:
    if puzzle.rest:
        puzzle.go_on()
    model.do(Focus(".picks button"), Say((), quote=".headline"))
