"""The ways to a dare. What lies behind them is downloaded when it is first wanted."""

from ludo.app.core.archives import needs
from ludo.app.core.model import Model, message_to
from ludo.app.core.table import Table
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.matches.match import AGREED, LADDER, Match
from ludo.app.matches.player import against_computers
from ludo.app.setup.hooks import DARE_RECEIVED
from ludo.app.table.dialogs import Results
from ludo.app.table.hooks import COSTS_OF_HELP
from ludo.app.table.view import TABLE_VIEW, TableView
from ludo.app.words.text import tr


class _Compared:
    """A part of the results."""

    once = False


def can_dare(match: Match) -> bool:
    """Only a seed can be rolled again. A dare would give a daily game's dice away."""
    has_seed = match.dice not in ("own", AGREED)
    return has_seed and match.event in ("", LADDER) and against_computers(match.players)


@message_to(Results)
@needs("dare")
def make_dare(model: Model, results: Results) -> None:
    from ludo.app.dare.link import Dare
    from ludo.app.dare.sending import send

    send(model, Dare.of(results.match))


@DARE_RECEIVED.add
@needs("dare")
def _receive(model: Model, fragment: str) -> None:
    from ludo.app.dare.receiving import receive

    receive(model, fragment)


@message_to(Results)
@needs("dare")
def compare_games(model: Model, results: Results, unasked: bool) -> None:
    from ludo.app.dare.comparing import compare_finished

    compare_finished(model, results.match, unasked=unasked)


@AFTER_UPDATE.add
def _compare_at_the_end(model: Model) -> None:
    top = model.top
    if isinstance(top, Results) and top.match.dare and top.unasked and not top.part(_Compared).once:
        top.part(_Compared).once = True
        model.send(compare_games(True))


@TABLE_VIEW.add
def _show_on_table(_: Model, table: Table, shown: TableView) -> TableView:
    # Translators: a small badge on the table, while a game is the answer to a dare.
    return shown._replace(occasion=tr("A dare!")) if table.match.dare else shown


@COSTS_OF_HELP.add
def _friend_will_know(_: Model, match: Match) -> list[str]:
    told = match.dare and not match.assisted
    return [tr("Your answer will say that you had help.")] if told else []
