"""What the panels of all puzzles share."""

from ludo.app.coach import words
from ludo.app.coach.puzzle import LETTERS, Puzzle, show_answer, try_move
from ludo.app.table.narration import rolled
from ludo.app.table.spoken import describe_choice, read_position
from ludo.app.words.text import tr
from web.markup import Content, tag
from web.sheet import BOARD_EASEL, Sheet, framed
from web.widgets import (
    button,
    face,
)


def puzzle_sheet(puzzle: Puzzle, title: str, once_solved: Content) -> Sheet:
    match, before, roll = puzzle.match, puzzle.position, puzzle.roll
    onward = once_solved if puzzle.solved else button(tr("Show the answer"), show_answer())
    moves = puzzle.options.moves
    tokens = list(dict.fromkeys(move.start for move in moves))
    keys = (
        button(
            tag("span", letter if len(tokens) == len(moves) else f"{letter}: {move.count}"),
            try_move(index),
            data_choice=tokens.index(move.start),
            aria_label=f"{letter}: {describe_choice(match.game.engine, move)}",
        )
        for index, (letter, move) in enumerate(zip(LETTERS, moves, strict=False))
    )
    who = tag("b", rolled(match, before, roll))
    task = tag(
        "span", who, None if puzzle.solved else [tag("br"), tr("Can you find the best move?")]
    )
    picks = tag(
        "div.row.picks", keys, role="group", aria_label=tr("Pick a token."), hidden=puzzle.solved
    )
    body = [
        tag(f"p.headline.seat-{before.turn}", face(roll), task),
        BOARD_EASEL,
        tag(
            "div.notes",
            picks,
            tag("div.moment", _feedback(puzzle)),
            tag("div.row.onward", onward),
            tag("p.unseen", read_position(match, before)),
        ),
    ]
    return Sheet(framed(puzzle, title, body), "study puzzle", first_focus="h2")


def _feedback(puzzle: Puzzle) -> Content:
    options = puzzle.options
    grade = None if puzzle.tried is None else options.grade(puzzle.tried)
    if puzzle.solved:
        praise = tag("b.grade.best", tr("You found it!")) if grade == "best" else None
        advice = words.advice(puzzle.match.game.engine, puzzle.position, options, puzzle.played)
        return tag("p", praise, " ", advice)
    if grade is None:
        return None
    sentence = tr("There is a better move. Try another.")
    if puzzle.tried == puzzle.played:
        sentence = tr("That was the move in the game. Try another.")
    return tag("p", tag(f"b.grade.{grade}", words.grade_name(grade)), " ", sentence)
