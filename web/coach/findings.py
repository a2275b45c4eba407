"""What a finished review found: luck against skill, accuracy, and moments to go back to."""

from ludo.ai.coach.choices import GRADES
from ludo.ai.coach.review import Review
from ludo.app.coach import words
from ludo.app.coach.numbers import change
from ludo.app.coach.review import open_puzzle, show_moment
from ludo.app.core.messages import Message
from ludo.app.games.names import player_name
from ludo.app.matches.match import Match
from ludo.app.table.narration import happening, rolled
from ludo.app.words.text import sentences, tr
from web.markup import Content, Html, tag
from web.widgets import button, chip, face, section


def findings(match: Match, review: Review) -> Content:
    return [
        _luck_and_skill(match, review),
        _puzzles(match, review),
        _accuracy(match, review),
        _turning_points(match, review),
    ]


def _luck_and_skill(match: Match, review: Review) -> Html:
    sides = words.sides(match)
    if len(sides) == 2:
        del sides[1]  # Its bars would only mirror the first side's.
    totals = {side: (review.total_luck(side[0]), review.total_skill(side[0])) for side in sides}
    longest = max(0.25, *(abs(total) for pair in totals.values() for total in pair))
    known = words.knows_chances(match.game.engine, match.game.position)

    def bar(label: str, total: float) -> Html:
        fill = tag(
            f"i.{'gain' if total > 0 else 'loss'}", style=f"width:{abs(total) / longest / 2:.1%}"
        )
        figure = change(total) if known else change(total).rstrip("0123456789%")
        return tag("div", tag("dt", label), tag("dd", tag("span", fill), tag("b", figure)))

    pictures = (
        [
            tag("b.entrant", map(chip, side), words.side_name(match, side)),
            tag("dl.balance", bar(tr("Luck"), luck), bar(tr("Skill"), skill)),
        ]
        for side, (luck, skill) in totals.items()
    )
    note = tr(
        "The bars show the chance of winning that was gained or lost. "
        "Luck adds up everybody's rolls, and skill everybody's choices."
    )
    return section(tr("Luck against skill"), pictures, tag("small", note))


def _puzzles(match: Match, review: Review) -> Html:
    def entry(index: int) -> Html:
        grade = review.choices[index].grade
        label = tag(f"b.grade.{grade}", words.grade_name(grade))
        return _moment_button(match, index, open_puzzle(index), words.roll_name(index), label)

    worst = review.worst_errors(match.reviewed_seats)
    nothing = None if worst else tag("p", tr("No mistakes to try again. Well played!"))
    return section(tr("Try again"), map(entry, worst), nothing)


def _accuracy(match: Match, review: Review) -> Html:
    engine = match.game.engine
    seats = [seat for side in words.sides(match) for seat in side if seat < engine.players]
    grades = [[choice.grade for choice in review.choices_of([seat]).values()] for seat in seats]
    # More than two columns have room for the colours only. The bars above give their names.
    name = "small.unseen" if len(seats) > 2 else "small"
    heads = (
        tag(
            "th",
            map(chip, engine.colours_of(seat)),
            tag(name, player_name(match, seat)),
            scope="col",
        )
        for seat in seats
    )
    figures = [review.accuracy(seat) for seat in seats]
    overall = tag(
        "tr.overall",
        tag("th", tr("Accuracy"), scope="row"),
        (tag("td", "–" if each is None else tag("bdi", f"{each:.0f}%")) for each in figures),
    )
    counts = (
        tag(
            "tr",
            tag("th", tag(f"b.grade.{grade}", words.grade_name(grade)), scope="row"),
            (tag("td", own.count(grade)) for own in grades),
        )
        for grade in GRADES
    )
    note = tr(
        "100% means always the best move, and guessing gets about 50%. Forced moves do not count."
    )
    dash = tr("A dash means that too few choices mattered for a figure.")
    return section(
        tr("Moves"),
        tag(
            "table.grades", tag("thead", tag("tr", tag("td"), heads)), tag("tbody", overall, counts)
        ),
        tag("small", sentences(note, dash) if None in figures else note),
    )


def _turning_points(match: Match, review: Review) -> Content:
    def entry(index: int) -> Html:
        turn = match.game.turns[index]
        text = f"{rolled(match, turn.before, turn.roll)}: {happening(match, turn)}"
        return _moment_button(
            match, index, show_moment(index), [text, " ", tag("small", words.roll_name(index))]
        )

    turning = review.turning_points()
    return section(tr("Turning points"), map(entry, turning)) if turning else None


def _moment_button(
    match: Match, index: int, message: Message, text: Content, label: Content = None
) -> Html:
    turn = match.game.turns[index]
    classes = f"entry.seat-{turn.before.turn}"
    return button(
        [face(turn.roll, dice=match.game.engine.dice), tag("span", text), label], message, classes
    )
