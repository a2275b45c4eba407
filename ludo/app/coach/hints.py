"""The coach during a game: the hint and the danger overlay."""

from typing import Final

from ludo.ai.coach.choices import Options, weigh_options
from ludo.ai.coach.danger import danger
from ludo.ai.networks import is_tested_as_coach
from ludo.app.coach import marks, words
from ludo.app.coach.advice import TableAdvice
from ludo.app.coach.numbers import percent, percents
from ludo.app.core.board_view import Badges
from ludo.app.core.effects import Stop, Work
from ludo.app.core.model import Model, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.matches.match import Match
from ludo.app.table import games, turns
from ludo.app.table.assistance import assist
from ludo.app.table.spoken import place
from ludo.app.words.text import listed, tr
from ludo.engine.position import Position, mover_of
from ludo.game import Decision

_HIGH_RISK: Final = 0.15


def ask_for_hint(model: Model, table: Table) -> None:
    game = table.match.game
    if game.pending and table.flow.choices:
        weigh = with_weights(game, _weigh_hint(game.pending), toast(words.not_loaded()))
        assist(model, table, weigh)
    else:
        model.send(toast(tr("Ask for a hint when you have a token to pick.")))


@message_to_table
def _weigh_hint(model: Model, table: Table, decision: Decision) -> None:
    if table.match.game.pending is decision:
        weighing = weigh_options(table.match.game.engine, decision.position, decision.roll)
        model.do(Stop("hint"), Work("hint", weighing, lambda found: _give_hint(decision, found)))


@message_to_table
def _give_hint(model: Model, table: Table, decision: Decision, options: Options) -> None:
    match, advice = table.match, table.part(TableAdvice)
    if match.game.pending is not decision:
        return
    match.assisted = True
    games.save(model, match)
    engine, position = match.game.engine, decision.position
    advice.hint = marks.weighed(options)
    advice.chances = dict(zip(options.moves, percents(options.chances), strict=True))
    model.say(*words.read_options(engine, position, options))
    turns.remark(model, table, words.advice(engine, position, options))
    if not advice.called_rough and not is_tested_as_coach(decision.rules, len(match.game.seats)):
        advice.called_rough = True
        model.send(toast(words.rough_figures()))


def assess_danger(model: Model, table: Table) -> None:
    game, advice = table.match.game, table.part(TableAdvice)
    wanted = model.settings.danger and table.allows_help
    if not wanted or game.over or table.flow.people_are_done:
        advice.assessed = advice.dangers = None
    elif table.flow.step != "hop" and game.position is not advice.assessed:
        position, seat = game.position, _watching_seat(table.match)
        advice.assessed = position
        if advice.dangers and advice.dangers.seat != seat:
            advice.dangers = None
        assessing = danger(game.engine, position, seat)
        model.do(
            Stop("danger"),
            Work("danger", assessing, lambda risks: _show_danger(position, seat, risks)),
        )


@message_to_table
def _show_danger(
    model: Model, table: Table, position: Position, seat: int, risks: dict[int, float]
) -> None:
    advice = table.part(TableAdvice)
    if advice.assessed is not position:
        return
    labels = {
        progress: (percent(risk), "high" if risk >= _HIGH_RISK else "low" if risk else "none")
        for progress, risk in risks.items()
    }
    advice.dangers = Badges(seat, labels)
    match = table.match
    board = match.game.board
    spoken = [f"{place(board, seat, at)}: {percent(risk)}" for at, risk in risks.items() if risk]
    to_play = match.game.position is position and match.is_person(position.turn)
    if spoken and to_play and not model.dialogs:
        model.say(tr("In danger: {tokens}.", tokens=listed(spoken)))


def _watching_seat(match: Match) -> int:
    """Whose tokens the person who is next to roll will move."""
    game, position = match.game, match.game.position
    people, here = match.seats_of(match.people), match.seats_of(match.people_here)
    playing = [seat for seat in people if game.rules.teams or seat not in position.finished]
    playing = [seat for seat in playing if seat in here] or playing
    person = min(playing, key=lambda seat: game.board.seats_on(position.turn, seat))
    return mover_of(position._replace(turn=person))
