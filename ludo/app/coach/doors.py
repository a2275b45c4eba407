"""The doors to the coach. What lies behind each is imported when it is first wanted."""

from typing import Final

from ludo.app.core.model import Model, message_to, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.table.dialogs import Results
from ludo.app.words.text import tr

_ROLLS_TO_DECLINE: Final = 3
"""Whoever rolls this often without taking the tour only wants to play."""


def follow(model: Model) -> None:
    """Keeps the danger overlay and the offer of a tour in line with the game."""
    table = model.table
    if table is None:
        return
    if model.settings.danger or table.assessed:
        from ludo.app.coach.hints import follow_danger

        follow_danger(model, table)
    if table.offer_yard is not None and _offer_has_lapsed(table):
        table.offer_yard = None
    elif not model.settings.tour_offered and table.flow.phase == "roll":
        model.change_settings(tour_offered=True)
        table.offer_yard, table.offered_at = _spare_yard(table), len(table.match.game.turns)


def _spare_yard(table: Table) -> int:
    """One that nobody needs to tap soon."""
    match = table.match
    board, first = match.game.board, match.game.position.turn

    def idleness(seat: int) -> tuple[bool, bool, int]:
        return seat not in match.players, seat not in match.people, board.seats_on(first, seat)

    return max((seat for seat in board.seats if seat != first), key=idleness)


def _offer_has_lapsed(table: Table) -> bool:
    match = table.match
    game, turn = match.game, match.game.position.turn
    rolls = sum(match.is_person(each.before.turn) for each in game.turns[table.offered_at :])
    in_the_way = turn == table.offer_yard and match.is_person(turn)
    return game.over or in_the_way or rolls >= _ROLLS_TO_DECLINE


@message_to_table
def decline_tour(_: Model, table: Table) -> None:
    table.offer_yard = None


@message_to_table
def take_tour(model: Model, table: Table) -> None:
    from ludo.app.coach.tour import Tour

    table.offer_yard = None
    model.close_all()
    model.open(Tour(table.match))


@message_to_table
def hint(model: Model, table: Table) -> None:
    from ludo.app.coach.hints import ask_for_hint

    ask_for_hint(model, table)


@message_to_table
def toggle_danger(model: Model, table: Table) -> None:
    table.hint, table.remark = (), ""  # Its chances of winning would be read as dangers.
    model.change_settings(danger=not model.settings.danger)
    if model.settings.danger:
        meaning = tr(
            "Each number is the chance that the token is captured before its colour's "
            "next turn, if it stays there and every rival goes for it."
        )
        model.send(toast(meaning))


@message_to(Results)
def review_result(model: Model, results: Results) -> None:
    from ludo.app.coach.review import open_review

    open_review(model, results.match)


@message_to(Results)
def share_result(model: Model, results: Results) -> None:
    from ludo.app.core.sharing import share_game

    share_game(model, results.match)
