"""The two games of a dare side by side: results, accuracy, and the choice at which they parted."""

from ludo.app.coach import words
from ludo.app.core.board_view import Arrow, BoardView, Mark, Ring
from ludo.app.dare.comparing import BothGames, review_try, send_answer
from ludo.app.dare.verdict import better_try
from ludo.app.games.layout import layout_of
from ludo.app.games.names import player_name
from ludo.app.storage.settings import Settings
from ludo.app.table.narration import happening
from ludo.app.table.spoken import move_name
from ludo.app.words.text import tr
from ludo.engine.moves import Move
from web.art.pictures import picture
from web.board.marks import drawn
from web.coach.side_by_side import close_up
from web.dare import parts
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import button, face, icon


def panel(both: BothGames, _: Settings) -> Sheet:
    best = better_try(both.dare)
    cards = (
        parts.card(both.dare, index, both.own, _accuracy(both, index), best=index == best)
        for index in range(2)
    )
    missing = None if both.has_coach else tag("small", words.not_loaded())
    body = [tag("div.stack", tag("div.tries", cards), missing), _parting(both)]
    label = tr("Share") if both.own == 0 else tr("Send the answer")
    send = button([icon("share"), label], send_answer(), "primary", id="send-answer")
    return Sheet(framed(both, _verdict(both, best), body, send), "dare", first_focus="h2")


def _verdict(both: BothGames, best: int | None) -> str:
    if best is None:
        return tr("It's a draw!")
    if best == both.own:
        return tr("You win the dare!")
    return tr("{name} wins the dare!", name=parts.name_of(both.dare, best, both.own))


def _accuracy(both: BothGames, index: int) -> Content:
    """Where one of the games cannot carry an accuracy, both count their best moves."""
    accuracies = [review.accuracy(*review.game.seats) for review in both.reviews]
    figure, label = "…" if both.has_coach else "-", tr("Accuracy")
    if None in accuracies:
        grades = [choice.grade for choice in both.reviews[index].choices.values()]
        figure, label = f"{grades.count('best')}/{len(grades)}", tr("Best moves")
    elif accuracies:
        figure = f"{accuracies[index]:.0f}%"
    name = tag("span.unseen", ": ", parts.name_of(both.dare, index, both.own))
    return [
        tag("p", tag("b", figure, dir="ltr"), " ", tag("span", label)),
        button([tr("Review"), name], review_try(index)),
    ]


def _parting(both: BothGames) -> Html:
    if (number := both.parting) is None:
        return tag("p.description", tr("Every choice was the same, so the games were too."))
    turn = both.dare.tries[0].game.turns[number]
    heading = tag(
        f"h3.seat-{turn.before.turn}",
        face(turn.roll, dice=both.dare.tries[0].game.engine.dice),
        tag("span", tr("Where the games parted"), " ", tag("small", words.roll_name(number))),
    )
    moves = (_move(both, index, number) for index in range(2))
    return tag("section.stack.parting", heading, tag("div.tries", moves))


def _move(both: BothGames, index: int, number: int) -> Html:
    match = both.dare.shown(index)
    game, layout = match.game, layout_of(match)
    turn = game.turns[number]
    move = turn.move
    moves = [each.game.turns[number].move for each in both.dare.tries]
    squares = [layout.centre_of(each.seat, at) for each in moves for at in _stops(each)]
    stops = _stops(move)
    shown: list[Mark] = [Ring(move.seat, stops[0]), Arrow(move.seat, stops)] if stops[1:] else []
    marks = drawn(BoardView(layout, game.rules, turn.before, marks=shown))
    board = picture(layout, game.rules, turn.before, close_up(layout, squares), marks)
    grade: Content = None
    if both.choices:
        choice = both.choices[index]
        chances = [each.options.chances[each.played] for each in both.choices]
        chance = words.shown_chances(game.engine, turn.before, chances)[index]
        title = words.chances_title(game.engine, turn.before)
        grade = [
            tag(f"b.grade.{choice.grade}", words.grade_name(choice.grade)),
            chance and tag("small", title, ": ", tag("bdi", chance)),
        ]
    who = parts.name_of(both.dare, index, both.own)
    if not match.is_person(turn.before.turn):  # Another release may have other rivals.
        who = player_name(match, turn.before.turn)
    caption = tag(
        "figcaption",
        tag("p", tag("b", who), ": ", happening(match, turn)),
        tag("span.unseen", move_name(game.engine, move)),
        grade,
    )
    return tag("figure", board, caption)


def _stops(move: Move) -> list[int]:
    return [] if move.start is None else [move.start, *move.path]
