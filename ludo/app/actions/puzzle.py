"""A puzzle: the position of a poor choice comes back, to be played better."""

from ludo.ai.coach.review import Review
from ludo.app.board_view import BoardView
from ludo.app.coach import marks, words
from ludo.app.effects import Focus, Play, Say
from ludo.app.layout import layout_of
from ludo.app.match import Match, capture_of
from ludo.app.messages import Message
from ludo.app.model import Dialog, Model, message_to


class Puzzle(Dialog):
    name = "puzzle"

    def __init__(self, match: Match, review: Review, index: int) -> None:
        self.match, self._review = match, review
        self._queue = review.worst_errors(match.people)
        self.pose(index)

    def pose(self, index: int) -> None:
        self.turn = self.match.game.turns[index]
        self.options, self.played = self._review.choices[index]
        self.rest = self._queue[self._queue.index(index) + 1 :]
        self.tried: int | None = None
        self.solved = False

    def on_key(self, symbol: str) -> Message | None:
        numbers = [str(number) for number in range(1, len(self.options.moves) + 1)]
        return try_move(numbers.index(symbol)) if symbol in numbers else None

    def board(self, pointed: int | None) -> BoardView:
        game, moves = self.match.game, self.options.moves
        view = BoardView(layout_of(self.match), game.rules, self.turn.before)
        if self.solved:
            return view._replace(marks=marks.weighed(self.options))
        tried = [] if self.tried is None else [moves[self.tried]]
        return view._replace(choices=moves, pointed=pointed, marks=tried, on_tap=_try_token)


@message_to(Puzzle)
def _try_token(model: Model, puzzle: Puzzle, seat: int, progress: int) -> None:
    moves = puzzle.options.moves
    own = (move for move in moves if (move.seat, move.start) == (seat, progress))
    if move := next(own, None) or capture_of(moves, seat, progress):
        model.send(try_move(moves.index(move)))


@message_to(Puzzle)
def try_move(model: Model, puzzle: Puzzle, index: int) -> None:
    if puzzle.solved:
        return
    puzzle.tried = index
    if puzzle.options.grade(index) == "best":
        model.do(Play("victory"))
        model.send(show_answer())
    else:
        model.do(Say((), quote=".moment"))


@message_to(Puzzle)
def show_answer(model: Model, puzzle: Puzzle) -> None:
    puzzle.solved = True
    model.do(Say((), quote=".moment"), Focus(".onward button", scroll_to=".onward"))
    model.say(*words.read_options(puzzle.match.game.engine, puzzle.turn.before, puzzle.options))


@message_to(Puzzle)
def next_puzzle(model: Model, puzzle: Puzzle) -> None:
    puzzle.pose(puzzle.rest[0])
    model.do(Focus(".picks button"), Say((), quote=".headline"))
