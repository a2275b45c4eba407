"""The doors to the coach. What lies behind each is imported when it is first wanted."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ludo.ai.thinking import Thinking
from ludo.app.coach.advice import Lesson, LessonCard, TableAdvice
from ludo.app.core.archives import assumes, needs, with_archive
from ludo.app.core.board_view import Badges, Mark
from ludo.app.core.effects import After, Work
from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.games.registry import look_of
from ludo.app.matches.match import Match
from ludo.app.setup.hooks import GAME_SHARED
from ludo.app.table.assistance import is_allowed
from ludo.app.table.dialogs import Results
from ludo.app.table.hooks import REMARKS_OUTDATED, SHORTCUTS, Shortcut
from ludo.app.table.turns import forget_remarks
from ludo.app.table.view import TABLE_VIEW, TableView
from ludo.app.words.text import later, tr
from ludo.engine.board import YARD

_BEFORE_LESSON_MS: Final = 250
"""The results are drawn and counted first."""
_ROLLS_TO_DECLINE: Final = 3
"""Whoever rolls this often without taking the tour only wants to play."""


class TourOffer(NamedTuple):
    """Where it lies, in shares of the board's side."""

    left: float
    top: float


@AFTER_UPDATE.add
def _keep_up(model: Model) -> None:
    """Keeps the danger overlay and the offer of a tour in line with the game."""
    table = model.table
    if table is None:
        return
    advice = table.part(TableAdvice)
    if model.settings.danger or advice.assessed:
        from ludo.app.coach.dangers import assess_danger

        assess_danger(model, table)
    if advice.offer_yard is not None and _offer_has_lapsed(table):
        advice.offer_yard = None
    elif not model.settings.tour_offered and table.flow.phase == "roll" and _may_read(table):
        model.change_settings(tour_offered=True)
        advice.offer_yard, advice.offered_at = _spare_yard(table), len(table.match.game.turns)


@TABLE_VIEW.add
def _show_advice(model: Model, table: Table, view: TableView) -> TableView:
    advice, board = table.part(TableAdvice), view.board
    if not (model.top and model.top.table_marks() is not None):
        view = view._replace(board=board._replace(marks=_marks(table, advice)))
    if hint := advice.hint:
        counts = (c._replace(note=tr("Hint")) if c.move == hint.move else c for c in view.counts)
        view = view._replace(counts=[*counts]).adding(hint)
    if advice.offer_yard is None:
        return view
    centre = board.layout.centre_of(advice.offer_yard, YARD)
    return view.adding(TourOffer(*(min(max(at / board.layout.size, 0.18), 0.82) for at in centre)))


def _marks(table: Table, advice: TableAdvice) -> Sequence[Mark]:
    if advice.hint:
        return advice.hint.marks
    # While a move plays, the tokens that stay keep the figures that they had.
    hands = table.match.game.position.tokens
    return [
        Badges(seat, {at: label for at, label in labels.items() if at in hands[seat]})
        for seat, labels, _ in advice.dangers
    ]


@REMARKS_OUTDATED.add
def _forget_hint(table: Table) -> None:
    table.part(TableAdvice).hint = None


@SHORTCUTS.add
def _shortcuts() -> list[Shortcut]:
    return [
        Shortcut("h", later("Hint"), hint()),
        Shortcut("d", later("Show danger"), toggle_danger()),
    ]


def _may_read(table: Table) -> bool:
    """Friends would be kept waiting, and a small child could make nothing of it."""
    return table.is_local and not look_of(table.match.game.board.name).guided


def _spare_yard(table: Table) -> int:
    """One that nobody needs to tap soon."""
    match = table.match
    board, first = match.game.board, match.game.position.turn
    people = match.seats_of(match.people)

    def idleness(seat: int) -> tuple[bool, bool, int]:
        return seat not in match.game.seats, seat not in people, board.seats_on(first, seat)

    return max((seat for seat in board.seats if seat != first), key=idleness)


def _offer_has_lapsed(table: Table) -> bool:
    match = table.match
    game, turn, advice = match.game, match.game.position.turn, table.part(TableAdvice)
    rolls = sum(match.is_person(each.before.turn) for each in game.turns[advice.offered_at :])
    in_the_way = turn == advice.offer_yard and match.is_person(turn)
    return game.over or in_the_way or rolls >= _ROLLS_TO_DECLINE


@message_to_table
def decline_tour(_: Model, table: Table) -> None:
    table.part(TableAdvice).offer_yard = None


@message_to_table
def take_tour(model: Model, table: Table) -> None:
    from ludo.app.coach.tour import Tour

    table.part(TableAdvice).offer_yard = None
    model.close_all()
    model.open(Tour(table.match))


@message_to_table
@needs("coach")
def hint(model: Model, table: Table) -> None:
    from ludo.app.coach.hints import ask_for_hint

    if is_allowed(model, table):
        ask_for_hint(model, table)


@message_to_table
def toggle_danger(model: Model, table: Table) -> None:
    if not is_allowed(model, table):
        return
    forget_remarks(table)  # A hint takes the overlay's place.
    model.change_settings(danger=not model.settings.danger)
    if model.settings.danger:
        meaning = tr(
            "Each number is the chance of being captured there before that colour's "
            "next turn, if every rival goes for it."
        )
        model.send(toast(meaning))


@AFTER_UPDATE.add
def _want_lesson(model: Model) -> None:
    results = model.top
    if isinstance(results, Results) and not results.part(LessonCard).wanted:
        match = results.match
        if match.people_here and not look_of(match.game.board.name).guided:
            results.part(LessonCard).wanted = True
            model.do(After("lesson", _BEFORE_LESSON_MS, _load_lesson(results)))


@message
def _load_lesson(model: Model, results: Results) -> None:
    if results in model.dialogs:
        model.send(with_archive("coach", _import_for_lesson(results), _no_lesson(results)))


@message
def _import_for_lesson(model: Model, results: Results) -> None:
    model.do(Work(results, _imports(), lambda _: _find_lesson(results)))


@assumes("coach")
def _imports() -> Thinking[None]:
    """A few modules at a time: all that the lesson needs would make one long task."""
    import ludo.ai.network

    yield
    import ludo.ai.kernel

    yield
    import ludo.ai.master

    yield
    import ludo.ai.coach.review

    yield
    import ludo.ai.coach.ideas

    yield
    import ludo.app.coach.studying

    yield
    import ludo.app.coach.puzzle  # noqa: F401

    yield


@message
@assumes("coach")
def _find_lesson(model: Model, results: Results) -> None:
    from ludo.app.coach.lesson import find_lesson

    if results in model.dialogs:
        find_lesson(model, results, _no_lesson(results))


@message
def _no_lesson(_: Model, results: Results) -> None:
    cause = tr("The coach could not be loaded. Check your connection and try again.")
    results.part(LessonCard).lesson = Lesson(tr("Your lesson"), cause)


@message
@needs("coach")
def show_habits(model: Model) -> None:
    from ludo.app.coach.my_habits import open_habits

    open_habits(model)


@message_to(Results)
def review_result(model: Model, results: Results) -> None:
    _review(model, results.match)


@GAME_SHARED.add
@needs("coach")
def _review(model: Model, match: Match) -> None:
    from ludo.app.coach.review import open_review

    open_review(model, match)


@message
@needs("coach")
def open_records(model: Model) -> None:
    from ludo.app.coach.past_games import PastGames

    model.open(PastGames(model.surroundings.date_text))
