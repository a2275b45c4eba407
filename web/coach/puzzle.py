"""What the panels of all puzzles share."""

from ludo.app.coach import words
from ludo.app.coach.puzzle import LETTERS, Puzzle, show_answer, try_move
from ludo.app.coach.reasons import IDEA_NAMES
from ludo.app.games.registry import look_of
from ludo.app.table.narration import rolled
from ludo.app.table.spoken import describe_choice, read_position
from ludo.app.words.text import later, tr
from ludo.engine.moves import Move
from web.coach.side_by_side import side_by_side
from web.markup import Content, Html, tag
from web.sheet import BOARD_EASEL, Sheet, framed
from web.widgets import (
    button,
    face,
)


def puzzle_sheet(
    puzzle: Puzzle, title: Content, once_solved: Content, tip: Content = None
) -> Sheet:
    """The tip stays until the puzzle is solved."""
    match, before, roll = puzzle.match, puzzle.position, puzzle.roll
    onward = once_solved if puzzle.solved else button(tr("Show the answer"), show_answer())
    moves = puzzle.options.moves
    tokens = list(dict.fromkeys((m.seat, m.start) for m in moves if m.start is not None))
    several = len(tokens) < sum(move.start is not None for move in moves)

    def key(index: int, letter: str, move: Move) -> Html:
        passes = move.start is None
        return button(
            [
                tag("span", letter),
                tr("Do not move.") if passes else move.count if several else None,
            ],
            try_move(index),
            "missed" if index == puzzle.tried else "",
            data_choice=None if move.start is None else tokens.index((move.seat, move.start)),
            aria_label=f"{letter}: {describe_choice(match.game.engine, move)}",
        )

    keys = map(key, range(len(moves)), LETTERS, moves)
    who = tag("b", rolled(match, before, roll))
    task = tag(
        "span", who, None if puzzle.solved else [tag("br"), tr("Can you find the best move?")]
    )
    label = look_of(match.game.board.name).say(later("Pick a token."))
    picks = tag("div.row.picks", keys, role="group", aria_label=label, hidden=puzzle.solved)
    body = [
        tag(f"p.headline.seat-{before.turn}", face(roll, dice=match.game.engine.dice), task),
        BOARD_EASEL,
        tag(
            "div.notes",
            picks,
            tag("div.moment", _feedback(puzzle, tip)),
            tag("div.row.onward", onward),
            tag("p.unseen", read_position(match, before)),
        ),
    ]
    return Sheet(framed(puzzle, title, body), "study puzzle", first_focus="h2")


def _feedback(puzzle: Puzzle, tip: Content) -> Content:
    options = puzzle.options
    grade = None if puzzle.tried is None else options.grade(puzzle.tried)
    game, comparison = puzzle.match.game, puzzle.comparison
    if puzzle.solved:
        known = words.knows_chances(game.engine, puzzle.position)
        return [
            tag("p", tag("b.grade.best", tr("You found it!"))) if grade == "best" else None,
            comparison and side_by_side(puzzle.match, comparison),
            None if known else tag("small", words.no_chances()),
        ]
    if grade is None:
        return tip
    sentence = tr("There is a better move. Try another.")
    if puzzle.tried == puzzle.played:
        sentence = tr("That was the move in the game. Try another.")
    idea = comparison and comparison.contrast.idea
    return [
        tag("p", tag(f"b.grade.{grade}", words.grade_name(grade)), " ", sentence),
        tip or (idea and tag("small", tr("Think about: {idea}", idea=tr(IDEA_NAMES[idea])))),
    ]
