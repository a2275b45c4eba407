"""The doors to the ladder, the dailies and the trophies. Each is imported when first wanted."""

from ludo.app.core.effects import After
from ludo.app.core.messages import message
from ludo.app.core.model import Model, message_to
from ludo.app.table.dialogs import Results


def follow(model: Model) -> None:
    """Counts a finished game once its results are drawn, in tasks of its own."""
    results = model.top
    if isinstance(results, Results) and not results.counting:
        results.counting = True
        model.do(After(results, 1, _read_progress()))


@message_to(Results)
def _read_progress(model: Model, results: Results) -> None:
    """This imports half of what counting needs, so that neither task is long."""
    model.vault.progress()
    model.do(After(results, 1, _count_game()))


@message_to(Results)
def _count_game(model: Model, results: Results) -> None:
    from ludo.app.progress.catching_up import catch_up

    catch_up(model, results)


@message
def open_ladder(model: Model) -> None:
    from ludo.app.progress.ladder_dialog import Ladder

    Ladder().open_in(model)


@message
def open_daily(model: Model) -> None:
    from ludo.app.progress.daily_dialog import Daily

    Daily().open_in(model)


@message
def open_trophies(model: Model) -> None:
    from ludo.app.progress.trophies_dialog import Trophies

    Trophies().open_in(model)
