"""The records: scores by table, and the past games that can be reviewed and rated."""

from collections.abc import Callable

from ludo.ai.thinking import Thinking
from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import After, Stop, WarnInConsole, Work
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.core.talking import toast
from ludo.app.core.weights import with_weights
from ludo.app.matches.match import Match
from ludo.app.storage.history import Entry
from ludo.app.storage.vault import Vault
from ludo.app.words.text import tr


class PastGames(Dialog):
    name = "records"

    def __init__(self, date_text: Callable[[int], str]) -> None:
        self.date_text = date_text
        self.rating = False
        self.tried: set[str] = set()
        """Some games have no accuracy to find: they are damaged, or held no choice."""

    def refresh(self, vault: Vault) -> None:
        self.scores = vault.records().scores
        self.entries = vault.history().entries

    @property
    def unrated(self) -> list[Entry]:
        return [
            entry
            for entry in self.entries
            if entry.accuracy is None and len(entry.people) == 1 and entry.id not in self.tried
        ]


@message_to(PastGames)
def review_past(model: Model, records: PastGames, match_id: str) -> None:
    from ludo.app.coach.review import open_review  # The list alone needs no coach.

    _stop_rating(model, records)
    for entry in records.entries:
        if entry.id == match_id:
            try:
                match = entry.open()
            except ValueError as error:
                model.do(WarnInConsole(str(error)))
                model.open(Notice(tr("This game cannot be opened"), tr("The data is damaged.")))
            else:
                open_review(model, match)


@message_to(PastGames)
def toggle_rating(model: Model, records: PastGames) -> None:
    if records.rating:
        _stop_rating(model, records)
    else:
        records.rating = True
        model.send(_rate_next())


def _stop_rating(model: Model, records: PastGames) -> None:
    records.rating = False
    model.do(Stop(records))


@message_to(PastGames)
def _rate_next(model: Model, records: PastGames) -> None:
    for entry in reversed(records.unrated):
        try:
            match = entry.open()
        except ValueError:
            records.tried.add(entry.id)
        else:
            model.send(with_weights(match.game, _rate(match), _cannot_rate()))
            return
    records.rating = False


@message_to(PastGames)
def _rate(model: Model, records: PastGames, match: Match) -> None:
    if records.rating:
        work = Work(records, _accuracy_in(match), lambda accuracy: _rated(match.id, accuracy))
        model.do(Stop(records), work)


@message_to(PastGames)
def _rated(model: Model, records: PastGames, match_id: str, accuracy: float | None) -> None:
    records.tried.add(match_id)
    if accuracy is not None:
        model.vault.rate_game(match_id, accuracy)
    records.refresh(model.vault)
    model.do(After(records, 1, _rate_next()))


@message_to(PastGames)
def _cannot_rate(model: Model, records: PastGames) -> None:
    from ludo.app.coach.words import not_loaded

    if records.rating:
        records.rating = False
        model.send(toast(not_loaded()))


def _accuracy_in(match: Match) -> Thinking[float | None]:
    from ludo.ai.coach.review import Review

    review = Review(match.game)
    seats = match.seats_of(match.people)
    yield from review.grade(seats)
    return review.accuracy(*seats)
