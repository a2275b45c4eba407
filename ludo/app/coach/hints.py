"""A hint: an arrow and a reason, with the figures a tap away."""

from ludo.ai.coach.choices import weigh_options
from ludo.ai.thinking import Thinking
from ludo.app.coach import marks, reasons, words
from ludo.app.coach.advice import Hint, TableAdvice
from ludo.app.coach.puzzle import Puzzle
from ludo.app.coach.reasons import Comparison, compare
from ludo.app.core.effects import Stop, Work
from ludo.app.core.model import Model, message_to_table
from ludo.app.core.table import Table
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.matches.match import Match
from ludo.app.table import games, turns
from ludo.app.table.assistance import assist
from ludo.app.table.spoken import move_name
from ludo.app.words.text import tr
from ludo.engine.moves import Engine
from ludo.game import Decision


class HintDetails(Puzzle):
    """The choice on the table, as a puzzle that is solved."""

    name = "hint-details"

    def __init__(self, match: Match, decision: Decision, comparison: Comparison) -> None:
        self.match = match
        self.pose(decision.position, decision.roll, comparison.options)
        self.solved, self.comparison = True, comparison


class _LatestHint:
    details: HintDetails | None = None


def ask_for_hint(model: Model, table: Table) -> None:
    game = table.match.game
    if game.pending and table.flow.choices:
        weigh = with_weights(game, _weigh_hint(game.pending), toast(words.not_loaded()))
        assist(model, table, weigh)
    else:
        model.send(toast(tr("Ask for a hint when you have a move to pick.")))


@message_to_table
def _weigh_hint(model: Model, table: Table, decision: Decision) -> None:
    if table.match.game.pending is decision:
        table.remark = tr("The coach is thinking…")  # With two dice, that can take seconds.
        weighing = _compare_best(table.match.game.engine, decision)
        model.do(Stop("hint"), Work("hint", weighing, lambda found: _give_hint(decision, found)))


def _compare_best(engine: Engine, decision: Decision) -> Thinking[Comparison]:
    options = yield from weigh_options(engine, decision.position, decision.roll)
    return (yield from compare(engine, decision.position, options))


@message_to_table
def _give_hint(model: Model, table: Table, decision: Decision, comparison: Comparison) -> None:
    match, advice = table.match, table.part(TableAdvice)
    if match.game.pending is not decision:
        return
    match.assisted = True
    games.save(model, match)
    engine, best = match.game.engine, comparison.options.moves[comparison.better]
    advice.hint = Hint(best, marks.advised(best), explain_hint())
    table.part(_LatestHint).details = HintDetails(match, decision, comparison)
    model.say(move_name(engine, best))
    turns.remark(model, table, reasons.advice(engine, comparison.contrast))


@message_to_table
def explain_hint(model: Model, table: Table) -> None:
    if table.part(TableAdvice).hint and (details := table.part(_LatestHint).details):
        model.open(details)
        model.say(*words.read_options(table.match.game.engine, details.position, details.options))
